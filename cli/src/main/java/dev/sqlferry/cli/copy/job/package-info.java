/** Jobs that move the data with an engine that scales. They are written from the DDL alone, and hold no password. */
@NullMarked
package dev.sqlferry.cli.copy.job;

import org.jspecify.annotations.NullMarked;
