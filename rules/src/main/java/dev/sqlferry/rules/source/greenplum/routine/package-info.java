/** Gives Greenplum's functions the forms of the IR's procedures and functions, for a target that does not run them as they are. */
@NullMarked
package dev.sqlferry.rules.source.greenplum.routine;

import org.jspecify.annotations.NullMarked;
