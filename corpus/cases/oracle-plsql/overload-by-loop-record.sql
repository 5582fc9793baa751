-- about: A loop's record chooses the overload whose record has its fields.
-- basis: PL/SQL Language Reference, Overloaded Subprograms (recalled)
-- covers: Packages/overloading
-- targets: postgres
CREATE TABLE bill (id NUMBER, amount NUMBER);
CREATE TABLE refund (id NUMBER, reason VARCHAR2(9));
CREATE TABLE note (id NUMBER, a NUMBER, b NUMBER);
CREATE TABLE seen (what VARCHAR2(20));
INSERT INTO bill VALUES (1, 5);
INSERT INTO refund VALUES (2, 'late');
INSERT INTO note VALUES (3, 0, 0);
CREATE PACKAGE say IS
  FUNCTION it (r bill%ROWTYPE) RETURN VARCHAR2;
  FUNCTION it (r refund%ROWTYPE) RETURN VARCHAR2;
  FUNCTION it (r note%ROWTYPE) RETURN VARCHAR2;
END;
/
CREATE PACKAGE BODY say IS
  FUNCTION it (r bill%ROWTYPE) RETURN VARCHAR2 IS BEGIN RETURN 'bill ' || r.id; END;
  FUNCTION it (r refund%ROWTYPE) RETURN VARCHAR2 IS BEGIN RETURN 'refund ' || r.id; END;
  FUNCTION it (r note%ROWTYPE) RETURN VARCHAR2 IS BEGIN RETURN 'note ' || r.id; END;
END;
/
DECLARE s VARCHAR2(20);
BEGIN
  FOR r IN (SELECT * FROM bill) LOOP s := say.it(r); INSERT INTO seen VALUES (s); END LOOP;
  FOR r IN (SELECT * FROM refund) LOOP s := say.it(r); INSERT INTO seen VALUES (s); END LOOP;
  FOR r IN (SELECT * FROM note) LOOP s := say.it(r); INSERT INTO seen VALUES (s); END LOOP;
END;
/
SELECT what FROM seen ORDER BY 1;
-- expect:
-- bill 1
-- note 3
-- refund 2
