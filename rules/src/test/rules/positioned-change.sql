-- from: oracle
-- to: greenplum6
CREATE TABLE item (id NUMBER(9) PRIMARY KEY, n NUMBER, name VARCHAR2(9), sold DATE);

-- fires: a sorted cursor
DECLARE
  CURSOR c IS SELECT n FROM item ORDER BY n FOR UPDATE;
BEGIN
  FOR r IN c LOOP DELETE FROM item WHERE CURRENT OF c;
  END LOOP;
END;
/
-- gives:
BEGIN;
DO $$
DECLARE
    c refcursor;
    current_id numeric(9);
BEGIN
    DECLARE r record;
    BEGIN
        c := NULL;
        OPEN c FOR
            SELECT n, item.id AS current_id_key
            FROM item
            ORDER BY n
            FOR UPDATE;
        LOOP
            FETCH c INTO r;
            current_id := r.current_id_key;
            EXIT WHEN NOT FOUND;
            DELETE FROM item WHERE item.id = current_id;
        END LOOP;
        CLOSE c;
    END;
END $$;
COMMIT;

-- skips: a change by key
DECLARE
  CURSOR c IS SELECT n FROM item ORDER BY n FOR UPDATE;
BEGIN
  FOR r IN c LOOP DELETE FROM item WHERE n = r.n;
  END LOOP;
END;
/
