package dev.costlint.sql.lower;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Span;
import dev.costlint.source.Placeholder;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.parse.DateParts;
import dev.costlint.sql.parse.FedToken;
import dev.costlint.sql.parse.Invocation;
import dev.costlint.sql.parse.Note;
import dev.costlint.sql.parse.Trees;
import dev.costlint.sql.parse.WindowSpec;
import dev.costlint.warehouse.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.statement.select.OrderByElement;
import org.jspecify.annotations.Nullable;

/** Lowers the function calls of one SELECT, and keeps its aggregates and windows. */
final class CallLowering {
    private static final List<String> WEEKDAYS =
            List.of("sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday");

    /** How many named windows may build on one another. It also ends a cycle of them. */
    private static final int MAX_WINDOW_CHAIN = 32;

    private record WindowKeys(List<Expr> partitionBy, List<Expr.Order> orderBy) {}

    private final Lowering lowering;
    private final ExpressionLowering expressions;
    private final Map<String, WindowSpec> namedWindows;
    private final Map<WindowSpec, WindowKeys> windowKeys = new HashMap<>();
    private final List<Expr.Over> windows = new ArrayList<>(0);
    private final List<String> parameters = new ArrayList<>(0);
    private @Nullable Span firstAggregate;
    private int aggregateUses;
    private int windowUses;
    private int aggregateDepth;
    private int windowDepth;

    CallLowering(Lowering lowering, ExpressionLowering expressions, Map<String, WindowSpec> namedWindows) {
        this.lowering = lowering;
        this.expressions = expressions;
        this.namedWindows = namedWindows;
    }

    List<Expr.Over> windows() {
        return windows;
    }

    @Nullable
    Span firstAggregate() {
        return firstAggregate;
    }

    boolean isParameter(String name) {
        return parameters.contains(name);
    }

    boolean inAggregate() {
        return aggregateDepth > 0;
    }

    boolean inWindow() {
        return windowDepth > 0;
    }

    /** Lowers a select item, and tells what it holds. */
    Aliases.Alias item(Expression expression) {
        int aggregates = aggregateUses;
        int overs = windowUses;
        Expr value = expressions.lower(expression);
        return new Aliases.Alias(value, aggregateUses > aggregates, windowUses > overs);
    }

    /** Counts what an alias brings into the item that uses it. */
    void count(Aliases.Alias alias) {
        aggregateUses += alias.aggregates() ? 1 : 0;
        windowUses += alias.windows() ? 1 : 0;
    }

    Expr lower(Invocation invocation, Span span) {
        FedToken head = invocation.name();
        String name = head.text();
        List<? extends Expression> arguments = invocation.arguments();
        if (head.note() instanceof Note.Lambda lambda) {
            return lambda(lambda, arguments, span);
        }
        Note.Call call = (Note.Call) head.note();
        if (call.window() != null) {
            return over(name, arguments, call.window(), span);
        } else if (!call.quantifier() && (call.aggregate() || Functions.isAggregate(name))) {
            aggregateDepth++;
            List<Expr> lowered = arguments(name, arguments);
            aggregateDepth--;
            noteAggregate(span);
            return new Expr.Aggregated(name, lowered, call.distinct(), span);
        }
        Placeholder placeholder = Placeholder.in(name);
        List<Expr> lowered = arguments(name, arguments);
        if (placeholder != null) {
            return new Expr.Unknown(placeholder, span);
        } else if (name.equals("exists") && lowered.size() == 1 && lowered.get(0) instanceof Expr.Subquery query) {
            return new Expr.Subquery(Expr.Subquery.Kind.EXISTS, null, query.plan(), query.outer(), span);
        }
        return new Expr.Call(name, lowered, span);
    }

    void noteAggregate(Span span) {
        aggregateUses++;
        firstAggregate = firstAggregate == null ? span : firstAggregate;
    }

    private Expr lambda(Note.Lambda lambda, List<? extends Expression> body, Span span) {
        int outer = parameters.size();
        parameters.addAll(lambda.parameters());
        List<Expr> lowered = expressions.list(body);
        parameters.subList(outer, parameters.size()).clear();
        return new Expr.Call("lambda", lowered, span);
    }

