-- The format of gzip, for a whole value.
CREATE PACKAGE utl_compress AS
    data_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(data_error, -29294);

    FUNCTION packed(src BLOB) RETURN BLOB;
    FUNCTION unpacked(src BLOB) RETURN BLOB;
END;
/
CREATE PACKAGE BODY utl_compress AS
    FUNCTION lz_compress(src BLOB, quality PLS_INTEGER DEFAULT 6) RETURN BLOB IS BEGIN RETURN packed(src); END;
    FUNCTION lz_uncompress(src BLOB) RETURN BLOB IS BEGIN RETURN unpacked(src); END;
    PROCEDURE lz_compress(src BLOB, dst IN OUT BLOB, quality PLS_INTEGER DEFAULT 6) IS BEGIN dst := packed(src); END;
    PROCEDURE lz_uncompress(src BLOB, dst IN OUT BLOB) IS BEGIN dst := unpacked(src); END;
END;
/
