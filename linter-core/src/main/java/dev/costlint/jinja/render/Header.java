package dev.costlint.jinja.render;

import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.syntax.ExpressionParser;
import dev.costlint.jinja.syntax.Tokens;
import dev.costlint.source.Place;

/** An opening tag whose code is yet to be read. */
record Header(String name, Place place, ExpressionParser code) {
    Tokens tokens() {
        return code.tokens();
    }

    TemplateException error(String message) {
        return new TemplateException(TemplateException.Kind.SYNTAX, message, place);
    }
}
