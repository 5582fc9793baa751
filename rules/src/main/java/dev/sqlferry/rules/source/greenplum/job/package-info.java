/** Plans psql scripts as jobs for the target's client. */
@NullMarked
package dev.sqlferry.rules.source.greenplum.job;

import org.jspecify.annotations.NullMarked;
