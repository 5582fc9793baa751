/** The host Python: it runs the control flow, and sends plain SQL to any engine that can be hosted. */
@NullMarked
package dev.sqlferry.rules.host.python;

import org.jspecify.annotations.NullMarked;
