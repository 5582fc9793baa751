-- The part of an associative array that would hold a key. Its holder's name is the stem and the part's number.
CREATE OR REPLACE FUNCTION sqlferry.held_part(stem text, place text)
RETURNS jsonb
LANGUAGE plpgsql AS $$
BEGIN
    stem := stem || lpad(coalesce(sqlferry.part_of_key(place), 0)::text, 8, '0');
    RETURN coalesce(sqlferry.held_state(stem), '{}')::jsonb;
END
$$;
