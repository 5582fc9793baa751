/** The rules for Greenplum's tables, queries, changes and routines. */
@NullMarked
package dev.sqlferry.rules.source.greenplum.statement;

import org.jspecify.annotations.NullMarked;
