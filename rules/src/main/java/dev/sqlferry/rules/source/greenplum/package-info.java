/** Greenplum as a source. A target that shares its SQL gets the code as it was written; for any other, rules spell out what it leaves implicit. */
@NullMarked
package dev.sqlferry.rules.source.greenplum;

import org.jspecify.annotations.NullMarked;
