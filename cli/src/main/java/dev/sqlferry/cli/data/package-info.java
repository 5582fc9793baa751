/** What the commands on data share: the pairs of tables, connections, and each value as one canonical text. */
@NullMarked
package dev.sqlferry.cli.data;

import org.jspecify.annotations.NullMarked;
