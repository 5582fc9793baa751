-- Hashes, message codes, random values and ciphers.
CREATE PACKAGE dbms_crypto AS
    hash_md4 CONSTANT PLS_INTEGER := 1;
    hash_md5 CONSTANT PLS_INTEGER := 2;
    hash_sh1 CONSTANT PLS_INTEGER := 3;
    hash_sh256 CONSTANT PLS_INTEGER := 4;
    hash_sh384 CONSTANT PLS_INTEGER := 5;
    hash_sh512 CONSTANT PLS_INTEGER := 6;
    hmac_md5 CONSTANT PLS_INTEGER := 1;
    hmac_sh1 CONSTANT PLS_INTEGER := 2;
    hmac_sh256 CONSTANT PLS_INTEGER := 3;
    hmac_sh384 CONSTANT PLS_INTEGER := 4;
    hmac_sh512 CONSTANT PLS_INTEGER := 5;

    FUNCTION hash(src RAW, typ PLS_INTEGER) RETURN RAW;
    FUNCTION hash(src BLOB, typ PLS_INTEGER) RETURN RAW;
    FUNCTION hash(src CLOB, typ PLS_INTEGER) RETURN RAW;
    FUNCTION mac(src RAW, typ PLS_INTEGER, key RAW) RETURN RAW;

    encrypt_des CONSTANT PLS_INTEGER := 1;
    encrypt_3des_2key CONSTANT PLS_INTEGER := 2;
    encrypt_3des CONSTANT PLS_INTEGER := 3;
    encrypt_aes128 CONSTANT PLS_INTEGER := 6;
    encrypt_aes192 CONSTANT PLS_INTEGER := 7;
    encrypt_aes256 CONSTANT PLS_INTEGER := 8;
    chain_cbc CONSTANT PLS_INTEGER := 256;
    chain_ecb CONSTANT PLS_INTEGER := 768;
    pad_pkcs5 CONSTANT PLS_INTEGER := 4096;
    pad_none CONSTANT PLS_INTEGER := 8192;
    pad_zero CONSTANT PLS_INTEGER := 12288;
    des_cbc_pkcs5 CONSTANT PLS_INTEGER := 4353;
    des3_cbc_pkcs5 CONSTANT PLS_INTEGER := 4355;

    FUNCTION randombytes(number_bytes PLS_INTEGER) RETURN RAW;
    FUNCTION randominteger RETURN PLS_INTEGER;
    FUNCTION randomnumber RETURN NUMBER;
    FUNCTION ciphered(action VARCHAR2, src BLOB, typ PLS_INTEGER, key RAW, iv RAW) RETURN BLOB;
END;
/
CREATE PACKAGE BODY dbms_crypto AS
    FUNCTION encrypt(src RAW, typ PLS_INTEGER, key RAW, iv RAW DEFAULT NULL) RETURN RAW IS
    BEGIN RETURN ciphered('encrypt', src, typ, key, iv); END;
    PROCEDURE encrypt(dst IN OUT BLOB, src BLOB, typ PLS_INTEGER, key RAW, iv RAW DEFAULT NULL) IS
    BEGIN dst := ciphered('encrypt', src, typ, key, iv); END;
    FUNCTION decrypt(src RAW, typ PLS_INTEGER, key RAW, iv RAW DEFAULT NULL) RETURN RAW IS
    BEGIN RETURN ciphered('decrypt', src, typ, key, iv); END;
    PROCEDURE decrypt(dst IN OUT BLOB, src BLOB, typ PLS_INTEGER, key RAW, iv RAW DEFAULT NULL) IS
    BEGIN dst := ciphered('decrypt', src, typ, key, iv); END;
END;
/
