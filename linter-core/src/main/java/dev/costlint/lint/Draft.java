package dev.costlint.lint;

import dev.costlint.analysis.Site;
import dev.costlint.analysis.summary.Size;
import dev.costlint.project.NodeId;
import dev.costlint.source.Place;
import dev.costlint.source.Placeholder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A finding that a rule is still describing. It is reported as it stands when the rule returns. */
public final class Draft {
    private final Site site;
    private final Severity severity;
    private final String message;
    private final List<Finding.Related> related = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Map<String, Object> details = new LinkedHashMap<>();
    private final Set<String> about = new TreeSet<>();
    private @Nullable NodeId model;
    private Finding.@Nullable Sized size;
    private @Nullable Fix fix;
    private String help = "";
    private String label = "";

    Draft(Site site, Severity severity, String message, @Nullable NodeId model) {
        this.site = site;
        this.severity = severity;
        this.message = message;
        this.model = model;
    }

    /** Says what to do. */
    public Draft help(String text) {
        help = text;
        return this;
    }

    public Draft label(String text) {
        label = text;
        return this;
    }

    /** Adds a fact, where there is one. */
    public Draft note(@Nullable String text) {
        if (text != null) {
            notes.add(text);
        }
        return this;
    }

    /** Names the input whose size the severity rests on. */
    public Draft size(String input, Size its) {
        size = new Finding.Sized(input, its);
        return this;
    }

    public Draft related(Place place, String text) {
        related.add(new Finding.Related(place, text));
        return this;
    }

    /** Adds a related place: the text in a macro where there is one. */
    public Draft related(Site other, String text) {
        return related(Objects.requireNonNullElse(other.inMacro(), other.place()), text);
    }

    public Draft scans(long count) {
        return detail("scans", count);
    }

    public Draft rowMultiplier(long factor) {
        return detail("rowMultiplier", factor);
    }

    /** Adds a field to the JSON report. A {@link Place} is written as its path. */
    public Draft detail(String field, Object value) {
        details.put(field, value);
        return this;
    }

    /** Names what it is about. Baselines store a hash of this, so a change to it makes their findings new. */
    public Draft about(String subject) {
        about.add(subject);
        return this;
    }

    /** Offers a fix, where there is one. */
    public Draft fix(@Nullable Fix offered) {
        fix = offered;
        return this;
    }

    /** Gives a finding about the project to one model. */
    public Draft of(NodeId owner) {
        model = owner;
        return this;
    }

    Finding finish(String rule, Severity limit) {
        return new Finding(
                rule,
                severity.atMost(limit),
                Placeholder.hidden(message),
                Placeholder.hidden(help),
                model,
                site,
                label,
                List.copyOf(related),
                size,
                List.copyOf(notes),
                details,
                about,
                fix);
    }
}
