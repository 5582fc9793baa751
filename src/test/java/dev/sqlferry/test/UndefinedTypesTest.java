package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.api.MissingObject;
import dev.sqlferry.api.Options;
import dev.sqlferry.api.Severity;
import dev.sqlferry.api.Translation;
import dev.sqlferry.api.Unit;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** Code whose types are not in the input runs once the target has them. */
class UndefinedTypesTest {
    private static final Options ORACLE = Options.of("oracle", "postgres");

    @Test
    void aTypeKeepsItsNameAndEachUseTellsItsKind() throws SQLException {
        Translation translation = Corpus.convert(ORACLE, """
            CREATE TABLE stock (quantity NUMBER(3));
            INSERT INTO stock VALUES (7);
            CREATE FUNCTION halved (p_line order_line) RETURN number_list IS
              halves number_list := number_list();
              stored number_list;
            BEGIN
              SELECT quantity BULK COLLECT INTO stored FROM stock;
              halves.EXTEND(2);
              halves(1) := stored(stored.LAST) / 2;
              halves(2) := p_line.quantity / 2;
              RETURN halves;
            END;
            /
            CREATE FUNCTION total (p_lines order_lines) RETURN NUMBER IS
              halves number_list := halved(p_lines(1));
              result NUMBER;
            BEGIN
              SELECT SUM(column_value) INTO result FROM TABLE(halves);
              RETURN result + p_lines(p_lines.COUNT).quantity;
            END;
            /
            """);
        assertThat(Corpus.codes(translation, Severity.MANUAL)).isEmpty();
        assertThat(translation.missingObjects())
                .extracting(MissingObject::name)
                .containsExactly("number_list", "order_line", "order_lines");
        assertThat(translation.units())
                .filteredOn(unit -> unit.kind().equals("function"))
                .allMatch(unit -> unit.status() == Unit.Outcome.REVIEW);
        try (Postgres database = new Postgres()) {
            assertThat(Expectation.canonical(database.run(
                            """
                CREATE TYPE order_line AS (quantity integer);
                CREATE DOMAIN order_lines AS order_line[];
                CREATE DOMAIN number_list AS numeric[];
                """ + translation.script() + "SELECT total(ARRAY[ROW(3), ROW(10)]::order_line[]);")))
                    .containsExactly("15");
        }
    }

    @Test
    void itsConstructorAndMethodsAreRoutinesThatTheTargetMustHave() throws SQLException {
        Translation translation = Corpus.convert(ORACLE, """
CREATE TYPE plot AS OBJECT (outline shape, marks mark_list);
/
CREATE FUNCTION grown RETURN NUMBER IS
  v shape := shape(1, 2);
  p plot := plot(NULL, NULL);
  marks mark_list := mark_list();
BEGIN
  v.grow(2);
  marks.EXTEND;
  marks(1) := 100;
  p.outline := v;
  p.marks := marks;
  RETURN p.outline.area() + p.outline.width + p.marks(p.marks.COUNT);
END;
/
""");

        assertThat(Corpus.codes(translation, Severity.MANUAL)).isEmpty();
        assertThat(translation.missingObjects())
                .extracting(MissingObject::name)
                .contains("shape", "shape.grow", "shape.area");
        try (Postgres database = new Postgres()) {
            assertThat(database.runWithPsql("""
CREATE TYPE shape AS (width integer, height integer);
CREATE DOMAIN mark_list AS integer[];
CREATE FUNCTION shape(integer, integer) RETURNS shape LANGUAGE sql AS 'SELECT $1, $2';
CREATE SCHEMA shape;
CREATE PROCEDURE shape.grow(INOUT self shape, more integer) LANGUAGE plpgsql AS 'BEGIN self.width := self.width + more; END';
CREATE FUNCTION shape.area(self shape) RETURNS integer LANGUAGE sql AS 'SELECT self.width * self.height';
""" + translation.script() + "SELECT grown();"))
                    .endsWith("109");
        }
    }
}
