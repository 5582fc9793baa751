/** {@code sqlferry copy}: plans each table's parts, moves them in parallel, and resumes a run that was killed. */
@NullMarked
package dev.sqlferry.cli.copy;

import org.jspecify.annotations.NullMarked;
