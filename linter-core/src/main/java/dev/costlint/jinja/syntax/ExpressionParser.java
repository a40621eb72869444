package dev.costlint.jinja.syntax;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.None;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Jinja2's grammar of expressions, from the loosest operator to the tightest. */
public final class ExpressionParser {
    /** The name by which the filters of a block read its text. No template can spell it. */
    public static final String BLOCK_TEXT = "<block>";

    private final Source source;
    private final Tokens tokens;
    private final Consumer<String> onName;
    private int depth;

    /** Reads the code of a tag or expression, and tells of each name that it uses. */
    public ExpressionParser(Source source, Markup markup, Consumer<String> onName) {
        this.source = source;
        this.tokens = new Tokens(source, markup);
        this.onName = onName;
    }

    public Tokens tokens() {
        return tokens;
    }

    /** Reads an expression, or several with commas between them as a tuple. */
    public Expr tuple() {
        return tuple(true);
    }

    /** Reads a tuple that an {@code if} ends, as in the tags {@code if} and {@code for}. */
    public Expr tupleBeforeIf() {
        return tuple(false);
    }

    private Expr tuple(boolean conditional) {
        int start = tokens.start();
        Expr first = conditional ? expression() : or();
        if (!tokens.is(",")) {
            return first;
        }
        List<Expr> items = new ArrayList<>(List.of(first));
        while (tokens.skip(",") && !tokens.isEnd() && !tokens.is(")")) {
            items.add(conditional ? expression() : or());
        }
        return new Expr.TupleOf(tokens.since(start), items);
    }

    /** Reads what is assigned to: a name, a tuple of targets or, where allowed, an attribute of a namespace. */
    public Expr target(boolean allowAttribute) {
        int start = tokens.start();
        List<Expr> items = new ArrayList<>();
        do {
            items.add(singleTarget(allowAttribute));
            if (items.size() == 1 && !tokens.is(",")) {
                return items.get(0);
            }
        } while (tokens.skip(",") && !tokens.is(")"));
        return new Expr.TupleOf(tokens.since(start), items);
    }

    private Expr singleTarget(boolean allowAttribute) {
        int start = tokens.start();
        if (tokens.skip("(")) {
            Expr inner = target(false);
            tokens.expect(")");
            return inner;
        }
        if (constant(tokens.word()) != null) {
            throw tokens.error("cannot assign to '" + tokens.word() + "'");
        }
        String name = tokens.expectName();
        Expr target = new Expr.Name(tokens.since(start), name);
        if (allowAttribute && tokens.skip(".")) {
            String attribute = tokens.expectName();
            return new Expr.Attribute(tokens.since(start), target, attribute);
        }
        return target;
    }

    /** Reads filters with bars between them, to be applied to {@link #BLOCK_TEXT}. */
    public Expr blockFilters() {
        int start = tokens.start();
        Expr filtered = new Expr.Name(tokens.since(start), BLOCK_TEXT);
        do {
            filtered = filter(start, filtered);
        } while (tokens.skip("|"));
        return filtered;
    }

    public Expr expression() {
        int start = tokens.start();
        Expr result = or();
        while (tokens.skip("if")) {
            Expr test = or();
            descend();
            Expr otherwise = tokens.skip("else") ? expression() : null;
            depth--;
            result = new Expr.Conditional(tokens.since(start), test, result, otherwise);
        }
        return result;
    }

    /** Counts the recursion that needs no brackets, whose nesting {@link Delimiters} has checked. */
    private void descend() {
        if (++depth > Limits.NESTING) {
            throw source.tooDeep("expressions", tokens.start(), tokens.start() + 1);
        }
    }

    private Expr or() {
        int start = tokens.start();
        Expr left = and();
        while (tokens.skip("or")) {
            Expr right = and();
            left = new Expr.Logical(tokens.since(start), true, left, right);
        }
        return left;
    }

    private Expr and() {
        int start = tokens.start();
        Expr left = not();
        while (tokens.skip("and")) {
            Expr right = not();
            left = new Expr.Logical(tokens.since(start), false, left, right);
        }
        return left;
    }

    private Expr not() {
        int start = tokens.start();
        if (!tokens.skip("not")) {
            return comparison();
        }
        descend();
        Expr operand = not();
        depth--;
        return new Expr.Not(tokens.since(start), operand);
    }

