-- Compilation errors. A definition that has one is not created on the target.
CREATE OR REPLACE VIEW sqlferry.dictionary_all_errors AS
SELECT
    NULL::text AS owner,
    NULL::text AS name,
    NULL::text AS type,
    NULL::numeric AS sequence,
    NULL::numeric AS line,
    NULL::numeric AS position,
    NULL::text AS text,
    NULL::text AS attribute,
    NULL::numeric AS message_number
WHERE false;

GRANT SELECT ON sqlferry.dictionary_all_errors TO PUBLIC;
