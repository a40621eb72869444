package dev.costlint.project.modules;

import com.google.common.base.Ascii;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A compiled pattern of Python's {@code re}, and that module's functions.
 *
 * @param names the number of each named group
 */
record Regex(String source, Pattern pattern, Map<String, Integer> names) implements HostObject {
    private static final int MAX_LENGTH = 20_000;

    static void checkLength(String source) {
        if (source.length() > MAX_LENGTH) {
            throw Failure.limit("a pattern", MAX_LENGTH, "characters");
        }
        Ledger.spend(source.length());
    }

    static @Nullable Object moduleMember(String name) {
        return switch (name) {
            case "I", "IGNORECASE", "M", "MULTILINE", "U", "UNICODE", "A", "ASCII", "S", "X" -> flag(name.charAt(0));
            case "DOTALL" -> flag('S');
            case "VERBOSE" -> flag('X');
            case "NOFLAG" -> 0L;
            case "escape" ->
                Functions.of(call -> Functions.string(call.require(0, "pattern"))
                        .replaceAll("[()\\[\\]{}?*+\\-|^$\\\\.&~#\\s]", "\\\\$0"));
            case "compile" -> Functions.of(call -> compile(call, 1));
            case "match", "search", "fullmatch", "findall", "finditer" -> function(name, 2);
            case "split" -> function(name, 3);
            case "sub", "subn" -> function(name, 4);
            default -> null;
        };
    }

    private static long flag(char letter) {
        return 1L << RegexSyntax.FLAG_LETTERS.indexOf(Ascii.toLowerCase(letter));
    }

    private static Regex compile(Call call, int flagsPosition) {
        Object pattern = call.require(0, "pattern");
        return pattern instanceof Regex compiled
                ? compiled
                : RegexSyntax.compile(Functions.string(pattern), Functions.integer(call, flagsPosition, "flags", 0));
    }

    /** A function of the module is the pattern's method, with the pattern before its arguments and flags after. */
    private static Callable function(String name, int flagsPosition) {
        return Functions.of(call -> {
            List<Object> all = call.positional();
            List<Object> rest = all.subList(Math.min(1, all.size()), Math.min(flagsPosition, all.size()));
            return compile(call, flagsPosition).run(name, call.with(rest, call.keywords()));
        });
    }

    @Override
    public String typeName() {
        return "Pattern";
    }

    @Override
    public String text() {
        return "re.compile(" + Values.repr(source) + ")";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "pattern" -> source;
            case "groups" -> (long) pattern.matcher("").groupCount();
            case "match", "search", "fullmatch", "findall", "finditer", "split", "sub", "subn" ->
                Functions.of(call -> run(name, call));
            default -> null;
        };
    }

    private Object run(String method, Call call) {
        String text = Functions.string(call.require(method.startsWith("sub") ? 1 : 0, "string"));
        Matcher matcher = pattern.matcher(new MeteredText(text)).useTransparentBounds(true);
        try {
            return switch (method) {
                case "sub" -> substitute(call, text, matcher).items().get(0);
                case "subn" -> substitute(call, text, matcher);
                case "split" -> split(text, matches(text, matcher, Functions.integer(call, 1, "maxsplit", 0)));
                default -> search(method, text, within(call, text, matcher));
            };
        } catch (StackOverflowError tooDeep) {
            // Java recurses once for each repetition of a group, and Python does not.
            throw Failure.unsupported("the regular expression '" + source + "' repeats a group too often");
        }
    }

    private static Matcher within(Call call, String text, Matcher matcher) {
        int length = text.codePointCount(0, text.length());
        int end = Math.max(0, Math.min(length, Functions.integer(call, 2, "endpos", length)));
        int start = Math.max(0, Math.min(end, Functions.integer(call, 1, "pos", 0)));
        return matcher.region(text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end));
    }

    private Object search(String method, String text, Matcher matcher) {
        if (method.startsWith("find")) {
            List<Object> found = new ArrayList<>();
            for (Match match : matches(text, matcher, 0)) {
                found.add(method.equals("findall") ? match.captured() : match);
            }
            return found;
        }
        boolean isFound = switch (method) {
            case "match" -> matcher.lookingAt();
            case "fullmatch" -> matcher.matches();
            default -> matcher.find();
        };
        return isFound ? new Match(this, text, matcher.toMatchResult()) : None.VALUE;
    }

    private List<Match> matches(String text, Matcher matcher, int limit) {
        List<Match> matches = new ArrayList<>();
        while ((limit == 0 || matches.size() < limit) && matcher.find()) {
            matches.add(new Match(this, text, matcher.toMatchResult()));
            Ledger.spend(1L + matcher.groupCount());
            Ledger.checkItems(matches.size());
        }
        return matches;
    }

    private Tuple substitute(Call call, String text, Matcher matcher) {
        Object replacement = call.require(0, "repl");
        List<Match> matches = matches(text, matcher, Functions.integer(call, 2, "count", 0));
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Match match : matches) {
            result.append(text, copied, match.result().start());
            result.append(
                    replacement instanceof Callable
                            ? Values.str(call.render().call(replacement, call.place(), List.of(match), Map.of()))
                            : match.expand(Functions.string(replacement)));
            copied = match.result().end();
            Ledger.checkCharacters(result.length());
        }
        return Tuple.of(result.append(text, copied, text.length()).toString(), (long) matches.size());
    }

    private static List<Object> split(String text, List<Match> matches) {
        List<Object> parts = new ArrayList<>();
        int copied = 0;
        for (Match match : matches) {
            parts.add(text.substring(copied, match.result().start()));
            parts.addAll(match.groups(None.VALUE));
            copied = match.result().end();
        }
        parts.add(text.substring(copied));
        return parts;
    }
}
