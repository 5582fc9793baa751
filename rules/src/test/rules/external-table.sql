-- from: teradata

-- fires: a table over delimited files
CREATE FOREIGN TABLE t (n INTEGER) USING (LOCATION('/s3/store/it''s/') HEADER('FALSE'));
-- gives:
-- sqlferry: review external-table: the files must be at /s3/store/it's/, and a row that does not fit fails the query
CALL sqlferry2.require_file_server();
CREATE FOREIGN TABLE t (n integer)
SERVER object_store
OPTIONS (program 'find ''/s3/store/it''\''''s/''* -type f -exec awk ''FNR > 0'' {} +',
    format 'csv', delimiter ',', quote E'\x01');

-- fires: the same, served by gpfdist
-- to: greenplum7
-- set greenplum.gpfdist: etl1:8080
CREATE FOREIGN TABLE t (n INTEGER) USING (LOCATION('/s3/store/t/'));
-- gives:
-- sqlferry: review external-table: the files must be at gpfdist://etl1:8080/s3/store/t/*, and a row that does not fit fails the query
CREATE EXTERNAL TABLE t (n integer)
LOCATION ('gpfdist://etl1:8080/s3/store/t/*')
FORMAT 'csv' (DELIMITER ',' QUOTE E'\x01' HEADER);

-- skips: a table of the database
CREATE MULTISET TABLE t (n INTEGER);

-- skips: a table of the cluster
-- to: greenplum7
CREATE MULTISET TABLE t (n INTEGER);
