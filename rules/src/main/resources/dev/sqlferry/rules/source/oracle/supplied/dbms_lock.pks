-- The wait, and locks as advisory ones. A handle is the number of a name's lock.
CREATE PACKAGE dbms_lock AS
    PROCEDURE sleep(seconds NUMBER);

    s_mode CONSTANT PLS_INTEGER := 4;
    x_mode CONSTANT PLS_INTEGER := 6;
    maxwait CONSTANT PLS_INTEGER := 32767;

    FUNCTION request(id NUMBER, lockmode PLS_INTEGER DEFAULT 6, timeout NUMBER DEFAULT 32767, release_on_commit BOOLEAN DEFAULT FALSE)
        RETURN PLS_INTEGER;
    FUNCTION request(lockhandle NUMBER, lockmode PLS_INTEGER DEFAULT 6, timeout NUMBER DEFAULT 32767, release_on_commit BOOLEAN DEFAULT FALSE)
        RETURN PLS_INTEGER;
    FUNCTION release(id NUMBER) RETURN PLS_INTEGER;
    FUNCTION release(lockhandle NUMBER) RETURN PLS_INTEGER;
END;
/
CREATE PACKAGE BODY dbms_lock AS
    PROCEDURE allocate_unique(lockname VARCHAR2, lockhandle OUT VARCHAR2, expiration_secs NUMBER DEFAULT 864000) IS
    BEGIN lockhandle := dbms_utility.get_hash_value(lockname, 1073741824, 926258176); END;
END;
/
