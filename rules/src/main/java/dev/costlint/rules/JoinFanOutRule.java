package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.rows.Cardinality;
import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.Walks;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Plan;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A many-to-many join, or one whose extra rows are only thrown away again. */
public final class JoinFanOutRule implements Rule {
    @Override
    public String name() {
        return "join-fan-out";
    }

    @Override
    public Set<String> supersedes() {
        return Set.of("needless-distinct");
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        for (Plan.Join join : statement.all(Plan.Join.class)) {
            Matching matching = statement.matching(join);
            boolean isPlain = matching.kind() == Matching.Kind.EQUALITY
                    && matching.equalities().size() + matching.fixed().size()
                            >= Walks.conjuncts(join.condition()).size()
                    && matching.links().size() == matching.equalities().size();
            if (!isPlain || join.kind() == Plan.Join.Kind.SEMI || join.kind() == Plan.Join.Kind.ANTI) {
                continue;
            }
            Cardinality cardinality = statement.model().cardinality(join);
            if (cardinality == Cardinality.MANY_TO_MANY) {
                checkKeys(join, matching, statement, reporter);
            } else if (cardinality == Cardinality.UNKNOWN || cardinality == Cardinality.ONE_TO_MANY) {
                checkDeduplicated(join, statement, reporter);
            }
        }
    }

    private static void checkKeys(Plan.Join join, Matching matching, Statement statement, Reporter reporter) {
        Key left = grain(statement.rows(join.left()));
        Key right = grain(statement.rows(join.right()));
        if (left == null
                || right == null
                || looksUnique(left, matching.matched(true), statement)
                || looksUnique(right, matching.matched(false), statement)) {
            return;
        }
        JoinSides sides = JoinSides.of(join, statement);
        boolean isMeasured = sides.left().isMeasured() && sides.right().isMeasured();
        if (sides.isCheap()
                || !(isMeasured || isTelling(join, left, right, matching, statement))
                || isFiltered(join.left(), statement)
                || isFiltered(join.right(), statement)) {
            return;
        }
        List<String> on = matching.equalities().stream()
                .map(link -> link.right().sql())
                .distinct()
                .toList();

        // A column may be unique although no test says so. Only measured sizes, or two grains that both go on in time,
        // settle it.
        boolean sure = (isMeasured && sides.either(Size::isLarge))
                || (sides.either(Size::isLarge)
                        && lacksTime(left, matching.matched(true), statement)
                        && lacksTime(right, matching.matched(false), statement));
        sides.describe(reporter.report(
                        Severity.warningIf(sure),
                        statement.site(join.span()),
                        "this join of " + sides.names() + " is many-to-many: neither side is known to be unique on "
                                + Words.list(on))
                .note(Words.code(sides.leftName()) + " has a row for each " + Words.list(left.names()) + "; "
                        + Words.code(sides.rightName()) + " for each " + Words.list(right.names()))
                .help("first group one side by " + Words.list(on) + ", or join on the rest of its key too"
                        + "; if one is unique on it, add a test that says so")
                .about("rows of " + sides.leftName()));
    }

    /** Returns a key that shows what one row stands for. All columns of a DISTINCT, or a row number, do not. */
    private static @Nullable Key grain(Rows rows) {
        return rows.keys().stream()
                .filter(key -> key.proof() != Key.Proof.DISTINCT
                        && key.terms().stream().allMatch(Term.Col.class::isInstance))
                .findFirst()
                .orElse(null);
    }

    /**
     * Returns whether a side is probably unique on the joined columns although its known key is another: they are its own
     * id, or they lack only the times that are added to a merge key to prune with.
     */
    private static boolean looksUnique(Key key, List<Term> matched, Statement statement) {
        boolean isOwnId = matched.stream()
                .anyMatch(term -> term instanceof Term.Col col
                        && (col.name().equals("id")
                                || col.from().stream().anyMatch(from -> namesOneOf(col.name(), Labels.of(from)))));
        return isOwnId
                || (key.proof() == Key.Proof.DECLARED
                        && key.terms().stream()
                                .allMatch(term -> matched.contains(term)
                                        || statement.model().columns().of(term).time()
                                        || statement.model().columns().of(term).constant() != null));
    }

