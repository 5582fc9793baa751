-- about: a loop counts and adds up in a package's variables, through a private procedure
CREATE TABLE receipt (receipt_no NUMBER(9), amt NUMBER(10,2) NOT NULL);
CREATE TABLE tally_result (receipts NUMBER(9), amt NUMBER(16,2), largest NUMBER(10,2));

CREATE OR REPLACE PACKAGE tally AS
  PROCEDURE run;
END tally;
/
CREATE OR REPLACE PACKAGE BODY tally AS
  g_count   PLS_INTEGER := 0;
  g_amt     NUMBER := 0;
  g_largest NUMBER := 0;

  PROCEDURE note (p_amt NUMBER) IS
  BEGIN
    g_count := g_count + 1;
    g_amt := g_amt + p_amt;
    IF p_amt > g_largest THEN
      g_largest := p_amt;
    END IF;
  END note;

  PROCEDURE run IS
  BEGIN
    FOR r IN (SELECT amt FROM receipt) LOOP
      note(r.amt);
    END LOOP;
    INSERT INTO tally_result VALUES (g_count, g_amt, g_largest);
  END run;
END tally;
/
