/** Reads Greenplum's and PostgreSQL's SQL, the bodies of their functions, and psql scripts. */
@NullMarked
package dev.sqlferry.grammar.greenplum;

import org.jspecify.annotations.NullMarked;
