-- from: oracle

-- fires: lines of a report
CREATE FUNCTION f (most PLS_INTEGER) RETURN CLOB IS
    report CLOB;
BEGIN
    FOR i IN 1 .. most LOOP
        report := report || 'line';
    END LOOP;
    RETURN report;
END;
/
-- gives:
CREATE OR REPLACE FUNCTION f(most integer) RETURNS text LANGUAGE plpgsql STABLE PARALLEL SAFE AS $$
DECLARE
    report text;
    report_parts text[];
BEGIN
    report_parts := '{}';
    FOR i IN 1 .. sqlferry2.not_null(most) LOOP
        report_parts := array_append(report_parts, concat('line'));
    END LOOP;
    report := sqlferry2.with_parts(report, report_parts);
    RETURN report;
END $$;

-- skips: a loop that reads the text
CREATE FUNCTION f RETURN CLOB IS
    report CLOB := 'a';
BEGIN
    WHILE LENGTH(report) < 99 LOOP
        report := report || 'line';
    END LOOP;
    RETURN report;
END;
/
