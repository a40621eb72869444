package dev.costlint.sql.parse;

import dev.costlint.plan.Span;
import java.util.ArrayList;
import java.util.List;
import net.sf.jsqlparser.expression.BinaryExpression;
import net.sf.jsqlparser.expression.CaseExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.NotExpression;
import net.sf.jsqlparser.expression.NullValue;
import net.sf.jsqlparser.expression.SignedExpression;
import net.sf.jsqlparser.expression.WhenClause;
import net.sf.jsqlparser.expression.operators.relational.Between;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;
import net.sf.jsqlparser.expression.operators.relational.InExpression;
import net.sf.jsqlparser.expression.operators.relational.IsNullExpression;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.parser.ASTNodeAccess;
import net.sf.jsqlparser.parser.Node;
import net.sf.jsqlparser.statement.select.PlainSelect;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tokens of the parser's nodes. Only operands and calls record theirs reliably, so those of other expressions
 * are counted from them.
 */
public final class Trees {
    private Trees() {}

    /** Returns the first token of a node that records it: a FROM item, a join, or a query in brackets. */
    public static FedToken head(ASTNodeAccess node) {
        return (FedToken) node.getASTNode().jjtGetFirstToken();
    }

    public static FedToken tail(ASTNodeAccess node) {
        return (FedToken) node.getASTNode().jjtGetLastToken();
    }

    /** Returns the word SELECT, which is not the node's first token where there is a WITH. */
    public static FedToken keyword(PlainSelect select) {
        return head(select.getSelectItem(0)).previous();
    }

    public static FedToken first(Expression expression) {
        Expression leftmost = expression;
        while (leftmost instanceof BinaryExpression binary) {
            leftmost = binary.getLeftExpression();
        }
        if (leftmost instanceof NullValue) {
            return tail(leftmost);
        } else if (leftmost instanceof InExpression in) {
            return first(in.getLeftExpression());
        } else if (leftmost instanceof Between between) {
            return first(between.getLeftExpression());
        } else if (leftmost instanceof IsNullExpression isNull) {
            return first(isNull.getLeftExpression());
        } else if (leftmost.getASTNode() != null) {
            return head(leftmost);
        } else if (leftmost instanceof ExpressionList<?> list) {
            return first(list.get(0)).previous();
        } else if (leftmost instanceof CaseExpression choice) {
            return choice.getSwitchExpression() != null
                    ? first(choice.getSwitchExpression()).previous()
                    : first(choice.getWhenClauses().get(0).getWhenExpression())
                            .previous()
                            .previous();
        }
        return first(inner(leftmost)).previous();
    }

    public static FedToken last(Expression expression) {
        if (expression instanceof BinaryExpression binary) {
            return last(binary.getRightExpression());
        } else if (expression.getASTNode() != null) {
            return tail(expression);
        } else if (expression instanceof Between between) {
            return last(between.getBetweenExpressionEnd());
        } else if (expression instanceof IsNullExpression isNull) {
            FedToken afterIs = last(isNull.getLeftExpression()).following().following();
            return isNull.isNot() ? afterIs.following() : afterIs;
        } else if (expression instanceof ExpressionList<?> list) {
            return last(list.get(list.size() - 1)).following();
        } else if (expression instanceof CaseExpression choice) {
            List<WhenClause> arms = choice.getWhenClauses();
            Expression otherwise = choice.getElseExpression();
            return last(otherwise != null
                            ? otherwise
                            : arms.get(arms.size() - 1).getThenExpression())
                    .following();
        }
        return last(inner(expression));
    }

    public static Span span(Expression expression) {
        return new Span(first(expression).start(), last(expression).end());
    }

    /** Returns what a NOT or a sign applies to. An operand there has no node, and is lent one that ends with it. */
    public static Expression inner(Expression prefixed) {
        Expression inner = prefixed instanceof NotExpression not
                ? not.getExpression()
                : ((SignedExpression) prefixed).getExpression();
        if (inner.getASTNode() == null && (inner instanceof NullValue || inner instanceof SignedExpression)) {
            Node node = new Node(0);
            node.jjtSetFirstToken(head(prefixed).next);
            node.jjtSetLastToken(tail(prefixed));
            inner.setASTNode(node);
        }
        return inner;
    }

    /** Returns the items of a call's or a clause's list, for which the parser gives a lone item in brackets itself. */
    public static List<? extends Expression> items(@Nullable ExpressionList<?> list) {
        if (list == null) {
            return List.of();
        }
        return list instanceof ParenthesedExpressionList ? List.<Expression>of(list) : list;
    }

    /** Returns a list's items with each run of operands written out. */
    public static List<Expression> expanded(List<? extends Expression> items) {
        List<Expression> all = new ArrayList<>(items.size());
        for (Expression item : items) {
            all.add(item);
            if (item instanceof NullValue) {
                for (FedToken follower : tail(item).followers()) {
                    all.add(operand(follower));
                }
            }
        }
        return all;
    }

    /** Returns the note of an expression that is one operand and no more. */
    public static @Nullable Note plain(Expression expression) {
        return expression instanceof NullValue && tail(expression).suffixes().isEmpty()
                ? tail(expression).note()
                : null;
    }

    static Expression operand(FedToken token) {
        Node node = new Node(0);
        node.jjtSetFirstToken(token);
        node.jjtSetLastToken(token);
        NullValue operand = new NullValue();
        operand.setASTNode(node);
        return operand;
    }
}
