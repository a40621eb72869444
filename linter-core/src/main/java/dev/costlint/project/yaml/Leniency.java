package dev.costlint.project.yaml;

/** Hides from SnakeYAML's scanner the characters at which it stops although dbt's loader, libyaml, does not. */
final class Leniency {
    private static final char ORDINARY = 'q';

    private Leniency() {}

    static char[] masked(String text) {
        char[] chars = text.toCharArray();
        if (text.indexOf('\t') >= 0) {
            blankTabs(chars);
        }
        // A question mark in an unquoted value in brackets, as in an address.
        for (int at = text.indexOf('?'); at >= 0; at = text.indexOf('?', at + 1)) {
            if (!marksKey(chars, at)) {
                chars[at] = ORDINARY;
            }
        }
        // JSON's escaped slash, which then keeps its backslash.
        for (int at = text.indexOf('\\'); at >= 0; at = text.indexOf('\\', at + 2)) {
            if (text.startsWith("/", at + 1)) {
                chars[at] = ORDINARY;
            }
        }
        return chars;
    }

    private static boolean marksKey(char[] chars, int questionMark) {
        int before = questionMark - 1;
        while (before >= 0 && chars[before] == ' ') {
            before--;
        }
        return (before < 0 || "\n-[{,".indexOf(chars[before]) >= 0)
                && (questionMark + 1 == chars.length || Character.isWhitespace(chars[questionMark + 1]));
    }

    /** Leaves only the tabs that start a line of a block, which is where libyaml refuses them. */
    private static void blankTabs(char[] chars) {
        char lastPrinted = '\n';
        for (int at = 0; at < chars.length; at++) {
            if (chars[at] == '\t') {
                boolean startsLine = at == 0 || chars[at - 1] == '\n';
                if (!startsLine || "[{,".indexOf(lastPrinted) >= 0 || "\n#]}".indexOf(firstOfLine(chars, at)) >= 0) {
                    chars[at] = ' ';
                }
            } else if (chars[at] > ' ') {
                lastPrinted = chars[at];
            }
        }
    }

    private static char firstOfLine(char[] chars, int start) {
        int at = start;
        while (at < chars.length && (chars[at] == ' ' || chars[at] == '\t')) {
            at++;
        }
        return at < chars.length ? chars[at] : '\n';
    }
}
