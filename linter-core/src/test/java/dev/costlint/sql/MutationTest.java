package dev.costlint.sql;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Damaged SQL gets gaps with real causes and spans inside the text. */
class MutationTest {
    private static final List<String> INSERTIONS = Splitter.on(' ')
            .splitToList(
                    "PH , () (+) * . : :: - not as case when end interval over select from join on using union with"
                            + " order by group values table lateral in is null [] {} -> => limit 1 'a' all pivot for ;");

    @Test
    void damagedQueriesAreStillPlannedSoundly() throws IOException {
        List<Example> examples = new ArrayList<>();
        for (String file : Example.QUERY_FILES) {
            examples.addAll(Example.in(file));
        }
        Random random = new Random(1);
        for (int round = 0; round < 5_000; round++) {
            Example example = examples.get(random.nextInt(examples.size()));
            String sql = Plans.withPlaceholders(damaged(example.sql(), random));
            Planned planned = Plans.planned(sql, example.warehouse());
            assertThat(planned.gaps()).as(sql).noneMatch(gap -> gap.cause().contains("Exception"));
            assertThat(planned.opaqueTokens()).as(sql).isBetween(0, planned.tokens());
            assertThat(spans(planned))
                    .as(sql)
                    .allMatch(span -> span.start() <= span.end() && new Span(0, sql.length()).contains(span));
        }
    }

    private static String damaged(String sql, Random random) {
        List<String> words = new ArrayList<>(Splitter.on(' ').splitToList(sql));
        for (int edits = 1 + random.nextInt(3); edits > 0 && !words.isEmpty(); edits--) {
            int at = random.nextInt(words.size());
            if (random.nextBoolean()) {
                words.remove(at);
            } else {
                words.add(at, INSERTIONS.get(random.nextInt(INSERTIONS.size())));
            }
        }
        return String.join(" ", words);
    }

    private static List<Span> spans(Planned planned) {
        List<Span> spans = new ArrayList<>();
        planned.gaps().forEach(gap -> spans.add(gap.span()));
        Plan plan = planned.plan();
        if (plan != null) {
            Plans.all(Plan.class, plan).forEach(node -> spans.add(node.span()));
            Plans.all(Expr.class, plan).forEach(expr -> spans.add(expr.span()));
        }
        return spans;
    }
}
