package dev.costlint.jinja;

/** What one render may use. Each is far above what real projects need. */
public final class Limits {
    /** A step is a tag, a call, a loop iteration, an item of a collection or a stretch of a string. */
    public static final int STEPS = 5_000_000;

    /** How many characters of a string one step pays for. */
    public static final int CHARACTERS_PER_STEP = 32;

    public static final int CALL_DEPTH = 200;

    /** For the output and for any string. */
    public static final int CHARACTERS = 16_000_000;

    /** For a list, tuple, dict or set. */
    public static final int ITEMS = 1_000_000;

    public static final int RANGE = 100_000;
    public static final int INTEGER_BITS = 16_384;

    /** For brackets, for blocks, and for collections inside collections. */
    public static final int NESTING = 200;

    /** For all the tags and operations that are running inside each other, through every call. */
    public static final int RUNNING_DEPTH = 10_000;

    /** For all the tags and expressions of one template together, whose parsed form is far larger than their text. */
    public static final int CODE_CHARACTERS = 4_000_000;

    /** Text in more pieces than this is mapped to one place as a whole. */
    public static final int PIECES = 1_000_000;

    private Limits() {}
}
