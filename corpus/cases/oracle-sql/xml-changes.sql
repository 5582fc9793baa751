-- about: The functions that change XML act on every node at their path, and leave a document with none as it is.
-- basis: SQL Language Reference 12.1, UPDATEXML, DELETEXML, APPENDCHILDXML, INSERTCHILDXML, INSERTXMLBEFORE (recalled)
-- covers: Functions/UPDATEXML, Functions/DELETEXML, Functions/APPENDCHILDXML, Functions/INSERTCHILDXML, Functions/INSERTXMLBEFORE, Functions/INSERTXMLAFTER, Functions/XMLSERIALIZE, Functions/XMLQUERY
-- targets: postgres greenplum7
CREATE TABLE doc (x XMLTYPE);
INSERT INTO doc VALUES (XMLTYPE('<a><b k="1">t</b><b k="2">u</b><c/></a>'));
SELECT n, REPLACE(XMLSERIALIZE(CONTENT y AS VARCHAR2(200)), CHR(10), '~') FROM (
  SELECT 1 n, UPDATEXML(x, '/a/b[@k=2]/text()', 'x<y', '//b/@k', 7) y FROM doc
  UNION ALL SELECT 2, UPDATEXML(x, '/a/b[1]', XMLTYPE('<z/>'), '/a/none', NULL) FROM doc
  UNION ALL SELECT 3, DELETEXML(x, '//b') FROM doc
  UNION ALL SELECT 4, APPENDCHILDXML(x, '/a/c', XMLTYPE('<d>1</d>')) FROM doc
  UNION ALL SELECT 5, INSERTCHILDXML(INSERTCHILDXML(x, '/a', 'b', XMLTYPE('<b/>')), '/a/c', '@n', 'v') FROM doc
  UNION ALL SELECT 6, INSERTXMLAFTER(INSERTXMLBEFORE(x, '/a/b[1]', XMLTYPE('<s/>')), '/a/c', XMLTYPE('<e/>')) FROM doc
  UNION ALL SELECT 7, XMLQUERY('copy $c := $d modify delete nodes $c/a/b[@k = 1] return $c' PASSING x AS "d" RETURNING CONTENT) FROM doc
  UNION ALL SELECT 8, XMLQUERY('copy $c := . modify replace value of node $c/a/b[2] with $v return $c' PASSING x, 'new' AS "v" RETURNING CONTENT) FROM doc
  UNION ALL SELECT 9, XMLQUERY('declare default element namespace "urn:x"; /p/q[@n gt 1 and exists(r)]/r/text()'
    PASSING XMLTYPE('<p xmlns="urn:x"><q n="1"><r>no</r></q><q n="2"><r>yes</r></q></p>') RETURNING CONTENT) FROM doc)
UNION ALL SELECT 10, REPLACE(XMLSERIALIZE(DOCUMENT x AS VARCHAR2(200) INDENT SIZE = 1), CHR(10), '~') FROM doc
ORDER BY 1;
-- expect:
-- 1|<a><b k="7">t</b><b k="7">x&lt;y</b><c/></a>
-- 2|<a><z/><b k="2">u</b><c/></a>
-- 3|<a><c/></a>
-- 4|<a><b k="1">t</b><b k="2">u</b><c><d>1</d></c></a>
-- 5|<a><b k="1">t</b><b k="2">u</b><b/><c n="v"/></a>
-- 6|<a><s/><b k="1">t</b><b k="2">u</b><c/><e/></a>
-- 7|<a><b k="2">u</b><c/></a>
-- 8|<a><b k="1">t</b><b k="2">new</b><c/></a>
-- 9|yes
-- 10|<a>~ <b k="1">t</b>~ <b k="2">u</b>~ <c/>~</a>~
