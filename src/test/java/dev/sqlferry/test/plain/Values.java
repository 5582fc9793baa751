package dev.sqlferry.test.plain;

import dev.sqlferry.test.search.Choices;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Expressions of a wanted type. In a form, a type's letter after # stands for an expression of it. */
final class Values {
    enum Kind {
        INTEGER('i', "int", "1", "0", "2", "-3", "7", "10"),
        NUMERIC('n', "numeric(14,3)", "1.5", "0.25", "-2.5", "10.125", "3.0"),
        TEXT('t', "text", "'a'::text", "''::text", "'b c'::text", "' x '::text", "'a,b,,c'::text", "'it''s'::text"),
        DATE('d', "date", "date '2024-01-31'", "'2024-02-29'::date", "date '2023-12-31'"),
        TIMESTAMP('m', "timestamp", "timestamp '2024-03-31 23:59:59'", "'2024-01-01 00:30'::timestamp"),
        BOOLEAN('b', "boolean", "true", "false");

        final char letter;
        final String type;
        private final String constants;

        Kind(char letter, String type, String... constants) {
            this.letter = letter;
            this.type = type;
            this.constants = String.join(";", constants);
        }
    }

    private static final Pattern HOLE = Pattern.compile("#([a-z])");
    private static final String OF_ANY_TYPE = """
            coalesce(#x, #x) ; nullif(#x, #x) ; CASE WHEN #b THEN #x ELSE #x END ; CASE WHEN #b THEN #x END
            CASE #i WHEN 1 THEN #x WHEN #i THEN #x END ; greatest(#x, #x) ; least(#x, #x, NULL) ; (SELECT #c)""";
    private static final Map<Kind, String> FORMS = Map.of(
            Kind.INTEGER, """
            #i + #i ; (#i - #i) ; #i * 2 ; (#i) / 2 ; (#i) % 3 ; (#i) / nullif(#i, 0) ; -(#i) ; abs(#i) ; mod(#i, 4)
            length(#t) ; strpos(#t, 'b') ; position(#t in #t) ; (#n)::int ; (#b)::int ; ((#d) - (#d)) ; (#i + '2')
            extract(year from #d)::int % 100 ; extract(dow from #m)::int ; date_part('month', #d)::int
            extract(isodow from #d)::int ; extract(week from #d)::int ; extract(quarter from #m)::int
            (#i)::text::int ; cardinality(ARRAY[#i, #i]) ; (ARRAY[#i, 5])[#i] ; ascii(#t) ; octet_length(#t)
            array_length(string_to_array(#t, ','), 1) ; extract(day from (#m) - (#m))::int""",
            Kind.NUMERIC, """
            #n + #i ; (#n - #n) ; (#n) * 1.5 ; round(#n, 1) ; round(#n) ; trunc(#n) ; trunc(#n, 1) ; abs(#n) ; floor(#n)
            ceil(#n) ; sign(#n) ; (#n)::numeric(12,1) ; (#i)::numeric ; round((#n) / 8, 2) ; round((#i) / 3.0, 3)
            (#n) % 2 ; round((#i)::numeric / nullif(#i, 0), 2) ; (#n + '0.5')""",
            Kind.TEXT, """
            (#t || #t) ; (#t || (#i)) ; (#t || '-' || (#d)) ; upper(#t) ; lower(#t) ; trim(#t) ; ltrim(#t, 'a ')
            rtrim(#t) ; btrim(#t, 'ac') ; trim(leading 'a' from #t) ; substr(#t, #i) ; substr(#t, #i, 2) ; initcap(#t)
            substring(#t from 2 for 3) ; left(#t, #i) ; right(#t, #i) ; lpad(#t, 4, '*') ; rpad(#t, 3) ; reverse(#t)
            replace(#t, #t, 'z') ; translate(#t, 'abc', 'x') ; split_part(#t, ',', 2) ; repeat(#t, 2) ; md5(#t)
            concat(#t, #i, #d) ; concat_ws('/', #t, #t, #i) ; format('%s=%L', #t, #i) ; quote_literal(#t) ; (#i)::text
            (#d)::text ; (#m)::text ; (#b)::text ; (#n)::numeric(12,2)::text ; (#t)::varchar(2)::text
            to_char(#d, 'YYYY-MM') ; to_char(#m, 'DD.MM.YYYY HH24:MI:SS') ; to_char(#d, 'YYYYMMDD')
            regexp_replace(#t, '[ab]', '_') ; regexp_replace(#t, '\\s+', '', 'g') ; substring(#t from '[a-c]+')
            array_to_string(ARRAY[#t, #t], '+') ; (string_to_array(#t, ','))[2]""",
            Kind.DATE, """
            ((#d) + (#i)) ; ((#d) - 1) ; (#m)::date ; ((#d) + interval '1 month')::date ; date_trunc('month', #d)::date
            date_trunc('week', #m)::date ; ((#d) - interval '1 year')::date ; to_date(to_char(#d, 'YYYYMM'), 'YYYYMM')
            (date_trunc('month', #d) + interval '1 month - 1 day')::date ; (#d)::text::date""",
            Kind.TIMESTAMP, """
            ((#m) + interval '90 minutes') ; ((#d) + interval '1 day') ; (#d)::timestamp ; date_trunc('hour', #m)
            date_trunc('quarter', #m) ; ((#m) - (#i) * interval '1 day') ; ((#m) + ((#i) || ' month')::interval)
            ((#m) - '1 second'::interval) ; (#m)::text::timestamp""",
            Kind.BOOLEAN, """
            (#i < #i) ; (#n >= #i) ; (#t = #t) ; (#t < #t) ; (#d <= #m) ; (#d > '2024-01-15') ; (#i = '1') ; (#b AND #b)
            (#b OR #b) ; (NOT #b) ; (#t IS NULL) ; (#i IS DISTINCT FROM #i) ; (#b IS TRUE) ; (#b IS NOT FALSE)
            (#i BETWEEN #i AND 5) ; (#i IN (1, #i)) ; (#i NOT IN (2, #i)) ; (#t LIKE 'a%') ; (#t ILIKE '%B_%')
            (#t ~ '^[a-c]') ; (#t !~* 'B') ; (#i = ANY (ARRAY[1, #i])) ; (#i <> ALL ('{1,2}'::int[])) ; (#b = #b)
            ((#i, #t) IS DISTINCT FROM (#i, #t)) ; (#t NOT LIKE '%\\_%') ; (#m < '2024-03-01')""");

