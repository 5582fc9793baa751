-- about: The catalog of partitions belongs to a cluster.
-- basis: what the target lacks
-- covers: Clauses/System catalog
-- targets: postgres trino
SELECT partitiontablename FROM pg_partitions WHERE tablename = 'sale';
-- expect: manual system-object
-- pg_partitions
