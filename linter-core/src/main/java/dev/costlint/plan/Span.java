package dev.costlint.plan;

/** A range of the rendered SQL. The end is exclusive. */
public record Span(int start, int end) {
    public static final Span NONE = new Span(0, 0);

    public boolean contains(Span other) {
        return start <= other.start && other.end <= end;
    }

    public Span to(Span other) {
        return new Span(Math.min(start, other.start), Math.max(end, other.end));
    }
}
