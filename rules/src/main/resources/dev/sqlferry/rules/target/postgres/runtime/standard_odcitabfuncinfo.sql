-- What a table function is told of its call.
DO $$
BEGIN
    IF to_regtype('sqlferry.standard_odcitabfuncinfo') IS NULL THEN
        CREATE TYPE sqlferry.standard_odcitabfuncinfo AS (
            attrs numeric[], rettype text);
    END IF;
END
$$;
