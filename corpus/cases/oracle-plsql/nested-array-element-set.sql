-- about: Setting a part of an element that is missing creates it with its defaults, and keeps the other parts of one that is there.
-- basis: PL/SQL Language Reference, Multidimensional Collections (recalled)
-- covers: Collections/Associative Arrays
-- targets: postgres greenplum6 greenplum7
CREATE FUNCTION filled RETURN VARCHAR2 IS
    TYPE numbers IS TABLE OF NUMBER INDEX BY VARCHAR2(5);
    TYPE entry IS RECORD (weight NUMBER := 7, parts numbers, name VARCHAR2(5));
    TYPE entries IS TABLE OF entry INDEX BY PLS_INTEGER;
    TYPE shelves IS TABLE OF entries INDEX BY VARCHAR2(5);
    v shelves;
BEGIN
    v('a')(5).parts('x') := 1;
    v('a')(5).parts('y') := 2;
    v('a')(9).name := 'nine';
    v('b')(5).weight := 8;
    RETURN v('a')(5).parts.COUNT || v('a')(5).weight || v('a')(9).name || v('a')(9).parts.COUNT || v('b')(5).weight || v.COUNT;
END;
/
SELECT filled FROM dual;
-- expect:
-- 27nine082
