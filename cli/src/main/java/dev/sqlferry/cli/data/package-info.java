/** What the commands on data share: the pairs of tables, the connections, and the reading of rows from each engine. */
@NullMarked
package dev.sqlferry.cli.data;

import org.jspecify.annotations.NullMarked;
