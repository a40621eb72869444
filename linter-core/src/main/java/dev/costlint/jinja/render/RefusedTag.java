package dev.costlint.jinja.render;

import dev.costlint.jinja.value.Failure;

/** A tag that would read another file, which no template may do. */
final class RefusedTag extends Statement {
    private static final long serialVersionUID = 1;

    RefusedTag(Header header) {
        super(header);
    }

    @Override
    void run(Machine machine) {
        throw Failure.unsupported("the tag '" + getName() + "' is refused: a template cannot load another file");
    }
}
