-- about: A parsed document is read by tag names, siblings and paths, with entities, CDATA and namespaces.
-- basis: PL/SQL Packages and Types Reference, DBMS_XMLPARSER, DBMS_XMLDOM and DBMS_XSLPROCESSOR
-- covers: Packages/DBMS_XMLDOM, Packages/DBMS_XMLPARSER, Packages/DBMS_XSLPROCESSOR
-- targets: postgres greenplum7
CREATE TABLE result (n NUMBER, text VARCHAR2(400));
DECLARE
  p xmlparser.parser := xmlparser.newparser;
  doc DBMS_XMLDOM.DOMDOCUMENT; list DBMS_XMLDOM.DOMNODELIST; node DBMS_XMLDOM.DOMNODE; text VARCHAR2(400); part VARCHAR2(40);
BEGIN
  DBMS_XMLPARSER.PARSEBUFFER(p, '<shelf xmlns:m="urn:m"> <!-- it''s > full --> <book id="a>b"><title>Tom &amp; &#x41;nn</title><m:size>4</m:size></book>
    <book id=''c''><title><![CDATA[<i>]]></title></book></shelf>');
  doc := DBMS_XMLPARSER.GETDOCUMENT(p);
  DBMS_XMLPARSER.FREEPARSER(p);
  list := DBMS_XSLPROCESSOR.SELECTNODES(DBMS_XMLDOM.MAKENODE(doc), '/shelf/book');
  FOR i IN 0 .. DBMS_XMLDOM.GETLENGTH(list) - 1 LOOP
    node := DBMS_XMLDOM.ITEM(list, i);
    DBMS_XSLPROCESSOR.VALUEOF(node, 'title/text()', part);
    text := part || ';' || DBMS_XSLPROCESSOR.VALUEOF(node, '@id') || ';' || DBMS_XSLPROCESSOR.VALUEOF(node, 'x:size', 'xmlns:x="urn:m"');
    INSERT INTO result VALUES (i, text);
  END LOOP;
  text := NULL;
  node := DBMS_XMLDOM.GETFIRSTCHILD(DBMS_XMLDOM.MAKENODE(DBMS_XMLDOM.GETDOCUMENTELEMENT(doc)));
  WHILE NOT DBMS_XMLDOM.ISNULL(node) LOOP
    text := text || DBMS_XMLDOM.GETNODENAME(node) || DBMS_XMLDOM.GETNODETYPE(node);
    node := DBMS_XMLDOM.GETNEXTSIBLING(node);
  END LOOP;
  text := text || '/' || DBMS_XMLDOM.GETLENGTH(DBMS_XMLDOM.GETELEMENTSBYTAGNAME(doc, 'title'));
  INSERT INTO result VALUES (9, text);
END;
/
SELECT n, text FROM result ORDER BY n;
-- expect:
-- 0|Tom & Ann;a>b;4
-- 1|<i>;c;
-- 9|#comment8book1book1/2
