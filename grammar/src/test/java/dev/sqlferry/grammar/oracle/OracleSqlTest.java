package dev.sqlferry.grammar.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.grammar.ast.DataChange.FilteredMerge;
import dev.sqlferry.grammar.ast.Query.Cte;
import dev.sqlferry.grammar.ast.Query.SetOperation;
import dev.sqlferry.grammar.ast.Query.SetOperator;
import dev.sqlferry.grammar.ast.Query.Traversal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OracleSqlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            a || b + c * d ¦ +(||(a b) *(c d))
            -2 ** n ¦ Negate(power(2 n))
            a mod 2 ^= 0 ¦ <>(mod(a 2) 0)
            q'[it's]' || n'x' ¦ ||('it's' 'x')
            "LEVEL" + level + "Mixed" + Plain ¦ +(+(+(level PseudoColumn) Mixed) plain)
            hr.ids.nextval ¦ SequenceValue
            a.id = b.id(+) ¦ =(a.id OuterJoined(b.id))
            prior id = parent ¦ =(Prior(id) parent)
            :new.total ¦ :new.total
            rows(i).cells(2) ¦ Applied(MemberOf(rows(i)) 2)
            pay.net(id, size => 2) ¦ RoutineCall(id size=>2)
            c%notfound or sql%rowcount > 0 ¦ OR(CursorAttribute(c) >(Status 0))
            x not member of xs ¦ Not(InCollection(x xs))
            max(a) keep (dense_rank last order by b) ¦ KeepRanked(max(a) SortKey(b))
            listagg(a, ',') within group (order by b) ¦ listagg(a ',' Aggregation(SortKey(b)))
            sum(a) over (order by d range n preceding) ¦ ComputedFrame(sum(a Window(SortKey(d))) FrameBound(n) FrameBound(0))
            to_number(t default 0 on conversion error) ¦ OnConversionError(to_number(t) 0)
            extract(year from d) + extract(doc, '/a') ¦ +(Extract(d) extract(doc '/a'))
            json_value(doc, '$.a') ¦ JsonRead(doc JsonFallback(NULL) JsonFallback(NULL))
            json_value(doc, '$.a' returning number default 0 on empty error on error) ¦ JsonRead(doc JsonFallback(0) JsonFallback)
            f@remote(1).x ¦ UnsupportedExpr
            """)
    void buildsExpressions(String text, String shape) {
        assertThat(Parsing.shape(Parsing.expression(text))).isEqualTo(shape);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            select a from t start with p is null connect by prior a = p order siblings by a ¦ Read(Select(a t ConnectBy(IsNull(p) =(Prior(a) p) SortKey(a))))
            select a from t offset 2 rows fetch next 3 rows only ¦ Read(Select(a t Offset(2) Limit(3)))
            select a from t union select b from u fetch first row only ¦ Read(Select(Star Derived(SetOperation(Select(a t) Select(b u))) Limit(1)))
            select a from t left join u using (a) natural join v ¦ Read(Select(a UsingJoin(UsingJoin(t u) v)))
            select * from t pivot (sum(n) for k in ('x' as x)) p ¦ Read(Select(Star Pivot(t sum(n) 'x')))
            select * from t unpivot (n for k in (x as 'X', y)) ¦ Read(Select(Star Unpivot(t UnpivotGroup('X') UnpivotGroup('Y'))))
            select * from table(f(1)) x, t partition (p1) y ¦ Read(Select(Star TableFunction(f(1)) PartitionOf(t InPartition)))
            select * from t as of scn 5 ¦ Read(Select(Star UnsupportedFrom))
            select begin, loop, type from t for update skip locked ¦ Read(Select(begin loop type t ForUpdate))
            update t x set (x.a, b) = (select 1, 2 from u) ¦ Update(t Assignment(a RowItem(Select(1 2 u))) Assignment(b RowItem(Select(1 2 u))))
            delete t returning a into :x ¦ Returning(Delete(t) a Receivers(:x))
            delete t log errors ¦ LoggedChange(Delete(t) NULL)
            merge into t using u on (1 = 1) when matched then update set a = 1 ¦ Merge(t u =(1 1) Assignment(a 1))
            insert first when a > 0 then into p else into n (b) values (a) select a from t ¦ MultiInsert(InsertBranch(>(a 0) InsertTarget(p)) InsertTarget(n b a) Select(a t))
            """)
    void buildsStatements(String text, String shape) {
        assertThat(Parsing.shape(Parsing.statement(text))).isEqualTo(shape);
    }

    @Test
    void intersectBindsNoTighterThanUnion() {
        SetOperation outer = Parsing.first(
                SetOperation.class, "select a from t union select a from u intersect select a from v order by 1");
        assertThat(outer.operator()).isEqualTo(SetOperator.INTERSECT);
        assertThat(outer.left()).isInstanceOf(SetOperation.class);
        assertThat(outer.orderBy()).hasSize(1);
    }

    @Test
    void keepsTheConditionsOfMergeApart() {
        FilteredMerge merge = Parsing.first(FilteredMerge.class, """
                merge into t using u on (t.id = u.id)
                when matched then update set n = u.n delete where gone
                when not matched then insert values (u.id, u.n) where fresh""");
        assertThat(merge.updateWhere()).isNull();
        assertThat(merge.deleteWhere()).isEqualTo(Parsing.expression("gone"));
        assertThat(merge.insertWhere()).isEqualTo(Parsing.expression("fresh"));
    }

    @Test
    void findsRecursionWithoutAKeyword() {
        Cte cte = Parsing.first(Cte.class, """
                with r (n) as (select 1 from dual union all select n + 1 from r) cycle n set seen to 'Y' default 'N'
                select n from r""");
        assertThat(cte.recursive()).isTrue();
        assertThat(((Traversal) cte.query()).cycle().column()).isEqualTo("seen");
    }
}
