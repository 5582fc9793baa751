-- All of a package's associative array. The variable itself lists its parts.
CREATE OR REPLACE FUNCTION sqlferry.state_collection(variable text)
RETURNS jsonb
LANGUAGE sql AS $$
    SELECT coalesce(json_object_agg(element.key, element.value), '{}')::jsonb
    FROM unnest(string_to_array(sqlferry.state(variable), ',')) AS part,
        jsonb_each(sqlferry.held_state(sqlferry.holder_of(variable, part::integer))::jsonb) AS element
$$;
