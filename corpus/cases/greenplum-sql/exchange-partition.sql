-- about: A partition cannot be swapped where the table has none.
-- basis: what the target lacks
-- covers: Statements/EXCHANGE PARTITION
-- targets: postgres trino
CREATE TABLE sale (n int) PARTITION BY LIST (n) (PARTITION one VALUES (1));
CREATE TABLE fresh (n int);
ALTER TABLE sale EXCHANGE PARTITION one WITH TABLE fresh;
-- expect: manual unsupported
-- partitions