    private List<Expr> arguments(String function, List<? extends Expression> items) {
        boolean counts = function.equals("count");
        if (!counts && !Functions.takesDatePart(function)) {
            return expressions.list(items);
        }
        List<Expression> all = Trees.expanded(items);
        int part = counts ? -1 : datePart(function, all);
        List<Expr> lowered = new ArrayList<>(all.size());
        for (int index = 0; index < all.size(); index++) {
            Expression argument = all.get(index);
            if (index == part) {
                lowered.add(
                        new Expr.Word(partWord(argument), Trees.first(argument).span()));
            } else if (!counts || !(Trees.plain(argument) instanceof Note.Star)) {
                lowered.add(expressions.lower(argument));
            }
        }
        return lowered;
    }

    /** Returns the position of the argument that is a date part, or -1. Its words are good names for columns too. */
    private int datePart(String function, List<Expression> arguments) {
        int arity = Functions.arityWithDatePart(function);
        if (arguments.size() < arity) {
            return -1;
        }
        boolean first = !function.equals("last_day") && DateParts.isPart(partWord(arguments.get(0)));
        boolean last = DateParts.isPart(partWord(arguments.get(arity - 1)));
        boolean partLast = lowering.warehouse.has(Syntax.DATE_PART_LAST);
        if (first && !(last && partLast)) {
            return 0;
        }
        boolean partGiven = Trees.plain(arguments.get(0)) instanceof Note.Constant constant
                && (constant.value() instanceof Expr.Word
                        || constant.value() instanceof Expr.Unknown
                        || (constant.value() instanceof Expr.Literal literal && isLetter(literal.value())));
        return last && (partLast || !partGiven) && !function.equals("extract") ? arity - 1 : -1;
    }

    private static boolean isLetter(String text) {
        return !text.isEmpty() && Character.isLetter(text.charAt(0));
    }

    /** Returns the word that an argument is, with {@code week(monday)} as {@code week}, or else an empty string. */
    private static String partWord(Expression argument) {
        Invocation call = Invocation.plain(argument);
        if (call != null
                && call.name().text().equals("week")
                && call.arguments().size() == 1
                && WEEKDAYS.contains(partWord(call.arguments().get(0)))) {
            return "week";
        }
        return Trees.plain(argument) instanceof Note.Name name && name.parts().size() == 1 && !name.quoted()
                ? name.parts().get(0)
                : "";
    }

    private Expr over(String name, List<? extends Expression> arguments, WindowSpec written, Span span) {
        WindowSpec window = inWindow() ? written : writtenOut(written);
        windowDepth++;
        List<Expr> lowered = arguments(name, arguments);
        WindowKeys keys = windowKeys.get(window);
        if (keys == null) {
            keys = new WindowKeys(partition(window, span), order(window));
            windowKeys.put(window, keys);
        }
        windowDepth--;
        Expr.Over over = new Expr.Over(name, lowered, keys.partitionBy(), keys.orderBy(), window.sliding(), span);
        windows.add(over);
        windowUses++;
        return over;
    }

    private WindowSpec writtenOut(WindowSpec written) {
        WindowSpec window = written;
        for (int steps = 0; window.base() != null && steps < MAX_WINDOW_CHAIN; steps++) {
            WindowSpec parent = namedWindows.get(window.base());
            window = parent == null ? window : window.over(parent);
        }
        return window;
    }

    private List<Expr.Order> order(WindowSpec window) {
        List<Expr.Order> order = new ArrayList<>();
        Range keys = window.orderBy();
        if (keys != null) {
            for (OrderByElement key : lowering.parser.orderKeys(keys)) {
                order.add(new Expr.Order(expressions.lower(key.getExpression()), !key.isAsc()));
            }
        }
        return order;
    }

    /** A window whose definition is not to be seen may well be partitioned. */
    private List<Expr> partition(WindowSpec window, Span span) {
        Range keys = window.partitionBy();
        if (keys == null) {
            return window.base() == null ? List.of() : List.of(new Expr.Unknown(Placeholder.UNKNOWN, span));
        }
        List<Expr> lowered = expressions.list(keys);
        return lowered.size() == 1
                        && lowered.get(0) instanceof Expr.Call row
                        && row.name().equals("row")
                ? row.arguments()
                : lowered;
    }
}
