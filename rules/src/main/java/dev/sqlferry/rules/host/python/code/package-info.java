/** Lowers a unit of the IR to Python. It knows no engine and no source. */
@NullMarked
package dev.sqlferry.rules.host.python.code;

import org.jspecify.annotations.NullMarked;
