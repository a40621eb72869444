package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.summary.Factor;
import dev.costlint.analysis.summary.Size;
import dev.costlint.lint.Draft;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Known factors that compound past the limit, or a large input repeated for every day. */
public final class RowMultiplierRule implements Rule {
    @Override
    public String name() {
        return "row-multiplier";
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        Set<Span> told = new HashSet<>();
        List<Plan> nodes = statement.all(Plan.class);
        // From the top, so that a chain is told once, where it is longest.
        for (int at = nodes.size() - 1; at >= 0; at--) {
            Plan node = nodes.get(at);
            if (node instanceof Plan.Join || node instanceof Plan.Union) {
                checkChain(node, told, statement, reporter);
            }
            if (node instanceof Plan.Join join && statement.matching(join).kind() == Matching.Kind.PRODUCT) {
                checkCalendar(join, statement, reporter);
            }
        }
    }

    private static void checkChain(Plan node, Set<Span> told, Statement statement, Reporter reporter) {
        List<Factor> factors = statement.rows(node).factors();
        long product = Factor.product(factors);
        Span last = factors.isEmpty() ? null : factors.get(factors.size() - 1).span();
        if (last == null || product < statement.thresholds().rowMultiplier() || !told.add(last)) {
            return;
        }
        factors.stream().map(Factor::span).filter(Objects::nonNull).forEach(told::add);
        Plan main = node;
        while (main instanceof Plan.Join || main instanceof Plan.Union) {
            main = main.inputs().stream()
                    .max(Comparator.comparing(input -> statement.size(input).level()))
                    .orElseThrow();
        }
        Size size = statement.size(main);
        if (!size.isLarge() && size.basis() != Size.Basis.NONE) {
            return;
        }
        String chain = factors.stream().map(Factor::words).collect(Collectors.joining(" x "));
        Read source = Models.largest(statement, statement.readsUnder(main));
        String name = source == null ? Labels.of(main) : source.table().label();
        // UNPIVOT drops nulls, and wide tables are mostly null.
        boolean isSparse = factors.stream().allMatch(factor -> factor.what().equals(Factor.UNPIVOTED));
        Draft finding = reporter.report(
                        Severity.warningIf(size.isLarge() && (size.isMeasured() || !isSparse)),
                        statement.site(last),
                        "each row of " + Words.code(name) + " becomes up to " + Size.words(product) + " rows here")
                .label(chain)
                .help("aggregate or filter before multiplying, or keep the repeated values in an array or in columns")
                .rowMultiplier(product)
                .size(name, size)
                .about(name);
        statement.readsUnder(main).forEach(read -> finding.about(read.table().label()));
    }

    private static void checkCalendar(Plan.Join join, Statement statement, Reporter reporter) {
        JoinSides sides = JoinSides.of(join, statement);
        boolean leftIsCalendar = sides.left().basis() == Size.Basis.CALENDAR;
        Rows calendar = statement.rows(leftIsCalendar ? join.left() : join.right());
        Size other = leftIsCalendar ? sides.right() : sides.left();
        if (calendar.size().basis() == Size.Basis.CALENDAR
                && !calendar.recent()
                && !sides.hasOneRow()
                && (other.isLarge() || other.basis() == Size.Basis.NONE)
                && sides.picks().isEmpty()
                && !(isGrouped(join, statement) && !other.isLarge())) {
            String message = "each row of " + Words.code(leftIsCalendar ? sides.rightName() : sides.leftName())
                    + " is repeated for every date of "
                    + Words.code(leftIsCalendar ? sides.leftName() : sides.rightName());
            sides.describe(
                    reporter.report(Severity.of(other), statement.site(join.span()), message)
                            .help(
                                    "join each row only to the dates between its own start and end, and limit the calendar to the period that is needed"));
        }
    }

    private static boolean isGrouped(Plan.Join join, Statement statement) {
        return Labels.firstInputs(Models.selectAbove(join, statement)).stream()
                .takeWhile(node -> node != join)
                .anyMatch(Plan.Aggregate.class::isInstance);
    }
}
