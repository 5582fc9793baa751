-- The names up to the first NULL or gap, as a list.
CREATE OR REPLACE ${PROCEDURE} sqlferry.dbms_utility_table_to_comma(tab jsonb, ${OUT} tablen integer, ${OUT} list text)
LANGUAGE plpgsql AS $$
BEGIN
    tablen := 0;
    list := NULL;
    WHILE (tab ->> (tablen + 1)::text) IS NOT NULL LOOP
        tablen := tablen + 1;
        list := concat_ws(',', list, tab ->> tablen::text);
    END LOOP;
END
$$;
