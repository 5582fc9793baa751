/** {@code sqlferry extract}: reads the definitions from a live database, and writes one file for each object. */
@NullMarked
package dev.sqlferry.cli.extract;

import org.jspecify.annotations.NullMarked;
