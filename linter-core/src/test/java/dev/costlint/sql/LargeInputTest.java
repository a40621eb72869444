package dev.costlint.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LargeInputTest {
    @Test
    void aLongUnionIsOneNode() {
        Plan plan = Plans.plan(repeated(10_000, " union all ", index -> "select " + index + " from t"));
        assertThat(((Plan.Union) plan).branches().size()).isEqualTo(10_000);
    }

    @Test
    void aLongDisjunctionIsFlat() {
        Plan plan = Plans.plan("select 1 from t where " + repeated(10_000, " or ", index -> "a = " + index));
        assertThat(Plans.all(Plan.Filter.class, plan)
                        .get(0)
                        .condition()
                        .children()
                        .size())
                .isEqualTo(10_000);
    }

    @Test
    void longListsKeepEveryItem() {
        String rows = repeated(5_000, ", ", index -> "(" + index + ", cast('a' as text), 1 + 1)");
        Plan plan =
                Plans.plan("select 1 from (values " + rows + ") where 1 in (" + repeated(5_000, ",", i -> "-1") + ")");
        assertThat(Plans.all(Plan.Values.class, plan).get(0).rows())
                .hasSize(5_000)
                .allMatch(row -> row.size() == 3);
        assertThat(Plans.all(Plan.Filter.class, plan)
                        .get(0)
                        .condition()
                        .children()
                        .size())
                .isEqualTo(5_001);
    }

    @Test
    void columnsPassThroughManyCtes() {
        String ctes = repeated(2_000, ", ", index -> "c" + (index + 1) + " as (select * from c" + index + ")");
        assertThat(Plans.planned("with c0 as (select * from k), " + ctes + " select * from c2000")
                        .columns()
                        .names())
                .containsExactly("id", "a", "b");
    }

    @Test
    void aChainOfAliasesDoesNotDoubleForever() {
        String items = repeated(200, ", ", index -> "a" + index + " + a" + index + " as a" + (index + 1));
        Plan.Project project = (Plan.Project) Plans.plan("select a as a0, " + items + " from k");
        assertThat(project.items()).hasSize(201).allMatch(item -> size(item.value()) < 2_100);
    }

    @Test
    void doubledStarsStopBeingWrittenOut() {
        String ctes = repeated(60, ", ", index -> "c" + (index + 1) + " as (select *, * from c" + index + ")");
        Planned planned = Plans.planned("with c0 as (select 1 as a), " + ctes + " select * from c60");
        assertThat(planned.gaps()).isEmpty();
        assertThat(planned.columns().complete()).isFalse();
    }

    private static int size(Expr expr) {
        return 1 + expr.children().stream().mapToInt(LargeInputTest::size).sum();
    }

    private static String repeated(int times, String separator, IntFunction<String> part) {
        return IntStream.range(0, times).mapToObj(part).collect(joining(separator));
    }
}
