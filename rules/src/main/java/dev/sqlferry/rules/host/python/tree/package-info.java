/** Python as a tree, and its printer. */
@NullMarked
package dev.sqlferry.rules.host.python.tree;

import org.jspecify.annotations.NullMarked;
