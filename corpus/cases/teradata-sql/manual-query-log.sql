-- about: A view over the query log reads AMP statistics that the target does not keep.
-- basis: Teradata Data Dictionary, QryLogV (recalled)
-- covers: Clauses/Query log views
-- targets: postgres
REPLACE VIEW v_heavy_user AS
SELECT UserName, SUM(AMPCPUTime) AS cpu_sec FROM DBC.QryLogV GROUP BY 1;
SELECT * FROM v_heavy_user ORDER BY cpu_sec DESC;
-- expect: manual system-object blocked
-- dbc.qrylogv belongs to the source system
