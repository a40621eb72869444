package dev.costlint.jinja.render;

import dev.costlint.jinja.syntax.Expr;
import dev.costlint.jinja.syntax.Tokens;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Undefined;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parameters of a macro or call block, and how arguments are bound to them. */
final class Signature {
    private record Parameter(String name, @Nullable Expr fallback) {}

    private final List<Parameter> parameters = new ArrayList<>();
    private boolean usesCaller;
    private boolean usesVarargs;
    private boolean usesKwargs;

    void parse(Header header) {
        Tokens tokens = header.tokens();
        tokens.expect("(");
        Set<String> names = new HashSet<>();
        boolean afterDefault = false;
        while (!tokens.skip(")")) {
            if (!parameters.isEmpty()) {
                tokens.expect(",");
            }
            String name = tokens.expectName();
            Expr fallback = tokens.skip("=") ? header.code().expression() : null;
            if (fallback == null && afterDefault) {
                throw header.error("the parameter '" + name + "' has no default but follows one that has");
            }
            if (!names.add(name)) {
                throw header.error("the parameter '" + name + "' is repeated");
            }
            afterDefault = fallback != null;
            parameters.add(new Parameter(name, fallback));
        }
    }

    void noteUse(String name) {
        boolean special = !names().contains(name);
        usesCaller |= special && name.equals("caller");
        usesVarargs |= special && name.equals("varargs");
        usesKwargs |= special && name.equals("kwargs");
    }

    List<String> names() {
        return parameters.stream().map(Parameter::name).toList();
    }

    void bind(String macro, Call call, Scope scope, Machine machine) {
        List<Object> positional = call.positional();
        Map<String, Object> unbound =
                call.keywords().isEmpty() ? Collections.emptyMap() : new LinkedHashMap<>(call.keywords());
        List<Parameter> missing = new ArrayList<>();
        machine.ledger.charge(parameters.size());
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Object value = i < positional.size() ? positional.get(i) : unbound.remove(parameter.name());
            if (value == null) {
                missing.add(parameter);
                value = new Undefined("the parameter '" + parameter.name() + "' was not provided");
            }
            scope.set(parameter.name(), value);
        }
        bindSurplus(
                macro,
                positional.subList(Math.min(parameters.size(), positional.size()), positional.size()),
                unbound,
                scope);
        for (Parameter parameter : missing) {
            if (parameter.fallback() != null) {
                scope.set(parameter.name(), machine.evaluate(parameter.fallback(), scope));
            }
        }
    }

    private void bindSurplus(String macro, List<Object> positional, Map<String, Object> keywords, Scope scope) {
        if (usesCaller) {
            scope.set(
                    "caller",
                    Objects.requireNonNullElse(keywords.remove("caller"), new Undefined("no caller is defined")));
        }
        if (usesKwargs) {
            scope.set("kwargs", Dict.of(keywords));
        } else if (!keywords.isEmpty()) {
            throw Failure.error("macro '" + macro + "' takes no keyword argument '"
                    + keywords.keySet().iterator().next() + "'");
        }
        if (usesVarargs) {
            scope.set("varargs", new Tuple(List.copyOf(positional)));
        } else if (!positional.isEmpty()) {
            throw Failure.error("macro '" + macro + "' takes not more than " + parameters.size() + " argument(s)");
        }
    }
}
