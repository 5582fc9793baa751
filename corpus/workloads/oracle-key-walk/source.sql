-- about: an associative array adds up by a text key, and a walk over its keys writes a report into a CLOB
CREATE TABLE booking (route VARCHAR2(12) NOT NULL, seats NUMBER(4) NOT NULL);
CREATE TABLE route_report (body CLOB);

CREATE OR REPLACE PROCEDURE report_routes IS
  TYPE seats_by_route IS TABLE OF NUMBER INDEX BY VARCHAR2(12);
  v_seats seats_by_route;
  v_route VARCHAR2(12);
  v_body  CLOB;
BEGIN
  FOR b IN (SELECT route, seats FROM booking) LOOP
    IF v_seats.EXISTS(b.route) THEN
      v_seats(b.route) := v_seats(b.route) + b.seats;
    ELSE
      v_seats(b.route) := b.seats;
    END IF;
  END LOOP;
  v_route := v_seats.FIRST;
  WHILE v_route IS NOT NULL LOOP
    v_body := v_body || v_route || ': ' || v_seats(v_route) || CHR(10);
    v_route := v_seats.NEXT(v_route);
  END LOOP;
  INSERT INTO route_report VALUES (v_body);
END;
/
