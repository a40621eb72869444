package dev.costlint.project.context;

import dev.costlint.jinja.value.Ledger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a file uses a name that nothing defines, which tells a missing macro from a variable that was never set. */
enum Usage {
    /** As in {@code name(...)}. */
    CALLED,
    /** As in {@code name.macro(...)}. */
    QUALIFIES_CALL,
    /** As in {@code name.method(...)}, in a file that sets the name in a branch that did not run. */
    UNSET_VARIABLE,
    /** Never called, or tested with {@code is defined}, so that the file expects it to be absent. */
    OTHER;

    private static final int CHARACTERS_PER_STEP = 256;
    private static final Pattern AFTER =
            Pattern.compile("\\s*+(?:(\\()|(\\.\\s*+\\w++\\s*+\\()|is\\s++(?:not\\s++)?(?:un)?defined)");

    static Usage of(String name, String text) {
        Ledger.spend(text.length() / CHARACTERS_PER_STEP);
        Usage usage = OTHER;
        Matcher after = AFTER.matcher(text);
        for (int at = text.indexOf(name); at >= 0 && !name.isEmpty(); at = text.indexOf(name, at + name.length())) {
            boolean startsWord = at == 0 || !Character.isJavaIdentifierPart(text.charAt(at - 1));
            if (startsWord && after.region(at + name.length(), text.length()).lookingAt()) {
                if (after.group(1) == null && after.group(2) == null) {
                    return OTHER;
                }
                usage = after.group(2) != null || usage == QUALIFIES_CALL ? QUALIFIES_CALL : CALLED;
            }
        }
        return usage == QUALIFIES_CALL && text.contains("set " + name) ? UNSET_VARIABLE : usage;
    }
}
