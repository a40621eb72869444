package dev.costlint.jinja.render;

import dev.costlint.jinja.library.Namespace;
import dev.costlint.jinja.syntax.Expr;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that a template has set, with those of the scopes around it. */
final class Scope {
    /** The file whose code runs here. */
    final String path;

    final @Nullable Macro macro;
    private final @Nullable Scope outer;
    private final Map<String, Object> values = new HashMap<>();

    Scope(String path, @Nullable Macro macro, @Nullable Scope outer) {
        this.path = path;
        this.macro = macro;
        this.outer = outer;
    }

    Scope inner() {
        return new Scope(path, macro, this);
    }

    @Nullable
    Object get(String name) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            Object value = scope.values.get(name);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    void set(String name, Object value) {
        values.put(name, value);
    }

    void assign(Expr target, Object value) {
        if (target instanceof Expr.Name name) {
            set(name.name(), value);
        } else if (target instanceof Expr.TupleOf tuple) {
            unpack(tuple.items(), value);
        } else if (target instanceof Expr.Attribute attribute
                && attribute.subject() instanceof Expr.Name owner
                && get(owner.name()) instanceof Namespace namespace) {
            namespace.set(attribute.name(), value);
        } else {
            throw Failure.error("only an attribute of a namespace can be assigned");
        }
    }

    private void unpack(List<Expr> targets, Object value) {
        List<Object> items =
                value instanceof Unknown ? Collections.nCopies(targets.size(), value) : Values.items(value);
        if (items.size() != targets.size()) {
            throw Failure.error("cannot unpack " + items.size() + " values into " + targets.size() + " names");
        }
        for (int i = 0; i < targets.size(); i++) {
            assign(targets.get(i), items.get(i));
        }
    }
}
