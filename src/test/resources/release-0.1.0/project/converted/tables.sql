\set ON_ERROR_STOP on
\encoding UTF8

CREATE TABLE store.card (
    card_no varchar(19),
    opened_at timestamptz,
    ccy char(3)
);
