-- about: A subquery of the select list may use a computed key of the groups, and a key may be NULL.
-- basis: SQL Language Reference, SELECT, group_by_clause (recalled)
-- covers: Clauses/GROUP BY
-- targets: postgres
CREATE TABLE unit (id NUMBER, name VARCHAR2(9));
CREATE TABLE work (own NUMBER, lent NUMBER, hours NUMBER);
INSERT INTO unit VALUES (1, 'north');
INSERT INTO work VALUES (1, NULL, 2);
INSERT INTO work VALUES (NULL, 1, 3);
SELECT (SELECT name FROM unit WHERE id = NVL(w.own, w.lent)), SUM(hours), TO_CHAR(NULL)
FROM work w GROUP BY NVL(w.own, w.lent), TO_CHAR(NULL);
-- expect:
-- north|5|NULL
