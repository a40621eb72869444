package dev.costlint.jinja.render;

import java.util.List;

/** A tag with a body and a closing tag. It changes only while its template is being parsed. */
abstract class Compound extends Statement {
    private static final long serialVersionUID = 1;

    private List<Body> sections = List.of();

    Compound(Header header) {
        super(header);
    }

    /** Reads an {@code elif} or {@code else} that starts a new section, and returns whether one may stand there. */
    boolean divide(Header divider) {
        return false;
    }

    final void enclose(List<Body> bodies) {
        sections = List.copyOf(bodies);
    }

    final List<Body> sections() {
        return sections;
    }

    final Body body() {
        return sections.get(0);
    }

    @Override
    public final String getEndTagName() {
        return "end" + getName();
    }
}
