-- about: The dictionary's views of defaults, checks, triggers, routines, space and the session answer from the target's catalog.
-- basis: Database Reference, the views USER_TAB_COLUMNS, USER_TRIGGERS, USER_ARGUMENTS, USER_SEGMENTS, TAB and V$SESSION
-- covers: Statements/SELECT
-- targets: postgres greenplum7
CREATE TABLE crate (id NUMBER(5) PRIMARY KEY, size_class NUMBER(2) DEFAULT 7);
INSERT INTO crate (id) VALUES (1);
CREATE TRIGGER crate_check BEFORE INSERT OR DELETE ON crate FOR EACH ROW BEGIN NULL; END;
/
CREATE PROCEDURE weigh(id NUMBER, label IN OUT VARCHAR2) IS BEGIN label := id; END;
/
SELECT 1, data_default FROM user_tab_columns WHERE table_name = 'CRATE' AND column_id = 2
UNION ALL SELECT 2, argument_name || ' ' || in_out || ' ' || data_type FROM user_arguments WHERE object_name = 'WEIGH' AND position = 2
UNION ALL SELECT 3, segment_type FROM user_segments WHERE segment_name = 'CRATE' AND bytes > 0
UNION ALL SELECT 4, tabtype FROM tab WHERE tname = 'CRATE'
UNION ALL SELECT 5, status FROM v$session WHERE sid = SYS_CONTEXT('USERENV', 'SID')
UNION ALL SELECT 6, TO_CHAR(COUNT(*)) FROM user_errors
UNION ALL SELECT 7, MAX(name) FROM user_source WHERE name = 'WEIGH'
UNION ALL SELECT 8, MIN(trigger_type) FROM user_triggers WHERE table_name = 'CRATE'
ORDER BY 1;
-- expect:
-- 1|7
-- 2|LABEL IN/OUT VARCHAR2
-- 3|TABLE
-- 4|TABLE
-- 5|ACTIVE
-- 6|0
-- 7|WEIGH
-- 8|BEFORE EACH ROW
