package dev.costlint.jinja.render;

import dev.costlint.jinja.filter.Filters;
import dev.costlint.jinja.filter.Tests;
import dev.costlint.jinja.library.Access;
import dev.costlint.jinja.library.Arithmetic;
import dev.costlint.jinja.library.Concatenation;
import dev.costlint.jinja.library.Globals;
import dev.costlint.jinja.library.Operators;
import dev.costlint.jinja.library.Slicing;
import dev.costlint.jinja.syntax.Expr;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each form of expression its value. */
final class Evaluator implements Expr.Visitor {
    private final Machine machine;

    Evaluator(Machine machine) {
        this.machine = machine;
    }

    boolean holds(Expr condition) {
        return machine.decide(machine.evaluate(condition), condition.place());
    }

    @Override
    public Object constant(Expr.Constant constant) {
        return constant.value();
    }

    @Override
    public Object name(Expr.Name name) {
        Object value = machine.scope.get(name.name());
        if (value == null) {
            value = machine.host.global(name.name(), machine.render);
        }
        if (value == null) {
            value = name.name().equals("return") ? Renderer.RETURN : Globals.find(name.name());
        }
        return value == null ? Undefined.named(name.name()) : value;
    }

    @Override
    public Object listOf(Expr.ListOf list) {
        return values(list.items());
    }

    @Override
    public Object tupleOf(Expr.TupleOf tuple) {
        return new Tuple(values(tuple.items()));
    }

    private List<Object> values(List<Expr> expressions) {
        List<Object> values = new ArrayList<>(expressions.size());
        for (int i = 0; i < expressions.size(); i++) {
            values.add(machine.evaluate(expressions.get(i)));
        }
        return values;
    }

    @Override
    public Object dictOf(Expr.DictOf literal) {
        List<Object> keysAndValues = values(literal.keysAndValues());
        Dict dict = new Dict();
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            dict.put(keysAndValues.get(i), keysAndValues.get(i + 1));
        }
        return dict;
    }

    @Override
    public Object attribute(Expr.Attribute attribute) {
        Object subject = machine.evaluate(attribute.subject());
        return absorbs(subject) ? subject : Access.attribute(subject, attribute.name());
    }

    @Override
    public Object item(Expr.Item item) {
        Object subject = machine.evaluate(item.subject());
        Object key = machine.evaluate(item.key());
        return absorbs(subject) ? subject : Access.item(subject, key);
    }

    @Override
    public Object slice(Expr.Slice slice) {
        Object subject = machine.evaluate(slice.subject());
        List<Object> bounds = values(List.of(slice.start(), slice.stop(), slice.step()));
        return absorbs(subject) ? subject : Slicing.apply(subject, bounds);
    }

    private boolean absorbs(Object subject) {
        return subject instanceof Unknown || (subject instanceof Undefined && machine.render.isLenient());
    }

    @Override
    public Object invocation(Expr.Invocation invocation) {
        Object callee = machine.evaluate(invocation.callee());
        return machine.invoke(callee, arguments(invocation, null));
    }

    Call arguments(Expr.Invocation invocation, @Nullable Callable caller) {
        return arguments(invocation.place(), null, invocation.arguments(), caller);
    }

    private Call arguments(Place place, @Nullable Object subject, Expr.Arguments written, @Nullable Callable caller) {
        int positionalCount = written.values().size() - written.names().size();
        List<Object> positional = new ArrayList<>(positionalCount + 1);
        if (subject != null) {
            positional.add(subject);
        }
        for (int i = 0; i < positionalCount; i++) {
            positional.add(machine.evaluate(written.values().get(i)));
        }
        if (written.star() != null) {
            positional.addAll(Values.items(machine.evaluate(written.star())));
        }
        if (written.names().isEmpty() && written.doubleStar() == null && caller == null) {
            return new Call(machine.render, place, positional, Map.of());
        }
        Map<String, Object> keywords = new LinkedHashMap<>();
        for (int i = 0; i < written.names().size(); i++) {
            keywords.put(
                    written.names().get(i), machine.evaluate(written.values().get(positionalCount + i)));
        }
        if (written.doubleStar() != null) {
            spread(machine.evaluate(written.doubleStar()), keywords);
        }
        if (caller != null) {
            keywords.put("caller", caller);
        }
        return new Call(machine.render, place, positional, keywords);
    }

    private static void spread(Object mapping, Map<String, Object> keywords) {
        if (mapping instanceof Unknown) {
            return;
        }
        for (Dict.Entry entry : Access.mapping(mapping).entries()) {
            if (entry.key() instanceof Unknown) {
                continue;
            } else if (!Values.isString(entry.key())) {
                throw Failure.error("keywords must be strings");
            }
            if (keywords.put(entry.key().toString(), entry.value()) != null) {
                throw Failure.error("the call has several values for the argument '" + entry.key() + "'");
            }
        }
    }

    @Override
    public Object filter(Expr.Filter filter) {
        Call call = arguments(filter.place(), machine.evaluate(filter.subject()), filter.arguments(), null);
        machine.place = filter.place();
        return Filters.apply(filter.name(), call);
    }

    @Override
    public Object test(Expr.Test test) {
        return Tests.apply(
                test.name(), arguments(test.place(), machine.evaluate(test.subject()), test.arguments(), null));
    }

    @Override
    public Object not(Expr.Not not) {
        Object operand = machine.evaluate(not.operand());
        return operand instanceof Unknown unknown ? unknown.withTruth(!unknown.truth()) : !Values.truth(operand);
    }

    @Override
    public Object signed(Expr.Signed signed) {
        return Arithmetic.signed(signed.negative(), machine.evaluate(signed.operand()));
    }

    @Override
    public Object binary(Expr.Binary binary) {
        Object left = machine.evaluate(binary.left());
        Object right = machine.evaluate(binary.right());
        machine.place = binary.place();
        return Operators.binary(binary.operator(), left, right, binary.place(), machine.frame);
    }

    @Override
    public Object concat(Expr.Concat concat) {
        List<Object> parts = values(concat.parts());
        machine.place = concat.place();
        Concatenation text = new Concatenation(concat.place(), machine.frame);
        for (Object part : parts) {
            text.add(part);
        }
        return text.build();
    }

    @Override
    public Object logical(Expr.Logical logical) {
        Object left = machine.evaluate(logical.left());
        if (Values.truth(left) == logical.isOr()) {
            return left;
        }
        Object right = machine.evaluate(logical.right());
        // An unknown on the left decides nothing where the right side settles the matter alone.
        if (left instanceof Unknown && Values.truth(right) != logical.isOr()) {
            machine.decide(left, logical.left().place());
        }
        return right;
    }

    @Override
    public Object comparison(Expr.Comparison comparison) {
        Object left = machine.evaluate(comparison.first());
        Object result = true;
        for (int i = 0; i < comparison.operators().size() && Values.truth(result); i++) {
            Object right = machine.evaluate(comparison.operands().get(i));
            result = Operators.compare(comparison.operators().get(i), left, right);
            left = right;
        }
        return result;
    }

    @Override
    public Object conditional(Expr.Conditional conditional) {
        Expr chosen = holds(conditional.test()) ? conditional.then() : conditional.otherwise();
        return chosen == null ? new Undefined("the inline 'if' was false and has no 'else'") : machine.evaluate(chosen);
    }
}
