package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.Verbatim;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.TimeFunctions;
import dev.costlint.analysis.term.Walks;
import dev.costlint.lint.Fix;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import dev.costlint.project.NodeId;
import dev.costlint.warehouse.DateRanges;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Period;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Rewrites a comparison of a column's day, month or year with a fixed date as a range of the bare column. */
final class RangeFix {
    private static final Map<Grain, Period> LENGTHS =
            Map.of(Grain.DAY, Period.ofDays(1), Grain.MONTH, Period.ofMonths(1), Grain.YEAR, Period.ofYears(1));
    private static final Map<String, String> MIRRORED = Map.of("=", "=", "<", ">", "<=", ">=", ">", "<", ">=", "<=");
    private static final Set<String> TRUNCATIONS = Set.of("cast", "date_trunc", "timestamp_trunc", "datetime_trunc");

    /**
     * A column cut to a grain.
     *
     * @param isYearNumber whether it gives a year's number, and not its first day
     */
    private record Cut(Expr.Column column, Grain grain, boolean isYearNumber) {
        static @Nullable Cut of(Expr expr) {
            if (!(expr instanceof Expr.Call call)) {
                return null;
            }
            List<Expr> columns = call.arguments().stream()
                    .filter(Expr.Column.class::isInstance)
                    .toList();
            Term term = Term.of(call);
            TimeFunctions.Truncation truncation = TimeFunctions.truncation(term);
            // A further argument is a time zone or a format.
            boolean isPlain = call.arguments().size() == (TRUNCATIONS.contains(call.name()) ? 2 : 1);
            if (columns.size() != 1) {
                return null;
            } else if (truncation != null && isPlain && LENGTHS.containsKey(truncation.grain())) {
                return new Cut((Expr.Column) columns.get(0), truncation.grain(), false);
            }
            return "year".equals(TimeFunctions.extractedPart(term))
                            && call.arguments().size() == (call.name().equals("year") ? 1 : 2)
                    ? new Cut((Expr.Column) columns.get(0), Grain.YEAR, true)
                    : null;
        }

        @Nullable
        LocalDate valueOf(Expr expr) {
            if (expr instanceof Expr.Call call && !isYearNumber && isDateOf(call)) {
                return valueOf(call.arguments().get(0));
            }
            String text = expr instanceof Expr.Literal literal ? literal.value() + (isYearNumber ? "-01-01" : "") : "";
            try {
                return text.matches("[12]\\d{3}-\\d\\d-\\d\\d") ? LocalDate.parse(text) : null;
            } catch (DateTimeException noSuchDay) {
                return null;
            }
        }

        private static boolean isDateOf(Expr.Call call) {
            List<Expr> arguments = call.arguments();
            return call.name().equals("cast")
                    ? arguments.get(1) instanceof Expr.Word type && type.text().equals("date")
                    : call.name().equals("date") && arguments.size() == 1;
        }

        /** Returns the first start of a period after a day. */
        LocalDate after(LocalDate day) {
            LocalDate start =
                    grain == Grain.YEAR ? day.withDayOfYear(1) : grain == Grain.MONTH ? day.withDayOfMonth(1) : day;
            return start.plus(LENGTHS.get(grain));
        }

        LocalDate onOrAfter(LocalDate day) {
            return after(day.minusDays(1));
        }
    }

    private RangeFix() {}

    static @Nullable Fix of(Condition condition, Read read, Statement statement) {
        Condition.Written written = Objects.requireNonNull(condition.written());
        Term.Col stored = condition.subject().column();
        NodeId table = read.table().node();
        Expr.Call test = conjunctAt(written.span(), statement);
        if (test == null || stored == null || table == null || !isOfOneStoredColumn(condition, statement)) {
            return null;
        }
        Verbatim text = statement.verbatim(test.span());
        String range = text == null || !text.isSelfContained() ? null : range(test, text.text(), statement);
        boolean isLayoutKey = read.table().layout().stream()
                .anyMatch(key -> key.time() && key.column().equals(stored.name()));
        return text == null || range == null
                ? null
                : new Fix.Range(text.place(), range, table, stored.name(), isLayoutKey);
    }

    /** Only a part of a WHERE that must hold can become two without brackets. */
    private static Expr.@Nullable Call conjunctAt(Span span, Statement statement) {
        return statement.all(Plan.Filter.class).stream()
                .filter(filter -> filter.clause() == Plan.Filter.Clause.WHERE)
                .flatMap(filter -> Walks.conjuncts(filter.condition()).stream())
                .filter(part -> part instanceof Expr.Call && part.span().equals(span))
                .map(Expr.Call.class::cast)
                .findFirst()
                .orElse(null);
    }

    /** Returns whether the filter reaches one table, with its column unchanged, so that the table tells its type. */
    private static boolean isOfOneStoredColumn(Condition condition, Statement statement) {
        Condition.Written written = Objects.requireNonNull(condition.written());
        long reached = statement.reads().stream()
                .filter(read -> read.applied().stream()
                        .anyMatch(other -> other.written() != null
                                && other.written().span().equals(written.span())))
                .count();
        return reached == 1
                && condition.reach() == Condition.Reach.SURE
                && shape(condition.subject()).equals(shape(written.subject()));
    }

    private static Term shape(Term term) {
        return term.replace(part -> part instanceof Term.Col ? Term.Fn.ANYTHING : null);
    }

    private static @Nullable String range(Expr.Call test, String text, Statement statement) {
        boolean isBetween = test.name().equals("between");
        if (!isBetween && !MIRRORED.containsKey(test.name())) {
            return null;
        }
        boolean isMirrored = !isBetween && Cut.of(test.arguments().get(0)) == null;
        Cut cut = Cut.of(test.arguments().get(isMirrored ? 1 : 0));
        Verbatim column = cut == null ? null : statement.verbatim(cut.column().span());
        if (cut == null || column == null) {
            return null;
        }
        LocalDate low = cut.valueOf(test.arguments().get(isMirrored ? 0 : 1));
        LocalDate high = isBetween ? cut.valueOf(test.arguments().get(2)) : low;
        if (low == null || high == null) {
            return null;
        }
        boolean isUpper = text.substring(0, 2).chars().anyMatch(Character::isUpperCase) || text.contains("DATE");
        String type = statement.warehouse().dateRanges() == DateRanges.STRINGS ? "'" : isUpper ? "DATE '" : "date '";
        Function<LocalDate, String> from = day -> column.text() + " >= " + type + day + "'";
        Function<LocalDate, String> until = day -> column.text() + " < " + type + day + "'";
        return switch (isMirrored ? Objects.requireNonNull(MIRRORED.get(test.name())) : test.name()) {
            case ">=" -> from.apply(cut.onOrAfter(low));
            case ">" -> from.apply(cut.after(low));
            case "<" -> until.apply(cut.onOrAfter(high));
            case "<=" -> until.apply(cut.after(high));
            default -> from.apply(cut.onOrAfter(low)) + (isUpper ? " AND " : " and ") + until.apply(cut.after(high));
        };
    }
}