    private Expr comparison() {
        int start = tokens.start();
        Expr first = binary(1);
        String operator = comparator();
        if (operator == null) {
            return first;
        }
        List<String> operators = new ArrayList<>(1);
        List<Expr> operands = new ArrayList<>(1);
        for (; operator != null; operator = comparator()) {
            operators.add(operator);
            operands.add(binary(1));
        }
        return new Expr.Comparison(tokens.since(start), first, operators, operands);
    }

    private @Nullable String comparator() {
        String operator = switch (tokens.word()) {
            case "==", "!=", "<", "<=", ">", ">=", "in" -> tokens.word();
            case "not" -> tokens.isFollowedBy("in") && tokens.skip("not") ? "not in" : null;
            default -> null;
        };
        if (operator != null) {
            tokens.advance();
        }
        return operator;
    }

    private Expr binary(int loosest) {
        int start = tokens.start();
        Expr left = filters(start, unary());
        for (int level = precedence(); level >= loosest; level = precedence()) {
            String operator = tokens.word();
            List<Expr> operands = new ArrayList<>(List.of(left));
            do {
                tokens.advance();
                operands.add(binary(level + 1));
            } while (operator.equals("~") && tokens.is("~"));
            left = operator.equals("~")
                    ? new Expr.Concat(tokens.since(start), operands)
                    : new Expr.Binary(tokens.since(start), operator, left, operands.get(1));
        }
        return left;
    }

    private int precedence() {
        return switch (tokens.word()) {
            case "+", "-" -> 1;
            case "~" -> 2;
            case "*", "/", "//", "%" -> 3;
            case "**" -> 4;
            default -> 0;
        };
    }

    private Expr unary() {
        int start = tokens.start();
        boolean negative = tokens.skip("-");
        if (!negative && !tokens.skip("+")) {
            return postfix(start, primary());
        }
        descend();
        Expr operand = unary();
        depth--;
        return new Expr.Signed(tokens.since(start), negative, operand);
    }

    private Expr filters(int start, Expr subject) {
        Expr result = subject;
        while (true) {
            if (tokens.skip("|")) {
                result = filter(start, result);
            } else if (tokens.skip("is")) {
                result = test(start, result);
            } else if (tokens.is("(")) {
                result = invocation(start, result);
            } else {
                return result;
            }
        }
    }

    private Expr filter(int start, Expr subject) {
        String name = dottedName();
        Expr.Arguments arguments = tokens.is("(") ? arguments() : Expr.Arguments.NONE;
        return new Expr.Filter(tokens.since(start), subject, name, arguments);
    }

    private Expr test(int start, Expr subject) {
        boolean negated = tokens.skip("not");
        String name = dottedName();
        Expr.Arguments arguments = Expr.Arguments.NONE;
        if (tokens.is("(")) {
            arguments = arguments();
        } else if (tokens.is("is")) {
            throw tokens.error("tests cannot be chained with 'is'");
        } else if (startsBareArgument()) {
            arguments = new Expr.Arguments(List.of(postfix(tokens.start(), primary())), List.of(), null, null);
        }
        Expr test = new Expr.Test(tokens.since(start), subject, name, arguments);
        return negated ? new Expr.Not(test.place(), test) : test;
    }

    private boolean startsBareArgument() {
        return tokens.kind() == Tokens.Kind.OPERATOR
                ? tokens.is("[") || tokens.is("{")
                : !tokens.isEnd() && !tokens.is("else") && !tokens.is("or") && !tokens.is("and");
    }

    private String dottedName() {
        StringJoiner name = new StringJoiner(".");
        do {
            name.add(tokens.expectName());
        } while (tokens.skip("."));
        return name.toString();
    }

    private Expr postfix(int start, Expr subject) {
        Expr result = subject;
        while (true) {
            if (tokens.skip(".")) {
                result = member(start, result);
            } else if (tokens.skip("[")) {
                result = subscript(start, result);
            } else if (tokens.is("(")) {
                result = invocation(start, result);
            } else {
                return result;
            }
        }
    }

