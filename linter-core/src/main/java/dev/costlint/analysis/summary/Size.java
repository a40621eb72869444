package dev.costlint.analysis.summary;

import com.google.common.math.LongMath;
import dev.costlint.project.NodeId;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * How many rows a relation has, and why that is thought.
 *
 * @param rows a measurement, or for {@link Basis#COUNTED} a sure upper bound
 * @param reason a sentence without its full stop
 * @param node the node whose declaration is the evidence
 */
public record Size(
        Level level,
        Basis basis,
        @Nullable Long rows,
        String reason,
        @Nullable NodeId node) {
    public enum Level {
        SMALL,
        UNKNOWN,
        LARGE
    }

    public enum Basis {
        MEASURED,
        /** Follows from the SQL alone: literal rows, a LIMIT, a total. */
        COUNTED,
        /** Made from no table, or grouped by columns with few values. */
        FEW,
        /** One row for each day, or longer unit. */
        CALENDAR,
        /** A seed, or built from seeds alone. */
        SEED,
        /** Incremental, partitioned or clustered. */
        CONFIG,
        NAME,
        /** Grouped or deduplicated, to any number of rows. */
        GROUPED,
        /** The rows of a few entities, picked by a filter. */
        PICKED,
        /** Its SQL is not known. */
        OPAQUE,
        NONE
    }

    public static Size unknown(Basis basis, String reason) {
        return new Size(Level.UNKNOWN, basis, null, reason, null);
    }

    public static Size small(Basis basis, String reason) {
        return new Size(Level.SMALL, basis, null, reason, null);
    }

    public static Size counted(long rows, String reason, Thresholds thresholds) {
        return new Size(levelOf(rows, thresholds), Basis.COUNTED, rows, reason, null);
    }

    public static Level levelOf(long rows, Thresholds thresholds) {
        return rows < thresholds.smallRows()
                ? Level.SMALL
                : rows < thresholds.largeRows() ? Level.UNKNOWN : Level.LARGE;
    }

    public boolean isSmall() {
        return level == Level.SMALL;
    }

    public boolean isLarge() {
        return level == Level.LARGE;
    }

    /** Returns whether it is neither small nor built from seeds alone. */
    public boolean mayBeMany() {
        return !isSmall() && basis != Basis.SEED;
    }

    public boolean isMeasured() {
        return basis == Basis.MEASURED;
    }

    /** Returns the sure upper bound on its rows, if there is one. */
    public @Nullable Long maxRows() {
        return basis == Basis.COUNTED ? rows : null;
    }

    public Size larger(Size other) {
        int order = level.compareTo(other.level);
        if (order == 0) {
            // An estimate outweighs a bound, which would no longer hold.
            order = Boolean.compare(other.basis == Basis.COUNTED, basis == Basis.COUNTED);
        }
        if (order == 0 && rows != null && other.rows != null) {
            order = rows.compareTo(other.rows);
        }
        return order >= 0 ? this : other;
    }

    /** Returns the size with each row repeated. */
    public Size times(long factor, Thresholds thresholds) {
        if (rows == null || factor == 1) {
            return this;
        }
        long product = LongMath.saturatedMultiply(rows, factor);
        String why = basis == Basis.COUNTED ? "it has at most " + words(product) + " rows" : reason;
        return new Size(levelOf(product, thresholds), basis, product, why, node);
    }

    /** Returns a count as people say it: 1,200 or 5.1 billion. */
    public static String words(long count) {
        String[] units = {"million", "billion", "trillion"};
        if (count < 1_000_000) {
            String digits = Long.toString(count);
            return count < 1000
                    ? digits
                    : digits.substring(0, digits.length() - 3) + "," + digits.substring(digits.length() - 3);
        }
        int unit = count < 1_000_000_000L ? 0 : count < 1_000_000_000_000L ? 1 : 2;
        BigDecimal scaled =
                BigDecimal.valueOf(count).movePointLeft(6 + 3 * unit).round(new MathContext(3));
        return scaled.stripTrailingZeros().toPlainString() + " " + units[unit];
    }
}