    private final Choices choices;

    Values(Choices choices) {
        this.choices = choices;
    }

    Kind kind() {
        return choices.pick(List.of(Kind.values()));
    }

    /** Its leaves are constants and these names, each of which ends in the letter of its type. */
    String of(Kind kind, List<String> names, int depth) {
        if (depth > 0 && choices.chance(70)) {
            String forms = choices.chance(20) ? OF_ANY_TYPE : FORMS.get(kind);
            String form = pick(forms).replace("#x", "#" + kind.letter).replace("#c", pickConstant(kind));
            return filled(form, names, depth - 1);
        }
        List<String> own =
                names.stream().filter(name -> name.endsWith("" + kind.letter)).toList();
        return !own.isEmpty() && choices.chance(75) ? choices.pick(own) : pickConstant(kind);
    }

    /** One of the forms, which line ends and spaced semicolons part. */
    String pick(String forms) {
        return choices.pick(List.of(forms.split(" ; |\n")));
    }

    String filled(String form, List<String> names, int depth) {
        return HOLE.matcher(form).replaceAll(hole -> {
            Kind kind = List.of(Kind.values()).stream()
                    .filter(each -> each.letter == hole.group(1).charAt(0))
                    .findFirst()
                    .orElseThrow();
            return Matcher.quoteReplacement(of(kind, names, depth));
        });
    }

    private String pickConstant(Kind kind) {
        return choices.pick(List.of(kind.constants.split(";")));
    }
}
