package dev.costlint.project.files;

import com.google.common.base.Splitter;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayList;
import java.util.List;

/** The patterns of a {@code .dbtignore}, which are those of a {@code .gitignore}. */
final class IgnoreFile {
    private record Rule(Pattern paths, boolean negated) {}

    private final List<Rule> rules = new ArrayList<>();

    IgnoreFile(String text) {
        for (String line : Splitter.on('\n').trimResults().omitEmptyStrings().split(text)) {
            if (!line.startsWith("#")) {
                add(line);
            }
        }
    }

    private void add(String line) {
        boolean negated = line.startsWith("!");
        try {
            rules.add(new Rule(Pattern.compile(regex(negated ? line.substring(1) : line)), negated));
        } catch (PatternSyntaxException malformed) {
            // As in git, a malformed pattern matches nothing.
        }
    }

    boolean isEmpty() {
        return rules.isEmpty();
    }

    /** Returns whether a file, by its path from the package's root, is ignored. The last rule that matches decides. */
    boolean ignores(String path) {
        for (int i = rules.size() - 1; i >= 0; i--) {
            if (rules.get(i).paths().matches(path)) {
                return !rules.get(i).negated();
            }
        }
        return false;
    }

    private static String regex(String pattern) {
        boolean folder = pattern.endsWith("/");
        String glob = folder ? pattern.substring(0, pattern.length() - 1) : pattern;
        StringBuilder regex = new StringBuilder(glob.contains("/") ? "" : "(.*/)?");
        int at = glob.startsWith("/") ? 1 : 0;
        while (at < glob.length()) {
            char c = glob.charAt(at);
            int close = c == '[' ? glob.indexOf(']', at + 2) : -1;
            int length = 1;
            if (glob.startsWith("**/", at)) {
                regex.append("(.*/)?");
                length = 3;
            } else if (c == '*' || c == '?') {
                regex.append(c == '*' ? "[^/]*" : "[^/]");
            } else if (close > 0) {
                regex.append(glob.substring(at, close + 1).replace("[!", "[^"));
                length = close + 1 - at;
            } else {
                length = c == '\\' && at + 1 < glob.length() ? 2 : 1;
                regex.append(Pattern.quote(glob.substring(at + length - 1, at + length)));
            }
            at += length;
        }
        return regex.append(folder ? "/.*" : "(/.*)?").toString();
    }
}
