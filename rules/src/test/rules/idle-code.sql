-- from: oracle
CREATE PROCEDURE greet (name VARCHAR2, times NUMBER := 1) IS BEGIN NULL; END;
/

-- fires: a default, a cast and a first index
CREATE PROCEDURE p IS
    TYPE names IS TABLE OF VARCHAR2(9);
    all_names names := names();
BEGIN
    all_names.EXTEND;
    FOR i IN all_names.FIRST .. all_names.LAST LOOP
        greet(all_names(i));
    END LOOP;
END;
/
-- gives:
CREATE OR REPLACE PROCEDURE p() LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE all_names varchar(9)[] := '{}';
BEGIN
    all_names[sqlferry2.count_of(all_names) + 1] := NULL;
    FOR i IN 1 .. sqlferry2.not_null(sqlferry2.last_index(all_names)) LOOP
        CALL greet(all_names[i]);
    END LOOP;
END $$;

-- fires: a call and its COMMIT
BEGIN
    greet('you', 2);
    COMMIT;
END;
/
-- gives:
CALL greet('you', 2);

-- skips: an argument that the author has written
CREATE PROCEDURE p IS
BEGIN
    greet('you', 1);
END;
/
