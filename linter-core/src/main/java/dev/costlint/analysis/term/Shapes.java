package dev.costlint.analysis.term;

import dev.costlint.warehouse.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Sorts the functions around a filtered column into the shapes by which warehouses prune. */
public final class Shapes {
    private static final Set<String> TEXT_FUNCTIONS = Set.of("lower", "upper", "substr", "substring", "left", "trim");
    private static final Set<String> FORMATS = Set.of(
            "to_char", "to_varchar", "format_date", "format_datetime", "format_timestamp", "date_format", "strftime");
    private static final Set<String> ISO_FORMATS = Set.of("%F", "%Y-%m-%d", "%Y%m%d");
    private static final Set<String> DATE_ARITHMETIC = Set.of(
            "date_add", "date_sub", "date_diff", "timestamp_add", "timestamp_sub", "timestamp_diff", "datetime_diff");
    private static final Set<String> OTHER_ARITHMETIC =
            Set.of("dateadd", "datediff", "timestampadd", "timestampdiff", "+", "-");
    private static final Set<String> TEXT_TYPES = Set.of("string", "text", "varchar", "char");

    private Shapes() {}

    /** Returns the shape of each function between the term's top and the inner term, outermost first. */
    public static List<Shape> around(Term inner, Term term) {
        List<Shape> shapes = new ArrayList<>();
        Term at = term;
        while (!at.equals(inner) && at instanceof Term.Fn fn) {
            shapes.add(of(fn));
            at = fn.arguments().stream()
                    .filter(argument -> argument.any(inner::equals))
                    .findFirst()
                    .orElse(inner);
        }
        return shapes;
    }

    private static Shape of(Term.Fn fn) {
        TimeFunctions.Truncation truncation = TimeFunctions.truncation(fn);
        String part = TimeFunctions.extractedPart(fn);
        String name = fn.name();
        if (truncation != null) {
            if (!name.contains("trunc")) {
                return Shape.TO_DATE;
            } else if (name.equals("datetime_trunc")) {
                return Shape.OTHER_FUNCTION;
            }
            return truncation.grain() == Grain.WEEK ? Shape.WEEK_TRUNCATION : Shape.TRUNCATION;
        } else if (part != null) {
            return part.equals("year") ? Shape.YEAR : part.equals("date") ? Shape.TO_DATE : Shape.DATE_PART;
        } else if (fn.is("cast", 2)
                && TEXT_TYPES.contains(TimeFunctions.wordOf(fn.arguments().get(1)))) {
            return Shape.TO_TEXT;
        } else if (fn.is("cast", 2) || TimeFunctions.converted(fn) != null || fn.kind() != Term.Fn.Kind.SCALAR) {
            return Shape.UNTOLD;
        } else if (FORMATS.contains(name)) {
            boolean iso = name.equals("format_timestamp")
                    && fn.any(term -> term instanceof Term.Const format && ISO_FORMATS.contains(format.value()));
            return iso ? Shape.ISO_FORMAT : Shape.FORMAT;
        } else if (TEXT_FUNCTIONS.contains(name)) {
            return Shape.TEXT_FUNCTION;
        } else if (DATE_ARITHMETIC.contains(name)) {
            return Shape.DATE_ARITHMETIC;
        } else if (OTHER_ARITHMETIC.contains(name)) {
            return Shape.ARITHMETIC;
        }
        return List.of("coalesce", "ifnull", "nvl").contains(name) ? Shape.COALESCE : Shape.OTHER_FUNCTION;
    }
}
