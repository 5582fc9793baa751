-- Dropped objects, of which the target keeps none.
CREATE OR REPLACE VIEW sqlferry.dictionary_all_recyclebin AS
SELECT
    NULL::text AS owner,
    NULL::text AS object_name,
    NULL::text AS original_name,
    NULL::text AS type
WHERE false;

GRANT SELECT ON sqlferry.dictionary_all_recyclebin TO PUBLIC;
