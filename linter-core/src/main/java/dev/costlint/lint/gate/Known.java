package dev.costlint.lint.gate;

import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Fingerprint;
import dev.costlint.lint.Severity;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a finding to know it again.
 *
 * @param owner as in {@link Diagnostic#owner}
 * @param counts its scans and row multiplier, where it has them
 * @param relation the relation that it says was left behind
 */
record Known(
        String owner,
        String rule,
        Fingerprint fingerprint,
        Severity severity,
        Map<Count, Long> counts,
        @Nullable String relation) {
    /** A number that a finding can be worse by. */
    enum Count {
        SCANS("scans", "previousScans", " scans"),
        ROWS("rowMultiplier", "previousRowMultiplier", " times the rows");

        final String field;
        final String previousField;
        final String unit;

        Count(String field, String previousField, String unit) {
            this.field = field;
            this.previousField = previousField;
            this.unit = unit;
        }
    }

    static Known of(Diagnostic diagnostic) {
        Finding finding = diagnostic.finding();
        Map<Count, Long> counts = new EnumMap<>(Count.class);
        for (Count count : Count.values()) {
            if (finding.details().get(count.field) instanceof Number number) {
                counts.put(count, number.longValue());
            }
        }
        String relation = finding.details().get(Finding.RELATION) instanceof String name ? name : null;
        return new Known(
                diagnostic.owner(), finding.rule(), diagnostic.fingerprint(), finding.severity(), counts, relation);
    }

    boolean isWorseThan(Known earlier) {
        return severity.compareTo(earlier.severity) > 0 || !risenSince(earlier).isEmpty();
    }

    private List<Count> risenSince(Known earlier) {
        return counts.keySet().stream()
                .filter(count -> count(count) > earlier.count(count))
                .toList();
    }

    private long count(Count count) {
        return counts.getOrDefault(count, 1L);
    }

    /** Returns its finding, which now says how it is worse than an earlier one. */
    Diagnostic worsened(Diagnostic diagnostic, Known earlier) {
        StringJoiner words = new StringJoiner("; ", " (", ")");
        Map<String, Object> details = new LinkedHashMap<>();
        for (Count count : risenSince(earlier)) {
            words.add(count(count) + count.unit + ", was " + earlier.count(count));
            details.put(count.previousField, earlier.count(count));
        }
        if (severity.compareTo(earlier.severity) > 0) {
            words.add(severity.word() + ", was " + earlier.severity.word());
            details.put("previousSeverity", earlier.severity.word());
        }
        return diagnostic.with(diagnostic.finding().adding(words.toString(), details));
    }
}
