package dev.costlint.sql.lower;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Span;
import dev.costlint.sql.parse.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.operators.arithmetic.Concat;

/** Ranks a chain of operators. The grammar gives {@code ||} the rank of {@code +}, and none to the JSON operators. */
final class Arithmetic {
    private final ExpressionLowering expressions;
    private final List<Expression> operands = new ArrayList<>();
    private int next;

    private Arithmetic(ExpressionLowering expressions) {
        this.expressions = expressions;
    }

    static Expr lower(Concat chain, ExpressionLowering expressions) {
        Arithmetic arithmetic = new Arithmetic(expressions);
        Expression left = chain;
        while (left instanceof Concat link) {
            arithmetic.operands.add(link.getRightExpression());
            left = link.getLeftExpression();
        }
        arithmetic.operands.add(left);
        Collections.reverse(arithmetic.operands);
        return arithmetic.climb(0);
    }

    private Expr climb(int lowest) {
        int start = Trees.first(operands.get(next)).start();
        Expr left = expressions.lower(operands.get(next++));
        while (next < operands.size()) {
            String operator = Trees.last(operands.get(next - 1)).following().text();
            int rank = rank(operator);
            if (rank < lowest) {
                break;
            }
            Expr right = climb(rank + 1);
            Span span = new Span(start, Trees.last(operands.get(next - 1)).end());
            left = new Expr.Call(readsField(operator) ? "field" : operator, List.of(left, right), span);
        }
        return left;
    }

    private static boolean readsField(String operator) {
        return operator.equals("->") || operator.equals("->>") || operator.equals("#>") || operator.equals("#>>");
    }

    private static int rank(String operator) {
        return switch (operator) {
            case "at time zone" -> 4;
            case "^", "**" -> 3;
            case "*", "/", "%", "//", "div" -> 2;
            case "+", "-" -> 1;
            default -> 0;
        };
    }
}
