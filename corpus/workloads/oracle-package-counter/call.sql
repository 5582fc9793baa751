BEGIN
  tally.run;
  COMMIT;
END;
/
