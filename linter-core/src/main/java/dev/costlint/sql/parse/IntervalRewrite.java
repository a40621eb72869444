package dev.costlint.sql.parse;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Span;
import dev.costlint.source.Placeholder;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.Tokens.Kind;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes each spelling of an interval as a call of its amount and its unit. */
final class IntervalRewrite {
    private static final Pattern TERM =
            Pattern.compile("[\\s,]*+([-+]?+\\s*+(?:[\\d.]++|costlint_\\w++))\\s*+([a-z]++)?+[\\s,]*+");

    /** An amount longer than this is not looked through for its unit, which keeps the search linear. */
    private static final int MAX_AMOUNT_TOKENS = 64;

    private final Tokens tokens;
    private final Feed feed;
    private final ExpressionRewrite expressions;

    IntervalRewrite(Tokens tokens, Feed feed, ExpressionRewrite expressions) {
        this.tokens = tokens;
        this.feed = feed;
        this.expressions = expressions;
    }

    /** Writes the interval whose keyword is at an index, and returns its end: that index, where it is a name instead. */
    int interval(int keyword, int to) {
        int amount = keyword + 1;
        if (amount >= to) {
            return keyword;
        }
        if (tokens.kind(amount) == Kind.STRING && !isUnit(amount + 1, to, false) && !tokens.is(amount + 1, "||")) {
            return feed.constant(ofString(amount, null, tokens.span(keyword, amount + 1)), keyword, amount + 1);
        }
        int unit = findUnit(amount, to);
        if (unit < 0) {
            boolean valued = tokens.kind(amount) == Kind.NUMBER || tokens.kind(amount) == Kind.STRING;
            return valued || tokens.isHole(amount)
                    ? feed.constant(ofString(amount, null, tokens.span(keyword, amount + 1)), keyword, amount + 1)
                    : keyword;
        }
        int end = term(keyword, amount, unit);
        // Spark lists several terms after one keyword.
        while (isPlainAmount(end) && isUnit(afterSign(end) + 1, to, false)) {
            feed.add(Role.ARITHMETIC, "+", null, end, end);
            end = term(end, end, afterSign(end) + 1);
        }
        return end;
    }

    private int term(int start, int amount, int unit) {
        int end = afterPrecision(unit + 1);
        if (tokens.is(end, "to") && DateParts.unit(tokens.key(end + 1)) != null) {
            end = afterPrecision(end + 2);
        }
        Expr word = unitWord(unit);
        if (tokens.kind(amount) == Kind.STRING && unit == amount + 1) {
            return feed.constant(ofString(amount, word, tokens.span(start, end)), start, end);
        }
        int list = feed.openCall("interval", Note.Call.PLAIN, start);
        expressions.item(list, amount, unit);
        feed.constantItem(list, word, unit, unit + 1);
        return feed.closeCall(list, end);
    }

    private int afterPrecision(int index) {
        return tokens.is(index, "(") ? tokens.after(index) : index;
    }

    private int findUnit(int amount, int to) {
        if (!Words.startsOperand(tokens, amount) && afterSign(amount) == amount) {
            return -1;
        }
        int index = tokens.after(amount);
        for (int seen = 0; index < to && seen < MAX_AMOUNT_TOKENS; seen++, index = tokens.after(index)) {
            if (Words.endsOperand(tokens, index - 1) && isUnit(index, to, true)) {
                return index;
            } else if (tokens.is(index, ",") || tokens.is(index, "interval") || tokens.is(index, "as")) {
                break;
            }
        }
        return -1;
    }

    /** A short spelling after a string is more likely an alias: {@code interval '1 day' d}. */
    private boolean isUnit(int index, int to, boolean anySpelling) {
        if (index >= to) {
            return false;
        }
        String unit = DateParts.unit(tokens.key(index));
        if (unit == null) {
            return tokens.isHole(index)
                    && (anySpelling || !tokens.text(index - 1).contains(" "));
        }
        return anySpelling || tokens.key(index).startsWith(unit);
    }

    private boolean isPlainAmount(int index) {
        Kind kind = tokens.kind(afterSign(index));
        return kind == Kind.NUMBER || kind == Kind.STRING;
    }

    private int afterSign(int index) {
        return tokens.is(index, "-") || tokens.is(index, "+") ? index + 1 : index;
    }

    private Expr unitWord(int index) {
        String unit = DateParts.unit(tokens.key(index));
        return unit != null ? new Expr.Word(unit, tokens.span(index, index + 1)) : Types.word(tokens, index, index + 1);
    }

    /** Reads {@code '1 day 2 hours'} as a sum of intervals. A string that is not of that form is cast. */
    private Expr ofString(int index, @Nullable Expr unit, Span span) {
        String text = tokens.text(index).toLowerCase(Locale.ROOT);
        Span inner = tokens.span(index, index + 1);
        if (unit != null && isDigits(text)) {
            return new Expr.Call("interval", List.of(amount(text, inner), unit), span);
        }
        Matcher term = TERM.matcher(text);
        Expr sum = null;
        int read = 0;
        while (term.region(read, text.length()).lookingAt()) {
            String named = term.group(2) == null ? null : DateParts.unit(term.group(2));
            Expr word = named != null ? new Expr.Word(named, inner) : unit;
            if (word == null || (named == null && (read > 0 || term.end() < text.length()))) {
                break;
            }
            Expr next = new Expr.Call("interval", List.of(amount(term.group(1), inner), word), span);
            sum = sum == null ? next : new Expr.Call("+", List.of(sum, next), span);
            read = term.end();
        }
        if (sum != null && read == text.length()) {
            return sum;
        }
        Expr value = Constants.literal(tokens, index, index + 1);
        return unit != null
                ? new Expr.Call("interval", List.of(value, unit), span)
                : new Expr.Call("cast", List.of(value, new Expr.Word("interval", span)), span);
    }

    private static Expr amount(String text, Span span) {
        Placeholder placeholder = Placeholder.in(text);
        return placeholder != null
                ? new Expr.Unknown(placeholder, span)
                : new Expr.Literal(
                        Expr.Literal.Type.NUMBER, text.replace(" ", "").replace("+", ""), span);
    }

    private static boolean isDigits(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (!Character.isDigit(text.charAt(index))) {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
