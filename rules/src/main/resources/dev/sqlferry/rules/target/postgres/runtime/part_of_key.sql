-- Which part of a package's associative array holds a key: one for each 32 numbers, and 256 in all for text.
CREATE OR REPLACE FUNCTION sqlferry.part_of_key(place text)
RETURNS integer
LANGUAGE sql IMMUTABLE ${PARALLEL_SAFE} AS $$
    SELECT CASE WHEN ascii(place) <= 57 AND ltrim(place, '0123456789') = '' AND length(place) BETWEEN 1 AND 9 THEN place::integer / 32
        ELSE hashtext(place) & 255 END
$$;
