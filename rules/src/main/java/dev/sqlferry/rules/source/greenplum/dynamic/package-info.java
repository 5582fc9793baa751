/** What the following of dynamic SQL has to know of Greenplum's EXECUTE and format. */
@NullMarked
package dev.sqlferry.rules.source.greenplum.dynamic;

import org.jspecify.annotations.NullMarked;
