-- about: GRAPHIC columns hold text, and BETWEEN on a column is a check.
-- basis: Teradata SQL Data Types and Literals, GRAPHIC; SQL Data Definition Language, Column Constraints (recalled)
-- covers: Types/GRAPHIC, Clauses/CHECK
-- targets: postgres greenplum6 greenplum7
CREATE MULTISET TABLE glyph (
  strokes INTEGER CHECK (BETWEEN 1 AND 30), grade INTEGER BETWEEN 1 AND 6, sign_text GRAPHIC(2), reading VARCHAR(4) CHARACTER SET GRAPHIC);
CREATE PROCEDURE fill ()
BEGIN
  DECLARE CONTINUE HANDLER FOR SQLEXCEPTION BEGIN END;
  INSERT INTO glyph VALUES (3, 1, '山', 'やま');
  INSERT INTO glyph VALUES (31, 1, '川', 'かわ');
  INSERT INTO glyph VALUES (3, 7, '川', 'かわ');
END;
CALL fill();
SELECT strokes, CHARACTERS(sign_text), reading FROM glyph;
-- expect:
-- 3|2|やま
