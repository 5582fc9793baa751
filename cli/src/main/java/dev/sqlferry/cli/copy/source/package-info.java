/** How each engine's tables are cut into parts, and read as of one moment. */
@NullMarked
package dev.sqlferry.cli.copy.source;

import org.jspecify.annotations.NullMarked;
