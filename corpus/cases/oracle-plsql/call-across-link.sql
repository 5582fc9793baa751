-- about: A routine across a database link is reported.
-- basis: Database Administrator's Guide, Remote Procedure Calls (recalled)
-- covers: Clauses/@dblink
-- targets: postgres greenplum6 greenplum7
BEGIN
  close_books@finance(2024);
END;
/
-- expect: manual unsupported
