package dev.costlint.sql;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Cte;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.source.Placeholder;
import dev.costlint.warehouse.Syntax;
import dev.costlint.warehouse.Warehouse;
import dev.costlint.warehouse.Warehouses;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PlannerTest {
    @Test
    void readersShareTheirCte() {
        Plan plan = Plans.plan("with c as not materialized (select a from k) select * from c x, c y");
        List<Plan.CteRead> reads = Plans.all(Plan.CteRead.class, plan);
        assertThat(reads).hasSize(2);
        assertThat(reads.get(0).cte()).isSameAs(reads.get(1).cte());
        assertThat(reads.get(0).cte().hint()).isEqualTo(Cte.Hint.NOT_MATERIALIZED);
    }

    @Test
    void columnsAreCompleteOnlyWhereAllAreKnown() {
        assertThat(Plans.planned("select *, a + 1, b::int from k").columns())
                .isEqualTo(new Columns(List.of("id", "a", "b", "_col3", "b"), true));
        assertThat(Plans.planned("select x, * from t, m").columns())
                .isEqualTo(new Columns(List.of("x", "id", "c"), false));
        assertThat(Plans.planned("select a, PH from k").columns()).isEqualTo(new Columns(List.of("a"), false));
        assertThat(Plans.planned("select PH as x, 'PH' as y").columns())
                .isEqualTo(new Columns(List.of("x", "y"), true));
        assertThat(Plans.planned("select * from k union all by name select * from m")
                        .columns())
                .isEqualTo(new Columns(List.of("id", "a", "b", "c"), true));
    }

    @Test
    void theClockIsOneValueAndKeepsItsKind() {
        Planned planned = Plans.planned("select " + Placeholder.CLOCK.word() + " from k");
        assertThat(planned.columns().complete()).isTrue();
        assertThat(Plans.all(Expr.Unknown.class, requireNonNull(planned.plan())))
                .extracting(Expr.Unknown::placeholder)
                .containsExactly(Placeholder.CLOCK);
    }

    @Test
    void theLastQueryOfAScriptIsPlanned() {
        Planned planned = Plans.planned(
                "declare d date; create temp function f(x int64) as (x + 1); select 1 as a; select 2 as b; set d = 1;",
                Plans.warehouse("bigquery"));
        assertThat(planned.columns().names()).containsExactly("b");
        assertThat(planned.creates()).isEmpty();
        assertThat(planned.gaps()).isEmpty();
    }

    @Test
    void createTableAsNamesWhatItFills() {
        Planned planned = Plans.planned("create or replace temp table if not exists db.\"S\".t cluster by (a) as"
                + " (select a from k) with no data");
        assertThat(planned.creates()).containsExactly("db", "s", "t");
        assertThat(planned.columns().names()).containsExactly("a");
    }

    @Test
    void textWithNoQueryHasNoPlan() {
        assertRefused(" -- nothing", "there is no SQL");
        assertRefused("with c as (select 1) delete from t", "the SQL has no query");
        assertRefused("create table t (a int)", "the SQL has no query");
    }

    @Test
    void unclosedTextIsRefusedAtItsStart() {
        assertRefused("select 'a from t", "this string is never closed");
        assertRefused("select 1 /* a", "this comment is never closed");
        assertRefused("select (1", "this bracket is never closed");
        assertRefused("select [1)", "this bracket closes nothing");
        assertThat(Plans.planned("select 'a from t").gaps().get(0).span().start())
                .isEqualTo(7);
    }

    @Test
    void deepNestingIsRefused() {
        assertRefused(
                "select " + "(".repeat(501) + "1" + ")".repeat(501), "the SQL is nested more than 500 levels deep");
        assertRefused("select " + "case when a then ".repeat(501), "the SQL is nested more than 500 levels deep");
    }

    @Test
    void syntaxDecidesWhatIsAmbiguous() {
        String truncation = "select date_trunc(day, month) as d from t";
        assertThat(outline(truncation)).isEqualTo("t > date_trunc(#day, t.month) as d");
        assertThat(outline(truncation, Syntax.DATE_PART_LAST)).isEqualTo("t > date_trunc(t.day, #month) as d");

        String grouping = "select date(a) as a from k group by a";
        assertThat(outline(grouping)).contains("group(k.a)");
        assertThat(outline(grouping, Syntax.ALIASES_FIRST)).contains("group(date(k.a))");

        String subquery = "select 1 from k, (select k.a) x, (select 1) y";
        assertThat(outline(subquery)).doesNotContain("lateral");
        assertThat(outline(subquery, Syntax.IMPLICIT_LATERAL))
                .containsOnlyOnce("lateral")
                .contains("lateral x");
    }

    private static String outline(String sql, Syntax... syntax) {
        Warehouse warehouse = new Warehouse(
                "other",
                "Other",
                null,
                Warehouses.ANY.naming(),
                Set.of(syntax),
                Set.of(),
                Warehouses.ANY.costs(),
                Warehouses.ANY.inventory(),
                Warehouses.ANY.dateRanges());
        return Outline.of(requireNonNull(Plans.planned(sql, warehouse).plan()));
    }

    private static void assertRefused(String sql, String cause) {
        Planned planned = Plans.planned(sql);
        assertThat(planned.plan()).isNull();
        assertThat(planned.gaps()).extracting(Planned.Gap::cause).containsExactly(cause);
        assertThat(planned.opaqueTokens()).isEqualTo(planned.tokens());
    }
}
