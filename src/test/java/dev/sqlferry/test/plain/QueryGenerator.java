package dev.sqlferry.test.plain;

import dev.sqlferry.test.search.Choices;
import java.util.List;

/** A query of {@link #TABLES}. Its rows are settled, but not their order. */
public final class QueryGenerator {
    public static final String TABLES = """
            CREATE TABLE fact (id int, k int, ci int, cn numeric(9,3), ct text, cd date, cm timestamp, cb boolean);
            CREATE TABLE dim (k int, di int, dt varchar(10));
            CREATE TABLE journal (ji int, jt text);
            """;
    public static final String ROWS = """
            INSERT INTO fact VALUES
              (1, 1, 5, 2.5, 'abc', '2024-01-31', '2024-01-31 10:15:00', true),
              (2, 1, -7, -0.5, ' b,c ', '2024-02-29', '2024-02-29 00:00:00', false),
              (3, 2, 0, 10.125, '', '2023-12-31', '2023-12-31 23:59:59.5', NULL),
              (4, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
              (5, 3, 5, 0, 'a_b Ünï', '2024-12-30', '2024-03-31 12:00:00', true),
              (6, 2, 1, 99.995, 'it''s', '2024-01-01', NULL, false);
            INSERT INTO dim VALUES (1, 10, 'one'), (2, NULL, 'two'), (2, 2, NULL), (9, 1, 'nine'), (NULL, 0, 'none');
            """;
    static final List<String> COLUMNS = List.of("ci", "cn", "ct", "cd", "cm", "cb");

    private static final String SHAPES = """
            SELECT id, #v, #v FROM fact WHERE #b
            SELECT id, #v AS a, #v FROM fact
            SELECT DISTINCT #v FROM fact
            SELECT id, #v AS a FROM fact ORDER BY a #o, id LIMIT 3 OFFSET 1
            SELECT DISTINCT ON (k) k, id, #v FROM fact ORDER BY k, (#i) + id * 0 #o, id
            SELECT #v AS a, #a, #a FROM fact GROUP BY 1
            SELECT (#i) + k AS a, #a FROM fact WHERE #b GROUP BY a HAVING count(*) > 0
            SELECT #a, #a FROM fact WHERE #b
            SELECT k, cb, #a FROM fact GROUP BY ROLLUP (k, cb)
            SELECT id, #w, #w FROM fact
            SELECT id, k, dt, #v FROM fact #j dim USING (k)
            SELECT * FROM (SELECT k, #v AS a FROM fact) f #j dim USING (k)
            SELECT id, di FROM fact #j dim ON fact.k = dim.k AND #b
            SELECT id, (SELECT max(di) FROM dim WHERE dim.k = fact.k) + #i FROM fact
            SELECT id FROM fact WHERE (#i) NOT IN (SELECT di FROM dim WHERE di > 0) OR EXISTS (SELECT 1 FROM dim WHERE dim.k = fact.k AND dt < 'p')
            SELECT #i, #t FROM fact #s SELECT di, dt FROM dim
            SELECT #n, NULL FROM fact #s SELECT '1', cd FROM fact
            WITH c (x, y) AS (SELECT id, #v FROM fact) SELECT a.x, b.y FROM c a JOIN c b ON a.x = b.x + 1
            SELECT id, g, #v FROM fact, generate_series(1, k) g
            SELECT id, unnest(ARRAY[#t, #t]) FROM fact
            SELECT id, u.x, u.o FROM fact, unnest(string_to_array(#t, ',')) WITH ORDINALITY u (x, o)
            SELECT g::date, count(id) FROM generate_series(date '2023-12-28', date '2024-03-31', interval '1 month') g LEFT JOIN fact ON #d < g GROUP BY 1
            SELECT id, x, y FROM fact JOIN (VALUES (1, 'a'), (2, NULL)) v (x, y) ON x = k WHERE #b""";
    private static final String AGGREGATES = """
            count(*) ; count(#v) ; count(DISTINCT #v) ; sum(#i) ; sum(#n) ; min(#t) ; max(#d) ; max(#n) ; bool_or(#b)
            round(avg(#i), 2) ; round(avg(#n), 3) ; sum(#i) FILTER (WHERE #b) ; sum(#i) / 2 ; bool_and(#b)
            string_agg(#t, ',' ORDER BY id DESC) ; array_to_string(array_agg(#i ORDER BY ci #o, id), ';')""";
    private static final String WINDOWS = """
            row_number() OVER (PARTITION BY #v ORDER BY ci #o, id) ; rank() OVER (ORDER BY #v #o)
            sum(#n) OVER (ORDER BY k #o) ; lag(#v) OVER (ORDER BY id) ; lead(#i, 2, 0) OVER (ORDER BY cd #o, id)
            count(#v) OVER (PARTITION BY k) ; first_value(#v) OVER (PARTITION BY k ORDER BY cn #o, id)
            max(#i) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING) ; ntile(4) OVER (ORDER BY id)""";

    private final Values values;

    public QueryGenerator(Choices choices) {
        this.values = new Values(choices);
    }

    public String query() {
        String form = values.pick(SHAPES);
        form = each(form, "#a", AGGREGATES);
        form = each(form, "#w", WINDOWS);
        form = each(form, "#v", "#i ; #n ; #t ; #d ; #m ; #b");
        form = each(form, "#o", "ASC ; DESC ; NULLS FIRST ; DESC NULLS LAST");
        form = each(form, "#j", "JOIN ; LEFT JOIN ; RIGHT JOIN ; FULL JOIN");
        form = each(form, "#s", "UNION ALL ; UNION ; EXCEPT ; INTERSECT");
        return values.filled(form, COLUMNS, 3) + ";\n";
    }

    private String each(String form, String hole, String options) {
        String text = form;
        for (int at = text.indexOf(hole); at >= 0; at = text.indexOf(hole)) {
            text = text.substring(0, at) + values.pick(options) + text.substring(at + hole.length());
        }
        return text;
    }
}
