package dev.costlint.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpanTest {
    @Test
    void joinsRunFromTheirKeywordToTheEndOfTheirCondition() {
        String sql = "select 1 from a, b x left outer join c on (b.i = c.i) join d using (i) cross join e as f where 1";
        assertThat(nodes(Plan.Join.class, sql))
                .containsExactly("cross join e as f", "join d using (i)", "left outer join c on (b.i = c.i)", ", b x");
    }

    @Test
    void nestedJoinsEndAtTheirOwnCondition() {
        assertThat(nodes(Plan.Join.class, "select 1 from a join b join c on p on q::boolean"))
                .containsExactly("join b join c on p on q::boolean", "join c on p");
    }

    @Test
    void eachConjunctSpansItsOwnText() {
        List<String> conjuncts = List.of(
                "a - 1 = b",
                "(a + 1) * 2 > -b",
                "not a between 1 and 2",
                "a is not null",
                "a not in (1, 2, 3)",
                "f(a)::date >= date '2024-01-01' - interval '1' day",
                "v:x.y[0] like 'p%'",
                "case when a then b end",
                "not exists (select 1)",
                "a in (select 1)",
                "a is distinct from cast(b as int)",
                "a is null = b is null",
                "-a < sum(b) over (order by c)");
        String sql = "select 1 from t where " + String.join("\n\n\n  and ", conjuncts) + " order by 1";
        assertThat(conjuncts(sql)).isEqualTo(conjuncts);
    }

    @Test
    void aPredicateStaysWhereItIsWrittenWhenItUsesAnAlias() {
        assertThat(conjuncts("select a + 1 as n, a > 0 and b > 0 as ok from k where n > 2 and ok"))
                .containsExactly("n > 2", "ok", "ok");
    }

    @Test
    void clausesSpanTheirKeywords() {
        String sql = "with c as (select 1) select distinct a from k where b group by a, 1 having max(b) > 0"
                + " qualify true order by a desc nulls last limit 5 offset 2;";
        assertThat(nodes(Plan.Filter.class, sql)).containsExactly("qualify true", "having max(b) > 0", "where b");
        assertThat(nodes(Plan.Aggregate.class, sql)).containsExactly("group by a, 1");
        assertThat(nodes(Plan.Sort.class, sql)).containsExactly("order by a desc nulls last");
        assertThat(nodes(Plan.Distinct.class, sql)).containsExactly("distinct");
        assertThat(nodes(Plan.Limit.class, sql)).containsExactly("limit 5 offset 2");
        assertThat(nodes(Plan.Project.class, sql).get(0))
                .startsWith("select distinct")
                .endsWith("offset 2");
    }

    @Test
    void anAggregateWithNoGroupBySpansItsFirstCall() {
        assertThat(nodes(Plan.Aggregate.class, "select 1 + max(a) filter (where b), min(a) from k"))
                .containsExactly("max(a) filter (where b)");
    }

    @Test
    void windowsSpanTheirCallAndAreSharedWithTheirAlias() {
        String sql = "select rank() over (order by a) as r, lag(a) over w::int from k window w as () qualify r = 1";
        Plan plan = Plans.plan(sql);
        assertThat(Plans.all(Expr.Over.class, plan))
                .extracting(over -> text(sql, over.span()))
                .containsExactly("rank() over (order by a)", "lag(a) over w");
        assertThat(nodes(Plan.Window.class, sql)).containsExactly("rank() over (order by a)");
    }

    @Test
    void unionsSpanTheirBranchesAndOperators() {
        String sql = "select a from k union all (select c from m) union  all select 1 order by 1 limit 3";
        Plan.Union union = Plans.all(Plan.Union.class, Plans.plan(sql)).get(0);
        assertThat(union.operators()).extracting(span -> text(sql, span)).containsExactly("union all", "union  all");
        assertThat(union.branches())
                .extracting(branch -> text(sql, branch.span()))
                .containsExactly("select a from k", "select c from m", "select 1");
        assertThat(text(sql, union.span())).isEqualTo(sql.substring(0, sql.indexOf(" order")));
        assertThat(nodes(Plan.Sort.class, sql)).containsExactly("order by 1");
    }

    @Test
    void readsSpanTheirNameAlone() {
        String sql =
                "\uFEFFwith /* \uD83D\uDE00 */ c as (select * from \"DB\".s.t x)\r\nselect * from c as y, table(f(1)) z";
        assertThat(nodes(Plan.Scan.class, sql)).containsExactly("\"DB\".s.t");
        assertThat(nodes(Plan.Unnest.class, sql)).containsExactly("table(f(1))");
        Plan.CteRead read = Plans.all(Plan.CteRead.class, Plans.plan(sql)).get(0);
        assertThat(read.span().start()).isEqualTo(sql.indexOf("c as y"));
        assertThat(read.cte().nameSpan().start()).isEqualTo(sql.indexOf("c as ("));
    }

    @Test
    void commentsAndGapsAreListedInOrder() {
        String sql = "select a b c, -- one\n '-- no' from t /* two */ where x and y y y // three";
        Planned planned = Plans.planned(sql);
        assertThat(planned.comments())
                .extracting(span -> text(sql, span))
                .containsExactly("-- one", "/* two */", "// three");
        assertThat(planned.gaps()).extracting(gap -> text(sql, gap.span())).containsExactly("a b c", "y y y");
        assertThat(planned.opaqueTokens()).isEqualTo(6);
        assertThat(planned.tokens()).isEqualTo(14);
    }

    private static List<String> conjuncts(String sql) {
        Plan.Filter filter = Plans.all(Plan.Filter.class, Plans.plan(sql)).get(0);
        return filter.condition().children().stream()
                .map(conjunct -> text(sql, conjunct.span()))
                .toList();
    }

    private static List<String> nodes(Class<? extends Plan> type, String sql) {
        return Plans.all(type, Plans.plan(sql)).stream()
                .map(node -> text(sql, node.span()))
                .toList();
    }

    private static String text(String sql, Span span) {
        return sql.substring(span.start(), span.end());
    }
}
