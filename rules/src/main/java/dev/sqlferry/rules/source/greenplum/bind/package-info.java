/** Binds what Greenplum has beyond the core tree: functions and their variables, calls, and commands on the catalog. */
@NullMarked
package dev.sqlferry.rules.source.greenplum.bind;

import org.jspecify.annotations.NullMarked;
