/** The functions of Greenplum: their constants, and the table of their types and translations. */
@NullMarked
package dev.sqlferry.rules.source.greenplum.function;

import org.jspecify.annotations.NullMarked;
