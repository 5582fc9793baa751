-- from: oracle
CREATE GLOBAL TEMPORARY TABLE basket (item_no NUMBER);
CREATE TABLE item (item_no NUMBER);

-- fires: a routine that uses a global temporary table
CREATE PROCEDURE pick IS BEGIN DELETE FROM basket; END;
/
-- gives:
CREATE OR REPLACE PROCEDURE pick() LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM 'PRAGMA:TABLE: basket(LIKE basket_template)';
    CREATE TEMP TABLE IF NOT EXISTS basket (LIKE basket_template INCLUDING ALL) ON COMMIT DELETE ROWS;
    DELETE FROM basket;
END $$;

-- skips: a routine that uses none
CREATE PROCEDURE clear IS BEGIN DELETE FROM item; END;
/

-- fires: a routine that makes a work table
CREATE PROCEDURE stage IS
BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE staged AS SELECT item_no FROM item';
  EXECUTE IMMEDIATE 'DELETE FROM staged';
END;
/
-- gives:
CREATE OR REPLACE PROCEDURE stage() LANGUAGE plpgsql AS $$
DECLARE callers_path text := sqlferry2.use_own_search_path('stage');
BEGIN
    PERFORM 'PRAGMA:TABLE: staged(item_no numeric)';
    CREATE TABLE staged AS SELECT item_no FROM item;
    CALL sqlferry2.commit_work();
    DELETE FROM staged;
    CALL sqlferry2.restore_search_path(callers_path);
END $$;
