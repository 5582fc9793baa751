/** A value as one canonical text, whatever engine it came from, and whether a column can hold it. */
@NullMarked
package dev.sqlferry.cli.data.value;

import org.jspecify.annotations.NullMarked;