    private Expr member(int start, Expr subject) {
        if (tokens.kind() == Tokens.Kind.NUMBER) {
            Expr index = primary();
            return new Expr.Item(tokens.since(start), subject, index);
        }
        String name = tokens.expectName();
        return new Expr.Attribute(tokens.since(start), subject, name);
    }

    private Expr subscript(int start, Expr subject) {
        Expr first = tokens.is(":") || tokens.is("]") ? bound() : tuple();
        if (!tokens.skip(":")) {
            tokens.expect("]");
            return new Expr.Item(tokens.since(start), subject, first);
        }
        Expr stop = bound();
        tokens.skip(":");
        Expr step = bound();
        tokens.expect("]");
        return new Expr.Slice(tokens.since(start), subject, first, stop, step);
    }

    private Expr bound() {
        return tokens.is(":") || tokens.is("]")
                ? new Expr.Constant(tokens.since(tokens.start()), None.VALUE)
                : expression();
    }

    private Expr invocation(int start, Expr callee) {
        Expr.Arguments arguments = arguments();
        return new Expr.Invocation(tokens.since(start), callee, arguments);
    }

    private Expr.Arguments arguments() {
        List<Expr> values = new ArrayList<>();
        List<String> names = new ArrayList<>();
        Expr star = null;
        Expr doubleStar = null;
        tokens.expect("(");
        for (boolean first = true; hasItem(")", first); first = false) {
            if (doubleStar == null && tokens.skip("**")) {
                doubleStar = expression();
            } else if (doubleStar == null && star == null && tokens.skip("*")) {
                star = expression();
            } else if (doubleStar == null && tokens.isKeyword()) {
                names.add(tokens.expectName());
                tokens.expect("=");
                values.add(expression());
            } else if (doubleStar == null && star == null && names.isEmpty()) {
                values.add(expression());
            } else {
                throw tokens.error("this argument cannot follow a keyword argument, '*' or '**'");
            }
        }
        return new Expr.Arguments(values, names, star, doubleStar);
    }

    /** Passes the comma before an item, or else the closing bracket. */
    private boolean hasItem(String closing, boolean first) {
        if (!first && !tokens.is(closing) && !tokens.skip(",")) {
            throw tokens.unexpected("',' or '" + closing + "'");
        }
        return !tokens.skip(closing);
    }

    private Expr primary() {
        int start = tokens.start();
        if (tokens.kind() == Tokens.Kind.NAME) {
            String name = tokens.expectName();
            Object constant = constant(name);
            onName.accept(name);
            return constant == null
                    ? new Expr.Name(tokens.since(start), name)
                    : new Expr.Constant(tokens.since(start), constant);
        } else if (tokens.kind() == Tokens.Kind.STRING || tokens.kind() == Tokens.Kind.NUMBER) {
            Object value = literal();
            return new Expr.Constant(tokens.since(start), value);
        } else if (tokens.skip("(")) {
            Expr inner = tokens.is(")") ? new Expr.TupleOf(tokens.since(start), List.of()) : tuple();
            tokens.expect(")");
            return inner;
        } else if (tokens.is("[") || tokens.is("{")) {
            return collection(start, tokens.is("{"));
        }
        throw tokens.unexpected("an expression");
    }

    private Object literal() {
        Object first = tokens.value();
        tokens.advance();
        if (!(first instanceof String string) || tokens.kind() != Tokens.Kind.STRING) {
            return first;
        }
        StringBuilder adjacent = new StringBuilder(string);
        for (; tokens.kind() == Tokens.Kind.STRING; tokens.advance()) {
            adjacent.append(tokens.value());
        }
        return adjacent.toString();
    }

    private Expr collection(int start, boolean dict) {
        tokens.advance();
        List<Expr> items = new ArrayList<>();
        while (hasItem(dict ? "}" : "]", items.isEmpty())) {
            items.add(expression());
            if (dict) {
                tokens.expect(":");
                items.add(expression());
            }
        }
        return dict ? new Expr.DictOf(tokens.since(start), items) : new Expr.ListOf(tokens.since(start), items);
    }

    private static @Nullable Object constant(String name) {
        return switch (name) {
            case "true", "True" -> true;
            case "false", "False" -> false;
            case "none", "None" -> None.VALUE;
            default -> null;
        };
    }
}
