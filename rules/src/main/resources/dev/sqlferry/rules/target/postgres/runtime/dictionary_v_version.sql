-- The server's release.
CREATE OR REPLACE VIEW sqlferry.dictionary_v_version AS
SELECT
    version() AS banner;

GRANT SELECT ON sqlferry.dictionary_v_version TO PUBLIC;
