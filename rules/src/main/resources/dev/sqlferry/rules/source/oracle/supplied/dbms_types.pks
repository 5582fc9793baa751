-- The codes of ANYDATA.
CREATE PACKAGE dbms_types AS
    success CONSTANT PLS_INTEGER := 0;
    no_data CONSTANT PLS_INTEGER := 100;
    typecode_varchar CONSTANT PLS_INTEGER := 1;
    typecode_number CONSTANT PLS_INTEGER := 2;
    typecode_varchar2 CONSTANT PLS_INTEGER := 9;
    typecode_date CONSTANT PLS_INTEGER := 12;
    typecode_opaque CONSTANT PLS_INTEGER := 58;
    typecode_raw CONSTANT PLS_INTEGER := 95;
    typecode_char CONSTANT PLS_INTEGER := 96;
    typecode_bfloat CONSTANT PLS_INTEGER := 100;
    typecode_bdouble CONSTANT PLS_INTEGER := 101;
    typecode_object CONSTANT PLS_INTEGER := 108;
    typecode_ref CONSTANT PLS_INTEGER := 110;
    typecode_clob CONSTANT PLS_INTEGER := 112;
    typecode_blob CONSTANT PLS_INTEGER := 113;
    typecode_bfile CONSTANT PLS_INTEGER := 114;
    typecode_namedcollection CONSTANT PLS_INTEGER := 122;
    typecode_timestamp CONSTANT PLS_INTEGER := 187;
    typecode_timestamp_tz CONSTANT PLS_INTEGER := 188;
    typecode_interval_ym CONSTANT PLS_INTEGER := 189;
    typecode_interval_ds CONSTANT PLS_INTEGER := 190;
    typecode_timestamp_ltz CONSTANT PLS_INTEGER := 232;
    typecode_varray CONSTANT PLS_INTEGER := 247;
    typecode_table CONSTANT PLS_INTEGER := 248;
    typecode_nchar CONSTANT PLS_INTEGER := 286;
    typecode_nvarchar2 CONSTANT PLS_INTEGER := 287;
    typecode_nclob CONSTANT PLS_INTEGER := 288;
END;
/
