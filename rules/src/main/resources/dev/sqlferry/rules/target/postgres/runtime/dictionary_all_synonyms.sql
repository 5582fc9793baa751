-- Synonyms, of which the target has none: each use names the object itself.
CREATE OR REPLACE VIEW sqlferry.dictionary_all_synonyms AS
SELECT
    NULL::text AS owner,
    NULL::text AS synonym_name,
    NULL::text AS table_owner,
    NULL::text AS table_name,
    NULL::text AS db_link
WHERE false;

GRANT SELECT ON sqlferry.dictionary_all_synonyms TO PUBLIC;
