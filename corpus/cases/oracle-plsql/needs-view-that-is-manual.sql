-- about: A routine that needs a view which cannot be installed, through another view, is reported.
-- basis: Administrator's Guide, Managing Object Dependencies (recalled)
-- covers: Statements/CREATE VIEW
-- targets: postgres
CREATE VIEW waits AS SELECT event FROM v$system_event;
CREATE VIEW long_waits AS SELECT * FROM waits;
CREATE PROCEDURE count_waits (n OUT NUMBER) IS BEGIN SELECT COUNT(*) INTO n FROM long_waits; END;
/
-- expect: manual blocked system-object
