package dev.costlint.jinja.render;

import dev.costlint.jinja.syntax.Expr;
import dev.costlint.jinja.syntax.Tokens;
import java.util.ArrayList;
import java.util.List;

/** A body in a scope of its own: {@code with}, which may set names there, {@code block} and {@code raw}. */
final class WithTag extends Compound {
    private static final long serialVersionUID = 1;

    private record Binding(Expr target, Expr value) {}

    private final List<Binding> bindings = new ArrayList<>();

    WithTag(Header header) {
        super(header);
        Tokens tokens = header.tokens();
        if (header.name().equals("block")) {
            tokens.expectName();
            tokens.skip("scoped");
            tokens.expectBlockStart();
        }
        while (header.name().equals("with") && !tokens.isEnd()) {
            if (!bindings.isEmpty()) {
                tokens.expect(",");
            }
            Expr target = header.code().target(false);
            tokens.expect("=");
            bindings.add(new Binding(target, header.code().expression()));
        }
        tokens.expectEnd();
    }

    @Override
    void run(Machine machine) {
        Scope scope = machine.scope.inner();
        for (Binding binding : bindings) {
            scope.assign(binding.target(), machine.evaluate(binding.value()));
        }
        machine.run(body(), scope, machine.frame);
    }
}
