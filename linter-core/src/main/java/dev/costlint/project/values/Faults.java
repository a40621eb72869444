package dev.costlint.project.values;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.costlint.jinja.Frame;
import dev.costlint.jinja.TemplateException;
import dev.costlint.project.Problem;
import dev.costlint.source.Place;
import dev.costlint.source.Placeholder;
import java.util.ArrayList;
import java.util.List;

/** Turns the faults of templates into problems. */
public final class Faults {
    public static final String BUILT_IN = "builtin:";

    private static final int MAX_MESSAGE = 400;

    private Faults() {}

    /** Returns a template's own words as one short line with no placeholder. */
    public static String brief(String message) {
        return CharMatcher.whitespace()
                .trimAndCollapseFrom(Placeholder.hidden(Ascii.truncate(message, MAX_MESSAGE, "...")), ' ');
    }

    public static boolean isBuiltIn(String path) {
        return path.startsWith(BUILT_IN);
    }

    /**
     * Returns a problem at the outermost call, where the template's owner would edit.
     *
     * @param certain whether a real run would have had the same values
     */
    public static Problem problem(TemplateException fault, boolean certain) {
        List<Frame.MacroCall> calls = fault.calls();
        List<Place> places = new ArrayList<>(List.of(fault.place()));
        calls.forEach(call -> places.add(call.site()));
        Place place = places.remove(places.size() - 1);
        List<Place> related = places.stream()
                .filter(at -> !isBuiltIn(at.path()) && !at.equals(place))
                .limit(1)
                .toList();
        String cause = brief(fault.getMessage());
        boolean invalid =
                certain && !fault.touchedUnknown() && !isBuiltIn(fault.place().path());
        return switch (fault.kind()) {
            case SYNTAX ->
                new Problem(
                        Problem.Kind.INVALID,
                        place,
                        "this is not valid Jinja: " + cause,
                        "correct the template",
                        related);
            case ERROR ->
                invalid
                        ? new Problem(
                                Problem.Kind.INVALID,
                                place,
                                "this template fails: " + cause,
                                "correct the template",
                                related)
                        : new Problem(
                                Problem.Kind.GAP,
                                place,
                                "this template fails with the values at hand: " + cause,
                                "give it what a real run has, with --vars, --target or environment variables",
                                related);
            case LIMIT -> new Problem(Problem.Kind.GAP, place, cause, "look for an endless loop or recursion", related);
            case UNSUPPORTED ->
                new Problem(
                        Problem.Kind.GAP,
                        place,
                        "this Jinja is not supported: " + cause,
                        "write it another way, or report it",
                        related);
        };
    }
}
