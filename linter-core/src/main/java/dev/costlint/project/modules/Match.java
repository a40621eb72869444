package dev.costlint.project.modules;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Python's {@code re.Match}. */
record Match(Regex regex, String string, MatchResult result) implements HostObject {
    private static final Pattern REFERENCE = Pattern.compile("\\\\(?:g<(\\w+)>|([1-9]\\d?)|(.))", Pattern.DOTALL);

    @Override
    public String typeName() {
        return "Match";
    }

    @Override
    public String text() {
        return "<re.Match object; span=" + Values.repr(span(0L)) + ", match=" + Values.repr(result.group()) + ">";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "string" -> string;
            case "re" -> regex;
            case "group" -> Functions.of(this::group);
            case "groups" -> Functions.of(call -> new Tuple(groups(call.get(0, "default", None.VALUE))));
            case "groupdict" -> Functions.of(call -> namedGroups(call.get(0, "default", None.VALUE)));
            case "span" -> Functions.of(call -> span(call.get(0, "group", 0L)));
            case "start", "end" ->
                Functions.of(call -> span(call.get(0, "group", 0L)).items().get(name.equals("start") ? 0 : 1));
            case "expand" -> Functions.of(call -> expand(Functions.string(call.require(0, "template"))));
            default -> null;
        };
    }

    @Override
    public @Nullable Object item(Object key) {
        return Values.isInteger(key) || regex.names().containsKey(key) ? group(number(key), None.VALUE) : null;
    }

    List<Object> groups(Object unmatched) {
        List<Object> groups = new ArrayList<>();
        for (int number = 1; number <= result.groupCount(); number++) {
            groups.add(group(number, unmatched));
        }
        return groups;
    }

    /** Returns its entry in the result of {@code findall}. */
    Object captured() {
        return result.groupCount() > 1 ? new Tuple(groups("")) : group(result.groupCount(), "");
    }

    String expand(String template) {
        Ledger.spendCharacters(template.length());
        StringBuilder expanded = new StringBuilder();
        Matcher reference = REFERENCE.matcher(template);
        while (reference.find()) {
            reference.appendReplacement(expanded, "");
            String group = reference.group(1) != null ? reference.group(1) : reference.group(2);
            if (group == null) {
                expanded.append(escaped(reference.group(3).charAt(0)));
            } else {
                expanded.append(group(number(group.matches("\\d{1,9}") ? Long.valueOf(group) : group), ""));
            }
            Ledger.spend(1);
            Ledger.checkCharacters(expanded.length());
        }
        return reference.appendTail(expanded).toString();
    }

    private static String escaped(char letter) {
        int known = "abfnrtv0\\".indexOf(letter);
        if (known < 0 && letter < 128 && Character.isLetter(letter)) {
            throw Failure.error("the replacement has a bad escape \\" + letter);
        }
        return known < 0 ? "\\" + letter : "\007\b\f\n\r\t\013\0\\".substring(known, known + 1);
    }

    private Object group(Call call) {
        List<Object> groups = new ArrayList<>();
        for (Object key : call.positional().isEmpty() ? List.<Object>of(0L) : call.positional()) {
            groups.add(group(number(key), None.VALUE));
        }
        return groups.size() == 1 ? groups.get(0) : new Tuple(groups);
    }

    private Object group(int number, Object unmatched) {
        Ledger.spendCharacters(result.end(number) - result.start(number));
        return Objects.requireNonNullElse(result.group(number), unmatched);
    }

    private Dict namedGroups(Object unmatched) {
        Dict groups = new Dict();
        regex.names().forEach((name, number) -> groups.put(name, group(number, unmatched)));
        return groups;
    }

    private Tuple span(Object key) {
        int number = number(key);
        return Tuple.of(position(result.start(number)), position(result.end(number)));
    }

    private long position(int offset) {
        Ledger.spendCharacters(offset);
        return offset < 0 ? -1 : string.codePointCount(0, offset);
    }

    private int number(Object key) {
        int number = Values.isString(key) ? regex.names().getOrDefault(key.toString(), -1) : Values.toInt(key);
        if (number < 0 || number > result.groupCount()) {
            throw Failure.error("the pattern has no group " + Values.repr(key));
        }
        return number;
    }
}
