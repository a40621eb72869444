package dev.costlint.lint;

import dev.costlint.analysis.summary.Size;
import java.util.Locale;

/** From the least severe. */
public enum Severity {
    /** Worth knowing, where the evidence is short of a warning. */
    INFO,
    /** Something that the model's owner would want to fix. */
    WARNING,
    /** Data that is certainly wrong, or a build that dbt would refuse. */
    ERROR;

    /** Returns the severity of a pattern that costs on a large input. */
    public static Severity of(Size size) {
        return warningIf(size.isLarge());
    }

    public static Severity warningIf(boolean sure) {
        return sure ? WARNING : INFO;
    }

    public Severity atMost(Severity limit) {
        return compareTo(limit) <= 0 ? this : limit;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
