/** {@code sqlferry reconcile rows}: compares hashes of buckets of keys, and fetches only the buckets that differ. */
@NullMarked
package dev.sqlferry.cli.reconcile.rows;

import org.jspecify.annotations.NullMarked;
