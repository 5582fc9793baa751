/** Puts translated units together as a module or a package, with the runtime that they need. */
@NullMarked
package dev.sqlferry.rules.host.python.program;

import org.jspecify.annotations.NullMarked;
