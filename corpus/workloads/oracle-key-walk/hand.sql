CREATE TABLE booking (route varchar(12) NOT NULL, seats integer NOT NULL);
CREATE TABLE route_report (body text);

CREATE PROCEDURE report_routes() LANGUAGE plpgsql AS $$
DECLARE
    v_seats jsonb[] := '{}';  -- hash buckets, so that a change copies one small object
    v_lines text[] := '{}';
    bucket integer;
    r record;
BEGIN
    FOR r IN SELECT route, seats FROM booking LOOP
        bucket := hashtext(r.route) & 8191;
        v_seats[bucket] := coalesce(v_seats[bucket], '{}')
            || jsonb_build_object(r.route, coalesce((v_seats[bucket] -> r.route)::numeric, 0) + r.seats);
    END LOOP;
    FOR r IN SELECT key, value FROM unnest(v_seats) AS one, jsonb_each_text(one) ORDER BY key COLLATE "C" LOOP
        v_lines := array_append(v_lines, r.key || ': ' || r.value || chr(10));
    END LOOP;
    INSERT INTO route_report VALUES (nullif(array_to_string(v_lines, ''), ''));
END $$;
-- call:
CALL report_routes();
