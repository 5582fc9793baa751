/** Greenplum's types: how they combine, what an expression has, and the columns of the system catalog. */
@NullMarked
package dev.sqlferry.rules.source.greenplum.type;

import org.jspecify.annotations.NullMarked;
