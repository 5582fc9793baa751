BEGIN
  load_readings;
  COMMIT;
END;
/
