package dev.costlint.jinja.render;

import dev.costlint.jinja.syntax.Expr;
import java.util.ArrayList;
import java.util.List;

/** {@code if}, with its {@code elif} and {@code else} sections. */
final class IfTag extends Compound {
    private static final long serialVersionUID = 1;

    private final List<Expr> conditions = new ArrayList<>(1);
    private boolean hasElse;

    IfTag(Header header) {
        super(header);
        conditions.add(header.code().tupleBeforeIf());
        header.tokens().expectBlockStart();
    }

    @Override
    boolean divide(Header divider) {
        if (hasElse) {
            return false;
        }
        hasElse = divider.name().equals("else");
        if (!hasElse) {
            conditions.add(divider.code().tupleBeforeIf());
        }
        divider.tokens().expectBlockStart();
        return true;
    }

    @Override
    void run(Machine machine) {
        int taken = 0;
        while (taken < conditions.size() && !machine.evaluator.holds(conditions.get(taken))) {
            taken++;
        }
        if (taken < sections().size()) {
            sections().get(taken).run(machine);
        }
    }
}
