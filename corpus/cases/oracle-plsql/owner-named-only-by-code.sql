-- about: Code that names its owner reaches the definitions that name none, even past a variable of the same name.
-- basis: SQL Language Reference, Syntax for Schema Objects (recalled)
-- covers: Statements/CREATE PROCEDURE
-- targets: postgres greenplum7
CREATE TABLE orders (id NUMBER, amount NUMBER);
CREATE SEQUENCE order_ids;
ALTER TABLE shop.orders ADD (note VARCHAR2(9));
CREATE FUNCTION fee RETURN NUMBER IS BEGIN RETURN 2; END;
/
CREATE PROCEDURE place IS
  fee shop.orders.amount%TYPE := 10;
  r shop.orders%ROWTYPE;
BEGIN
  INSERT INTO shop.orders VALUES (shop.order_ids.NEXTVAL, fee + shop.fee, 'new');
  SELECT * INTO r FROM shop.orders WHERE shop.orders.id = 1;
  EXECUTE IMMEDIATE 'UPDATE shop.orders SET note = note || :1' USING r.amount;
END;
/
BEGIN shop.place; END;
/
SELECT id, amount, note FROM orders;
-- expect:
-- 1|12|new12
