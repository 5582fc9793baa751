-- from: teradata
CREATE TYPE marks AS INTEGER ARRAY[4];
CREATE MULTISET TABLE sheet (id INTEGER, got marks, doc JSON) PRIMARY INDEX (id);

-- fires: a subscript
SELECT got[id] FROM sheet;
-- gives:
SELECT sqlferry2.array_member(got, id) FROM sheet;

-- skips: a subscript of a document
SELECT doc[1] FROM sheet;
