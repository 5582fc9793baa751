/** The names and states of Greenplum's errors. */
@NullMarked
package dev.sqlferry.rules.source.greenplum.error;

import org.jspecify.annotations.NullMarked;
