package dev.costlint.warehouse;

/** A way of testing a partition, cluster or sort key other than comparing the bare column with a constant. */
public enum Shape {
    TO_DATE("a cast to a date"),
    TRUNCATION("a truncation"),
    WEEK_TRUNCATION("a truncation to a week"),
    YEAR("the extracted year"),
    DATE_PART("an extracted date part"),
    TEXT_FUNCTION("a text function"),
    /** {@code DATE_ADD}, {@code TIMESTAMP_DIFF} and their kin. */
    DATE_ARITHMETIC("date arithmetic"),
    ARITHMETIC("arithmetic"),
    COALESCE("COALESCE"),
    FORMAT("a formatted date"),
    /** {@code FORMAT_TIMESTAMP} to a date that sorts. */
    ISO_FORMAT("a formatted date"),
    TO_TEXT("a cast to text"),
    OTHER_FUNCTION("a function"),
    /** A conversion that may be none at all, or an expression that is not known. */
    UNTOLD("a conversion"),
    INFIX_PATTERN("a pattern that starts with a wildcard"),
    OR_ACROSS_COLUMNS("an OR with another column"),
    SCALAR_SUBQUERY("a bound from a subquery"),
    IN_SUBQUERY("IN over a subquery"),
    JOINED_VALUE("a value from a join");

    private final String words;

    Shape(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
