package dev.costlint.jinja.render;

/** A tag whose body is called with arguments. */
abstract class Routine extends Compound {
    private static final long serialVersionUID = 1;

    final Signature signature = new Signature();

    Routine(Header header) {
        super(header);
    }
}
