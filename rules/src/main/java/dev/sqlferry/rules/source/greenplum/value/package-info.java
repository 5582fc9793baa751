/** Spells out Greenplum's conversions, operators and functions for a target that has none of its implicit casts. */
@NullMarked
package dev.sqlferry.rules.source.greenplum.value;

import org.jspecify.annotations.NullMarked;
