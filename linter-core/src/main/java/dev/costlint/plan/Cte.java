package dev.costlint.plan;

/** A common table expression. Its readers share it, and it is told apart by identity. */
public final class Cte {
    public enum Hint {
        NONE,
        MATERIALIZED,
        NOT_MATERIALIZED
    }

    private final String name;
    private final Plan plan;
    private final Hint hint;
    private final Span nameSpan;

    public Cte(String name, Plan plan, Hint hint, Span nameSpan) {
        this.name = name;
        this.plan = plan;
        this.hint = hint;
        this.nameSpan = nameSpan;
    }

    public String name() {
        return name;
    }

    public Plan plan() {
        return plan;
    }

    public Hint hint() {
        return hint;
    }

    public Span nameSpan() {
        return nameSpan;
    }
}
