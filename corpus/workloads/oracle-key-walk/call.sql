BEGIN
  report_routes;
  COMMIT;
END;
/
