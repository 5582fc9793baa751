-- Bytes from the server's strong random source, as it gives them for a UUID.
CREATE OR REPLACE FUNCTION sqlferry.dbms_crypto_randombytes(number_bytes integer)
RETURNS bytea
LANGUAGE sql STRICT AS $$
    SELECT substr(string_agg(sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())), ''), 1, number_bytes)
    FROM generate_series(1, number_bytes, 32)
$$;
