package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.rows.UnionRows;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Term;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Plan;

/** A UNION or DISTINCT that deduplicates a large input which has, or probably has, no duplicates. */
public final class NeedlessDistinctRule implements Rule {
    /** With fewer columns it is a list of keys, which needs its deduplication. */
    private static final int WIDE = 5;

    @Override
    public String name() {
        return "needless-distinct";
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        for (Plan.Union union : statement.all(Plan.Union.class)) {
            if (union.kind() == Plan.Union.Kind.DISTINCT
                    && !statement.size(union).isSmall()) {
                checkUnion(union, statement, reporter);
            }
        }
        for (Plan.Distinct distinct : statement.all(Plan.Distinct.class)) {
            Rows input = statement.rows(distinct.input());
            Key key = input.keys().stream()
                    .filter(one -> holds(one, distinct.input(), statement))
                    .findFirst()
                    .orElse(null);
            if (key != null && !key.terms().isEmpty() && !input.size().isSmall()) {
                String name = Labels.of(distinct);
                reporter.report(
                                Severity.warningIf(input.size().isLarge()
                                        && (key.proof().isProven()
                                                || input.size().isMeasured()
                                                || key.terms().size() == 1)),
                                statement.site(distinct.span()),
                                "this DISTINCT has nothing to remove: the rows are already unique on "
                                        + Words.list(key.names()))
                        .help("remove DISTINCT")
                        .size(name, input.size())
                        .about("rows of " + name);
            }
        }
    }

    /** A test of uniqueness lets nulls repeat. */
    private static boolean holds(Key key, Plan plan, Statement statement) {
        return key.proof().isProven()
                || key.terms().stream()
                        .allMatch(term -> term instanceof Term.Col col
                                && statement
                                        .model()
                                        .columns()
                                        .of(plan, col.name())
                                        .notNull());
    }

    private static void checkUnion(Plan.Union union, Statement statement, Reporter reporter) {
        UnionRows branches = statement.model().branches(union);
        Key key = branches.disjointKey();
        String tag = branches.tag();
        boolean isWide = !union.columns().complete() || union.columns().names().size() >= WIDE;
        Size size = statement.size(union);
        if (key == null && !(isWide && (size.isLarge() || (tag != null && size.basis() == Size.Basis.NONE)))) {
            return;
        }
        String name = Labels.of(union.branches().stream()
                .filter(branch -> statement.size(branch).level() == size.level())
                .findFirst()
                .orElse(union));
        String message = key != null
                ? "this UNION has nothing to remove: the rows are already unique on " + Words.list(key.names())
                : "this UNION compares whole rows of "
                        + Words.count(union.branches().size(), "input") + " to remove duplicates";
        reporter.report(
                        Severity.warningIf(size.isLarge()
                                && tag != null
                                && (key != null
                                        || statement.readsUnder(union).stream()
                                                .anyMatch(read -> read.role() == Role.ROWS
                                                        && read.table().size().isLarge()
                                                        && !read.isBounded()))),
                        statement.site(union.operators().get(0)),
                        message)
                .note(tag == null ? null : "each branch has its own " + Words.code(tag) + ", so no two share a row")
                .help(
                        key != null
                                ? "use UNION ALL"
                                : tag != null
                                        ? "use UNION ALL, unless a branch has duplicates of its own"
                                        : "use UNION ALL where the branches cannot share a row")
                .size(name, size)
                .about("rows of " + name);
    }
}
