-- A small database to migrate, for migration.md.
CREATE SCHEMA bank;

CREATE TABLE bank.client (id serial PRIMARY KEY, name varchar(40) NOT NULL, segment char(3));
CREATE TABLE bank.posting (
    id bigserial PRIMARY KEY,
    client_id integer NOT NULL REFERENCES bank.client (id),
    booked date NOT NULL,
    amount numeric(14,2),
    currency char(3)
);
CREATE INDEX posting_booked ON bank.posting (booked);
CREATE VIEW bank.daily_total AS SELECT booked, currency, sum(amount) AS total FROM bank.posting GROUP BY booked, currency;
CREATE FUNCTION bank.fee(amount numeric) RETURNS numeric LANGUAGE sql AS 'SELECT round(amount * 0.015, 2)';

INSERT INTO bank.client (name, segment) SELECT 'Client ' || n, (ARRAY['VIP', 'SME'])[1 + n % 2] FROM generate_series(1, 100) AS n;
INSERT INTO bank.posting (client_id, booked, amount, currency)
SELECT 1 + n % 100, DATE '2024-05-01' + n % 31, n / 100.0, (ARRAY['EUR', 'USD'])[1 + n % 2] FROM generate_series(1, 10000) AS n;
