CREATE TABLE stg_reading (meter_no integer NOT NULL, units numeric(9,1), remark varchar(20));
CREATE TABLE reading (LIKE stg_reading);

CREATE PROCEDURE load_readings() LANGUAGE plpgsql AS $$
DECLARE
    v_meters integer[];
    v_units numeric[];
    v_remarks text[];
BEGIN
    SELECT array_agg(meter_no), array_agg(units), array_agg(remark) INTO v_meters, v_units, v_remarks FROM stg_reading;
    FOR i IN 1 .. coalesce(cardinality(v_units), 0) LOOP
        v_units[i] := coalesce(v_units[i], 0) * 2;
    END LOOP;
    INSERT INTO reading SELECT * FROM unnest(v_meters, v_units, v_remarks);
END $$;
-- call:
CALL load_readings();
