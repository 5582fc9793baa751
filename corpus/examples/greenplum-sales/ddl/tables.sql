CREATE SCHEMA ods;
CREATE SCHEMA mart;
CREATE SCHEMA etl;

-- A line is sent again, with a later received_at, when the till corrects it.
CREATE TABLE ods.receipt_line (
    line_id     int8 NOT NULL,
    store_id    int4,
    sold_at     timestamp NOT NULL,
    qty         numeric(9, 3),
    price       numeric(9, 2),
    is_return   boolean DEFAULT false,
    received_at timestamp NOT NULL
)
WITH (appendoptimized = true, orientation = column, compresstype = zstd)
DISTRIBUTED BY (line_id);

CREATE TABLE ods.store (store_id int4 NOT NULL, region text) DISTRIBUTED REPLICATED;

CREATE TABLE mart.region_month (
    month_dt  date NOT NULL,
    region    text NOT NULL,
    revenue   numeric(14, 2),
    returned  int4,
    stores    text,
    share_pct numeric(5, 1)
)
DISTRIBUTED BY (region)
PARTITION BY RANGE (month_dt)
(START (date '2024-01-01') END (date '2025-01-01') EVERY (interval '1 month'), DEFAULT PARTITION other_rows);

CREATE TABLE etl.load_log (run_no int4, period text, step text, row_cnt int8) DISTRIBUTED RANDOMLY;

CREATE VIEW mart.v_best_region AS
SELECT DISTINCT ON (month_dt) month_dt, region, revenue
FROM mart.region_month
ORDER BY month_dt, revenue DESC NULLS LAST, region;
