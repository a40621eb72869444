package dev.costlint.lint.editor;

import dev.costlint.project.NodeId;
import dev.costlint.project.passes.Names;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A {@code ref} or {@code source} with literal arguments, found in the text so that it need not run: it may be in a
 * macro, a test, YAML or Python.
 *
 * @param names its quoted arguments, the last of which is the model's or table's
 * @param namePlace that last one, inside its quotes
 */
record NodeCall(
        Place place,
        boolean isSource,
        List<String> names,
        Place namePlace,
        @Nullable String version) {
    private static final Pattern CALL = Pattern.compile("(?<![\\w$])(ref|source)\\s*+\\(([^()]{1,1000}+)\\)");
    private static final Pattern ARGUMENT = Pattern.compile(
            "\\G\\s*+(?:(\\w++)\\s*+=\\s*+)?(?:(\\\\?['\"])([^'\"\\\\]*+)\\2|([\\d.]++))\\s*+(?:,\\s*+|\\z)");

    static List<NodeCall> in(SourceFile file) {
        return CALL.matcher(file.text())
                .results()
                .map(call -> read(file, call))
                .filter(Objects::nonNull)
                .toList();
    }

    private static @Nullable NodeCall read(SourceFile file, MatchResult call) {
        Matcher argument = ARGUMENT.matcher(file.text()).region(call.start(2), call.end(2));
        List<String> names = new ArrayList<>();
        Place last = null;
        String version = null;
        int end = call.start(2);
        while (argument.find()) {
            end = argument.end();
            if ("v".equals(argument.group(1)) || "version".equals(argument.group(1))) {
                version = argument.group(3) != null ? argument.group(3) : argument.group(4);
            } else if (argument.group(3) != null) {
                names.add("source_name".equals(argument.group(1)) ? 0 : names.size(), argument.group(3));
                last = new Place(file.path(), argument.start(3), argument.end(3));
            }
        }
        boolean isSource = call.group(1).equals("source");
        return last == null || end < call.end(2) || names.size() > 2 || (isSource && names.size() < 2)
                ? null
                : new NodeCall(new Place(file.path(), call.start(), call.end()), isSource, names, last, version);
    }

    @Nullable
    NodeId target(Names project) {
        String name = names.get(names.size() - 1);
        return isSource
                ? project.source(names.get(0), name)
                : project.ref(names.size() == 2 ? names.get(0) : null, name, version);
    }
}
