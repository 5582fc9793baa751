-- from: oracle
-- set packages.utl_file: files

-- fires: a procedure of a mapped package
DECLARE
  f UTL_FILE.FILE_TYPE;
BEGIN
  UTL_FILE.PUT_LINE(f, 'a');
  UTL_FILE.FCLOSE(f);
END;
/
-- gives:
DO $$
DECLARE f files.file_type;
BEGIN
    PERFORM files.put_line(f, 'a', false);
    f := files.fclose(f);
END $$;

-- skips: a package with a translation
BEGIN
  DBMS_OUTPUT.PUT_LINE('a');
END;
/
