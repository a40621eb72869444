package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.parse.Grammar.Production;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.statement.select.OrderByElement;
import net.sf.jsqlparser.statement.select.Select;
import org.jspecify.annotations.Nullable;

/** Parses ranges of one text. It always gives a tree: what cannot be parsed is in it as {@link Note.Unread}. */
public final class Parser {
    private final Tokens tokens;
    private final Warehouse warehouse;
    private final Grammar grammar = new Grammar();

    public Parser(Tokens tokens, Warehouse warehouse) {
        this.tokens = tokens;
        this.warehouse = warehouse;
    }

    public Select query(Range range) {
        return (Select) parse(Production.QUERY, range);
    }

    /** Parses a list with commas. One of its items may stand for several: see {@link FedToken#followers}. */
    public List<Expression> expressions(Range range) {
        return range.isEmpty() ? List.of() : listOf(Expression.class, parse(Production.EXPRESSIONS, range));
    }

    public List<OrderByElement> orderKeys(Range range) {
        return range.isEmpty() ? List.of() : listOf(OrderByElement.class, parse(Production.ORDER_BY, range));
    }

    private Object parse(Production production, Range range) {
        Object tree = attempt(production, range, false);
        if (tree == null) {
            tree = attempt(production, range, true);
        }
        return tree != null ? tree : unread(production, range);
    }

    private @Nullable Object attempt(Production production, Range range, boolean repairing) {
        Feed feed = new Feed(tokens, grammar, repairing);
        ExpressionRewrite expressions = new ExpressionRewrite(tokens, warehouse, feed);
        switch (production) {
            case QUERY -> new QueryRewrite(tokens, warehouse, feed, expressions).query(range);
            case ORDER_BY -> expressions.orderBy(range.from(), range);
            case EXPRESSION, EXPRESSIONS -> expressions.list(range);
        }
        FedToken operand = feed.loneOperand();
        return operand != null ? List.of(Trees.operand(operand)) : feed.parse(production);
    }

    private Object unread(Production production, Range range) {
        Feed feed = new Feed(tokens, grammar, false);
        if (production == Production.QUERY) {
            feed.standInQuery(new Note.Unread(range), range);
        } else {
            if (production == Production.ORDER_BY) {
                feed.add(Role.ORDER, range.from());
                feed.add(Role.BY, range.from());
            }
            feed.operand(new Note.Unread(range), range.from(), range.to());
        }
        return Objects.requireNonNull(feed.parse(production));
    }

    private static <T> List<T> listOf(Class<T> type, Object list) {
        List<T> typed = new ArrayList<>();
        for (Object element : (List<?>) list) {
            typed.add(type.cast(element));
        }
        return typed;
    }
}
