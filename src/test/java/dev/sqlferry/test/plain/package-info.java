/** Generators of Greenplum sources that PostgreSQL runs as they are. */
package dev.sqlferry.test.plain;
