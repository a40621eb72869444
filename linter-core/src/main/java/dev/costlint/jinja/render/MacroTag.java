package dev.costlint.jinja.render;

import dev.costlint.jinja.syntax.Tokens;

/** {@code macro}, and the blocks that dbt treats as macros: {@code test}, {@code materialization} and {@code docs}. */
final class MacroTag extends Routine {
    private static final long serialVersionUID = 1;

    final String macroName;

    MacroTag(Header header) {
        super(header);
        Tokens tokens = header.tokens();
        macroName = tokens.expectName();
        if (header.name().equals("materialization")) {
            while (tokens.skip(",")) {
                tokens.expectName();
                if (tokens.skip("=")) {
                    header.code().expression();
                }
            }
        } else if (!header.name().equals("docs")) {
            signature.parse(header);
        }
        tokens.expectBlockStart();
    }

    @Override
    void run(Machine machine) {
        if (getName().equals("macro")) {
            machine.scope.set(macroName, new Macro(this, machine.scope));
        }
    }
}
