SELECT TIMESTAMP_TO_SCN(opened_at) FROM shop.card;
