package dev.costlint.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ExamplesTest {
    @TestFactory
    Stream<DynamicTest> expressions() throws IOException {
        return Example.in("expressions").stream()
                .map(example -> dynamicTest(example.sql(), () -> {
                    Expr expr = Planner.expression(Plans.withPlaceholders(example.sql()), example.warehouse());
                    assertThat(expr == null ? "null" : Outline.of(expr)).isEqualTo(example.expected());
                }));
    }

    @TestFactory
    Stream<DynamicTest> queries() throws IOException {
        List<Example> examples = new ArrayList<>();
        for (String file : Example.QUERY_FILES) {
            examples.addAll(Example.in(file));
        }
        return examples.stream()
                .map(example -> dynamicTest(example.sql(), () -> {
                    Planned planned = Plans.planned(example.sql(), example.warehouse());
                    assertThat(outline(planned)).isEqualTo(Plans.withPlaceholders(example.expected()));
                    assertThat(planned.opaqueTokens() == 0)
                            .isEqualTo(planned.gaps().isEmpty());
                }));
    }

    private static String outline(Planned planned) {
        Plan plan = planned.plan();
        String gap =
                planned.gaps().isEmpty() ? "" : " ! " + planned.gaps().get(0).cause();
        return (plan == null ? "null" : Outline.of(plan)) + gap;
    }
}
