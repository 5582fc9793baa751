package dev.sqlferry.grammar.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.grammar.ast.Constraint.Deferral;
import dev.sqlferry.grammar.ast.Constraint.OnDelete;
import dev.sqlferry.grammar.ast.Constraint.QualifiedConstraint;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SchemaObject.CreateMaterializedView;
import dev.sqlferry.grammar.ast.SchemaObject.CreateSequence;
import dev.sqlferry.grammar.ast.SchemaObject.RefreshMethod;
import dev.sqlferry.grammar.ast.SchemaObject.RefreshMoment;
import dev.sqlferry.grammar.ast.SchemaObject.SequenceOptions;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.SqlType.Variant;
import dev.sqlferry.grammar.ast.TypeKind;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OracleDdlTest {
    @Test
    void readsADumpedTable() {
        CreateTable table = Parsing.first(CreateTable.class, """
                CREATE TABLE "YARD"."WAGON" (
                  "ID" NUMBER(*,0) NOT NULL ENABLE, "Built" DATE, "CODE" VARCHAR2(8 BYTE), "TONS" NUMBER(5,-1),
                  CONSTRAINT "WAGON_PK" PRIMARY KEY ("ID") USING INDEX PCTFREE 10 STORAGE(INITIAL 64K) TABLESPACE "X" ENABLE
                ) SEGMENT CREATION IMMEDIATE NOCOMPRESS TABLESPACE "X" LOB ("CODE") STORE AS BASICFILE (CHUNK 8192)""");
        assertThat(table.name()).isEqualTo(new ObjectName("yard", "wagon"));
        assertThat(table.columns()).extracting(ColumnDefinition::name).containsExactly("id", "Built", "code", "tons");
        assertThat(table.columns())
                .extracting(ColumnDefinition::type)
                .containsExactly(
                        SqlType.of(TypeKind.NUMBER, 38, 0).notNull(),
                        SqlType.of(TypeKind.TIMESTAMP, SqlType.ANY, 0).with(Variant.DATE_WITH_TIME),
                        SqlType.of(TypeKind.VARCHAR, 8, SqlType.ANY).with(Variant.LENGTH_IN_BYTES),
                        SqlType.of(TypeKind.NUMBER, 5, 1).with(Variant.NEGATIVE_SCALE));
        assertThat(table.constraints()).singleElement().isInstanceOf(TableKey.class);
    }

    @Test
    void keepsTheStateOfAConstraint() {
        QualifiedConstraint key = Parsing.first(
                QualifiedConstraint.class,
                "alter table t add foreign key (a) references p on delete cascade initially deferred enable novalidate");
        assertThat(key.onDelete()).isEqualTo(OnDelete.CASCADE);
        assertThat(key.deferral()).isEqualTo(Deferral.INITIALLY_DEFERRED);
        assertThat(key.enabled()).isTrue();
        assertThat(key.validated()).isFalse();
    }

    @Test
    void readsHowAViewIsRefreshed() {
        CreateMaterializedView view = Parsing.first(CreateMaterializedView.class, """
                create materialized view m build deferred refresh fast on commit next sysdate + 1 with rowid
                enable query rewrite as select a from t""");
        assertThat(view.withData()).isFalse();
        assertThat(view.method()).isEqualTo(RefreshMethod.FAST);
        assertThat(view.moment()).isEqualTo(RefreshMoment.COMMIT);
        assertThat(view.nextRefresh()).isEqualTo(Parsing.expression("sysdate + 1"));
    }

    @Test
    void readsASequence() {
        assertThat(Parsing.first(CreateSequence.class, "create sequence s start with 5 increment by -1 nocache noorder")
                        .options())
                .isEqualTo(new SequenceOptions(
                        BigInteger.valueOf(5), BigInteger.valueOf(-1), null, null, BigInteger.ONE, null));
    }

    @Test
    void doesNotTakeBrokenColumnsForStorageOptions() {
        assertThat(Parsing.kinds("create table t (a,, b) as select 1, 2 from dual"))
                .containsExactly("unparsed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            create table t (a int default on null 0, b as (a + 1)) ¦ CreateTable(ColumnDefinition(DefaultOnNull(0)) ColumnDefinition(VirtualValue(+(a 1))) Layout)
            create table t (a int) partition by range (a) (partition p values less than (9), partition q values less than (maxvalue)) ¦ CreateTable(ColumnDefinition Layout(PartitionScheme(a TablePartition(9) TablePartition(DefaultValue))))
            create table t (a int) organization external (type oracle_loader) ¦ UnsupportedStatement
            alter table t modify (a not null, b default 1) ¦ AlterTable(t ChangeColumn(ColumnDefinition) ChangeColumn(ColumnDefinition(1)))
            alter table t disable constraint c ¦ AlterTable(t SwitchConstraint)
            alter table t truncate partition p update indexes ¦ AlterTable(t ClearPartition(InPartition))
            alter table t enable row movement ¦ Maintenance
            alter table t exchange partition p with table u ¦ AlterTable(t ExchangePartition(InPartition u))
            alter index i rename to j ¦ Rename
            alter trigger g disable ¦ SwitchTrigger
            alter session set current_schema = hr ¦ UseSchema
            create unique index i on t (upper(a), b desc) local nologging ¦ CreateIndex(t upper(a) Descending(b))
            create or replace force view v as select a from t with read only ¦ ReadOnly(CreateView(Select(a t)))
            create public synonym s for hr.t ¦ CreateSynonym
            drop table t cascade constraints purge ¦ Cascading(Drop)
            grant select, update (a) on t to public ¦ Grant
            grant create any table to hr ¦ UnsupportedStatement
            create tablespace x datafile 'x.dbf' size 1m ¦ UnsupportedStatement
            """)
    void buildsDefinitions(String text, String shape) {
        assertThat(Parsing.shape(Parsing.statement(text))).isEqualTo(shape);
    }
}
