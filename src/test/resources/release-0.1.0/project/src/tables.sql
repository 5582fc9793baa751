CREATE TABLE shop.card (card_no VARCHAR2(19), opened_at DATE, ccy CHAR(3));
