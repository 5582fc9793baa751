-- A node of a document, which is an array of them with its own node first. A kind is the DOM's code, or 0 for XML that is written as it is.
DO $$
BEGIN
    IF to_regtype('sqlferry.xml_node') IS NULL THEN
        CREATE TYPE sqlferry.xml_node AS (
            kind integer, name text, value text, parent integer, children integer[], attributes integer[]);
    END IF;
END
$$;
