package dev.costlint.analysis.term;

import dev.costlint.plan.Expr;
import dev.costlint.source.Placeholder;
import java.util.List;

/** Writes a term for people to read. */
final class TermText {
    private TermText() {}

    static String of(Term term) {
        if (term instanceof Term.Col col) {
            return Placeholder.hidden(col.name());
        } else if (term instanceof Term.Word word) {
            return word.text();
        } else if (term instanceof Term.Const constant) {
            return constant.type() == Expr.Literal.Type.STRING ? "'" + constant.value() + "'" : constant.value();
        }
        Term.Fn fn = (Term.Fn) term;
        List<String> parts = fn.arguments().stream().map(TermText::of).toList();
        if (fn.name().startsWith("?")) {
            return "...";
        } else if (fn.is("cast", 2)) {
            return "cast(" + parts.get(0) + " as " + parts.get(1) + ")";
        } else if (fn.is("extract", 2)) {
            return "extract(" + parts.get(0) + " from " + parts.get(1) + ")";
        } else if (fn.is("interval", 2)) {
            return "interval " + parts.get(0) + " " + parts.get(1);
        } else if (fn.is("field", 2)) {
            return parts.get(0) + "[" + parts.get(1) + "]";
        } else if (parts.size() > 1 && isInfix(fn.name())) {
            return String.join(" " + fn.name() + " ", parts);
        }
        return parts.isEmpty() && fn.name().startsWith("current_")
                ? fn.name()
                : fn.name() + "(" + String.join(", ", parts) + ")";
    }

    private static boolean isInfix(String name) {
        return !Character.isLetter(name.charAt(0))
                || List.of("and", "or", "like", "at time zone").contains(name);
    }
}
