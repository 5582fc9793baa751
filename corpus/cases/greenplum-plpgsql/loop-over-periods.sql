-- about: A WHILE loop walks the months that the data spans, carries a balance in a variable, and skips a month whose sum is NULL.
-- basis: rows of a run on PostgreSQL 15, 12 and 9.5, with Greenplum's DDL clauses cut out
-- covers: Statements/CREATE FUNCTION
-- targets: postgres greenplum6 greenplum7
CREATE TABLE payment (paid_on date, amount numeric(10,2)) DISTRIBUTED RANDOMLY;
CREATE TABLE month_balance (month_start date, month_end date, turnover numeric(12,2), balance numeric(12,2)) DISTRIBUTED BY (month_start);
INSERT INTO payment VALUES ('2023-12-31', 100), ('2024-02-01', 33.33), ('2024-02-29', -10), ('2024-03-15', 0.05);
CREATE FUNCTION build_balance(p_rate numeric) RETURNS int LANGUAGE plpgsql AS $$
DECLARE
  c_step CONSTANT interval := '1 month';
  v_month date;
  v_last date;
  v_sum numeric;
  v_balance numeric(12,2) := 0;
  v_done int := 0;
BEGIN
  SELECT date_trunc('month', min(paid_on))::date, max(paid_on) INTO v_month, v_last FROM payment;
  WHILE v_month <= v_last LOOP
    SELECT sum(amount) INTO v_sum FROM payment WHERE paid_on >= v_month AND paid_on < v_month + c_step;
    v_balance := v_balance * (1 + p_rate) + coalesce(v_sum, 0);
    IF v_sum IS NOT NULL THEN
      DELETE FROM month_balance WHERE month_start = v_month;
      INSERT INTO month_balance VALUES (v_month, v_month + c_step - interval '1 day', v_sum, v_balance);
      v_done = v_done + 1;
    END IF;
    v_month := (v_month + c_step)::date;
  END LOOP;
  RETURN v_done;
END $$;
SELECT build_balance(0.0125);
SELECT * FROM month_balance ORDER BY 1;
-- expect:
-- 2023-12-01|2023-12-31|100.00|100.00
-- 2024-02-01|2024-02-29|23.33|125.85
-- 2024-03-01|2024-03-31|0.05|127.47
