package dev.sqlferry.test.plain;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.test.plain.Values.Kind;
import dev.sqlferry.test.search.Choices;
import java.util.List;

/** A function in PL/pgSQL over the tables of {@link QueryGenerator}, its call, and a query of what it wrote. */
public final class FunctionGenerator {
    private static final List<String> VARIABLES = List.of("pi", "pt", "vi", "vn", "vt", "vd", "vm", "vb");
    private static final String FUNCTION = """
            CREATE FUNCTION work(pi int, pt text DEFAULT 'p') RETURNS void LANGUAGE plpgsql AS $body$
            DECLARE
              vi int := 1;
              vn numeric(14,3) := 0.5;
              vt text := 'a';
              vd date := '2024-01-31';
              vm timestamp;
              vb boolean;
              r record;
              trace text := '';
            BEGIN
            %s
              INSERT INTO journal VALUES (vi, concat_ws('/', trace, vn, vt, vd, vm, vb::text));
            END $body$;
            SELECT work(%s);
            SELECT ji, jt FROM journal;
            """;
    /** In these #q is a condition on the columns of fact. */
    private static final String STEPS = """
            vi := (#i) % 100; ; vi := #n; ; vn := #n; ; vn := #i; ; vt := left(#t, 20); ; vt := #i; ; vd := #d;
            vd := #m; ; vm := #m; ; vm := #d; ; vb := #b; ; trace := trace || coalesce(#t, '?'); ; NULL;
            SELECT ci, ct INTO vi, vt FROM fact WHERE #q ORDER BY id; trace := trace || FOUND;
            SELECT count(*), sum(cn) INTO vi, vn FROM fact WHERE #q;
            SELECT cd INTO STRICT vd FROM fact WHERE k = #i;
            PERFORM 1 FROM fact WHERE #q; IF NOT FOUND THEN trace := trace || 'none'; END IF;
            vi := (SELECT max(ci) FROM fact WHERE #q);
            INSERT INTO journal VALUES (#n, #t);
            INSERT INTO journal SELECT id, ct FROM fact WHERE #q; GET DIAGNOSTICS vi = ROW_COUNT;
            DELETE FROM journal WHERE ji > #i; trace := trace || FOUND;
            UPDATE journal SET jt = #t WHERE ji <> #i; GET DIAGNOSTICS vi = ROW_COUNT;
            EXECUTE 'SELECT count(*) FROM fact WHERE ci > ' || coalesce(#i, 0) INTO vi;
            EXECUTE format('SELECT min(%I) FROM fact WHERE ct <> %L', 'cd', #t) INTO vd;
            EXECUTE 'SELECT max(id) + $2 FROM fact WHERE cd < $1' INTO vi USING #d, #i;
            IF #b THEN RAISE EXCEPTION 'bad %', #i; END IF; ; RAISE NOTICE '% and %', #t, #d;
            vi := 10 / (#i); ; vi := (#t)::int;""";
    /** In these #s stands for statements. */
    private static final String STRUCTURES = """
            IF #b THEN #s END IF; ; IF #b THEN #s ELSIF #b THEN #s ELSE #s END IF;
            CASE #i WHEN 0, 1 THEN #s ELSE #s END CASE; ; CASE WHEN #b THEN #s END CASE;
            FOR n IN 1..least(#i, 2) LOOP trace := trace || n; CONTINUE WHEN #b; #s END LOOP;
            FOR n IN REVERSE 5..2 BY 2 LOOP #s EXIT WHEN #b; trace := trace || n; END LOOP;
            FOR r IN SELECT id, ct FROM fact WHERE #q ORDER BY id LIMIT 2 LOOP vt := r.ct; vi := r.id; #s END LOOP;
            FOREACH vt IN ARRAY ARRAY[#t, 'z'] LOOP #s END LOOP;
            DECLARE turns int := 0; BEGIN WHILE turns < 2 AND #b LOOP turns := turns + 1; #s END LOOP; END;
            DECLARE vi int := pi + 3; BEGIN #s trace := trace || coalesce(vi, -1); END;
            BEGIN #s EXCEPTION WHEN OTHERS THEN trace := trace || SQLSTATE; END;
            BEGIN #s EXCEPTION WHEN division_by_zero OR no_data_found THEN #s WHEN raise_exception THEN vt := SQLERRM; END;""";

    private final Choices choices;
    private final Values values;

    public FunctionGenerator(Choices choices) {
        this.choices = choices;
        this.values = new Values(choices);
    }

    public String script() {
        String body = statements(2);
        if (choices.chance(50)) {
            body = "BEGIN\n" + body + "\nEXCEPTION WHEN OTHERS THEN trace := trace || SQLSTATE; END;";
        }
        return FUNCTION.formatted(body, values.pick("1 ; 0, 'a,b' ; NULL, NULL ; '2' ; -3, pt := '12'"));
    }

    private String statements(int depth) {
        return String.join("\n", Lists.append(choices.list(65, 2 + depth, () -> statement(depth)), statement(0)));
    }

    private String statement(int depth) {
        String form = values.pick(depth > 0 && choices.chance(45) ? STRUCTURES : STEPS);
        if (form.contains("#q")) {
            form = form.replace("#q", values.of(Kind.BOOLEAN, Lists.concat(QueryGenerator.COLUMNS, VARIABLES), 2));
        }
        StringBuilder text = new StringBuilder();
        for (String part : values.filled(form.replace("#s", "\0"), VARIABLES, 2).split("\0", -1)) {
            text.append(text.isEmpty() ? "" : "\n" + statements(depth - 1) + "\n")
                    .append(part);
        }
        return text.toString();
    }
}
