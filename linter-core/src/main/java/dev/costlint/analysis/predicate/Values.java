package dev.costlint.analysis.predicate;

import dev.costlint.analysis.summary.Inputs;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.summary.Value.Delivery;
import dev.costlint.analysis.summary.Value.Shift;
import dev.costlint.analysis.summary.Value.Source;
import dev.costlint.analysis.term.Definitions;
import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.TimeFunctions;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.HashMap;
import java.util.Map;

/** Tells what an expression's value comes from: constants, the clock, a watermark, or the row at hand. */
public final class Values {
    /** A column of a plan, read either row by row or as the single value of a subquery. */
    private record Asked(Plan.From from, String name, boolean single) {}

    private final Inputs inputs;
    private final Definitions definitions;
    private final Slices slices;
    private final Map<Asked, Value> known = new HashMap<>();

    public Values(Inputs inputs, Definitions definitions, Slices slices) {
        this.inputs = inputs;
        this.definitions = definitions;
        this.slices = slices;
    }

    public Value of(Expr expr) {
        return of(expr, false);
    }

    /** Returns the value of a query's first column. */
    public Value ofQuery(Plan plan) {
        Plan at = plan;
        while (at instanceof Plan.Unary unary && !(at instanceof Plan.Project)) {
            at = unary.input();
        }
        if (at instanceof Plan.Union union) {
            return ofQuery(union.branches().get(0));
        }
        return at instanceof Plan.Project project && !project.items().isEmpty()
                ? ofItem(project.items().get(0).value(), project, true)
                : Value.of(Source.LOOKED_UP);
    }

    private Value of(Expr expr, boolean single) {
        if (expr instanceof Expr.Literal literal) {
            return new Value(Source.CONSTANT, Delivery.LITERAL, Grain.YEAR, Shift.NONE, literal.value());
        } else if (expr instanceof Expr.Word) {
            return Value.of(Source.CONSTANT).alignedTo(Grain.YEAR);
        } else if (expr instanceof Expr.Unknown unknown) {
            return inputs.valueOf(unknown.placeholder());
        } else if (expr instanceof Expr.Column column) {
            return ofColumn(column, single);
        } else if (expr instanceof Expr.Subquery subquery) {
            return subquery.kind() == Expr.Subquery.Kind.SCALAR
                    ? ofQuery(subquery.plan()).by(Delivery.SUBQUERY)
                    : Value.COLUMN;
        } else if (expr instanceof Expr.Aggregated call && single) {
            return ofAggregate(call);
        } else if (expr instanceof Expr.Call call) {
            return ofCall(call, single);
        } else if (expr instanceof Expr.Opaque) {
            return Value.of(Source.UNKNOWN);
        }
        return single ? Value.of(Source.LOOKED_UP) : Value.COLUMN;
    }

    private Value ofAggregate(Expr.Aggregated call) {
        if (call.arguments().isEmpty()) {
            return Value.of(Source.LOOKED_UP);
        }
        Expr argument = call.arguments().get(0);
        Value value = of(argument, true);
        if (!call.name().equals("min") || value.source() != Source.LOOKED_UP) {
            return value;
        }
        return new Value(Source.CONSTANT, value.delivery(), value.aligned(), Shift.NONE, "");
    }

    /** The earliest of all history stays where it is. The earliest of recent rows, or of other totals, moves. */
    private Value ofItem(Expr item, Plan.Project select, boolean single) {
        Value value = of(item, single);
        if (single
                && value.source() == Source.CONSTANT
                && select.input() instanceof Plan.Aggregate total
                && Walks.any(item, Expr.Aggregated.class::isInstance)) {
            if (slices.isRecent(total.input())
                    || Walks.nodes(total.input()).stream().anyMatch(Plan.Aggregate.class::isInstance)) {
                return Value.of(Source.LOOKED_UP).alignedTo(value.aligned());
            }
        }
        return value;
    }

    private Value ofCall(Expr.Call call, boolean single) {
        if (TimeFunctions.isClock(call.name())) {
            boolean isDate = call.name().equals("current_date")
                    || call.name().equals("today")
                    || call.name().equals("curdate");
            return Value.of(Source.CLOCK).alignedTo(isDate ? Grain.DAY : Grain.NONE);
        }
        Value main = Value.of(Source.CONSTANT).alignedTo(Grain.YEAR);
        Delivery delivery = Delivery.LITERAL;
        Shift shift = Shift.NONE;
        StringBuilder text = new StringBuilder();
        for (Expr argument : call.arguments()) {
            Value value = of(argument, single);
            if (value.source() == Source.COLUMN) {
                return value;
            }
            main = value.source().compareTo(main.source()) > 0 ? value : main;
            delivery = value.delivery() == Delivery.LITERAL ? delivery : value.delivery();
            shift = value.shift() == Shift.NONE ? shift : value.shift();
            text.append(text.length() < 200 ? value.text() : "");
        }
        if (main.source() == Source.CONSTANT) {
            return new Value(Source.CONSTANT, delivery, main.aligned(), Shift.NONE, text.toString());
        }
        Term.Fn fn = (Term.Fn) Term.of(call);
        if (TimeFunctions.isShift(fn.name()) && shift != Shift.BACK) {
            shift = TimeFunctions.shiftsBack(fn) ? Shift.BACK : Shift.AHEAD;
        }
        return new Value(main.source(), delivery, alignment(fn, main.aligned()), shift, "");
    }

    private static Grain alignment(Term.Fn fn, Grain inner) {
        TimeFunctions.Truncation truncation = TimeFunctions.truncation(fn);
        if (truncation != null) {
            return inner.coarser(truncation.grain());
        }
        return TimeFunctions.isShift(fn.name()) ? inner.finer(TimeFunctions.shiftUnit(fn)) : inner;
    }

    private Value ofColumn(Expr.Column column, boolean single) {
        if (column.name().equals("_dbt_max_partition")) {
            return Value.of(Source.WATERMARK).alignedTo(Grain.DAY);
        }
        if (column.from().size() != 1) {
            return single ? Value.of(Source.LOOKED_UP) : Value.COLUMN;
        }
        Asked asked = new Asked(column.from().get(0), column.name(), single);
        Value value = known.get(asked);
        if (value == null) {
            value = !single && slices.isOneRow(asked.from())
                    ? joined(ofName(asked.from().input(), asked.name(), true))
                    : ofName(asked.from().input(), asked.name(), single);
            known.put(asked, value);
        }
        return value;
    }

    private static Value joined(Value value) {
        return value.source() == Source.CONSTANT && !value.text().isEmpty() ? value : value.by(Delivery.JOIN);
    }

    private Value ofName(Plan plan, String name, boolean single) {
        if (plan instanceof Plan.Project project) {
            Expr definition = definitions.of(project, name);
            if (definition != null) {
                return ofItem(definition, project, single);
            }
        } else if (plan instanceof Plan.Unary unary) {
            return ofName(unary.input(), name, single);
        } else if (single && plan instanceof Plan.Union union) {
            return ofName(union.branches().get(0), name, true);
        } else if (single && plan instanceof Plan.Scan scan) {
            Grain grain = inputs.of(scan.table()).relation().column(name).grain();
            return Value.of(inputs.isThis(scan.table()) ? Source.WATERMARK : Source.LOOKED_UP)
                    .alignedTo(grain);
        }
        return single ? Value.of(Source.LOOKED_UP) : Value.COLUMN;
    }

    /** Returns whether an expression is made from columns that the model has already built. */
    public boolean isFromThis(Expr expr) {
        return of(expr, true).source() == Source.WATERMARK;
    }
}
