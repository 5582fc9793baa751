/** How each engine takes rows, and remembers which parts it has. */
@NullMarked
package dev.sqlferry.cli.copy.target;

import org.jspecify.annotations.NullMarked;
