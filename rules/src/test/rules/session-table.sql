-- from: teradata
CREATE MULTISET TABLE entry (id INTEGER, n INTEGER) PRIMARY INDEX (id);
CREATE MULTISET GLOBAL TEMPORARY TABLE basket (id INTEGER) ON COMMIT PRESERVE ROWS;

-- fires: rows that outlast a commit
REPLACE PROCEDURE p ()
BEGIN
  INSERT INTO basket VALUES (1);
END;
-- gives:
CREATE OR REPLACE PROCEDURE p() LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM 'PRAGMA:TABLE: basket(LIKE basket_template)';
    CREATE TEMP TABLE IF NOT EXISTS basket (LIKE basket_template INCLUDING ALL);
    CALL sqlferry2.require_direct('the rows of basket');
    INSERT INTO basket VALUES (1);
END $$;

-- skips: a permanent table
REPLACE PROCEDURE p ()
BEGIN
  INSERT INTO entry VALUES (1, 1);
END;