    private static boolean namesOneOf(String column, String table) {
        String thing = ColumnNames.stem(column).replaceAll("_$", "");
        return ColumnNames.isIdentifier(column)
                && !thing.isEmpty()
                && (table.endsWith(thing) || table.endsWith(thing + "s") || table.endsWith(thing + "es"));
    }

    /**
     * Returns whether the keys leave little doubt: both sides were grouped by a time that they are not joined on, or both have an
     * id of their own and are joined on that of some third thing.
     */
    private static boolean isTelling(Plan.Join join, Key left, Key right, Matching matching, Statement statement) {
        if (left.proof().isProven() && right.proof().isProven()) {
            return lacksTime(left, matching.matched(true), statement)
                    && lacksTime(right, matching.matched(false), statement);
        }
        boolean onThird = matching.links().stream()
                .allMatch(link -> link.left() instanceof Term.Col column
                        && column.name().equals(link.right().sql())
                        && ColumnNames.isIdentifier(column.name())
                        && !ColumnNames.isMomentary(column.name()));
        return onThird
                && statement.rows(join.left()).equal().isEmpty()
                && Stream.of(left, right)
                        .allMatch(key -> key.terms().size() == 1
                                && key.terms().stream()
                                        .allMatch(term -> statement
                                                        .model()
                                                        .columns()
                                                        .of(term)
                                                        .origin()
                                                != null));
    }

    private static boolean lacksTime(Key key, List<Term> matched, Statement statement) {
        return key.proof() == Key.Proof.GROUPED
                && key.terms().stream()
                        .anyMatch(term -> !matched.contains(term)
                                && statement.model().columns().of(term).time())
                && matched.stream()
                        .noneMatch(term -> statement.model().columns().of(term).time());
    }

    /** A filter such as {@code is_current} may well leave one row for each joined value. */
    private static boolean isFiltered(Plan side, Statement statement) {
        return statement.readsUnder(side).stream()
                .filter(read -> read.role().flows())
                .flatMap(read -> read.conditions().stream())
                .anyMatch(condition -> condition.picks()
                        ? condition.value().source() != Value.Source.COLUMN
                        : condition.test() == Condition.Test.OTHER);
    }

    private static void checkDeduplicated(Plan.Join join, Statement statement, Reporter reporter) {
        Plan above = join;
        while (!(above instanceof Plan.Project)
                && statement.readers(above).size() == 1
                && (above == join || above instanceof Plan.Filter)) {
            above = statement.readers(above).get(0);
        }
        if (join.kind() != Plan.Join.Kind.INNER
                || !(above instanceof Plan.Project project)
                || !project.stars().isEmpty()
                || statement.readers(project).stream().noneMatch(Plan.Distinct.class::isInstance)) {
            return;
        }
        boolean usesRight = project.expressions().stream().anyMatch(item -> Models.uses(item, join.right()));
        JoinSides sides = JoinSides.of(join, statement);
        if (!usesRight
                && !sides.isCheap()
                && sides.right().isLarge()
                && join.left() instanceof Plan.From
                && statement.readers(join).stream()
                        .flatMap(reader -> reader.expressions().stream())
                        .noneMatch(later -> Models.uses(later, join.left()) && Models.uses(later, join.right()))) {
            sides.describe(reporter.report(
                            Severity.warningIf(sides.right().isMeasured()),
                            statement.site(join.span()),
                            "this join may repeat rows of " + Words.code(sides.leftName())
                                    + " that DISTINCT then removes")
                    .help("no column of " + Words.code(sides.rightName())
                            + " is selected, so test it with EXISTS, which repeats nothing")
                    .about("rows of " + sides.leftName()));
        }
    }
}
