package dev.costlint.project.yaml;

import dev.costlint.project.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;

/** Builds a tree from SnakeYAML's events, with aliases and merge keys resolved. */
final class Composer {
    static final int MAX_DEPTH = 200;
    static final int MAX_ALIASED_VALUES = 1_000_000;

    /** A long scalar weighs as one value for each run of this many characters. */
    private static final int CHARS_PER_VALUE = 64;

    /** Why a file cannot be read, and where. */
    static final class Refusal extends Exception {
        private static final long serialVersionUID = 1;

        final Problem.Kind kind;
        final int offset;

        Refusal(Problem.Kind kind, int offset, String cause) {
            super(cause, null, false, false);
            this.kind = kind;
            this.offset = offset;
        }
    }

    /** An anchor's value, or null while it is still being read, how many values it expands to, and how deep. */
    private record Anchored(@Nullable Yaml value, long weight, int height) {}

    private final TextReader reader;
    private final Parser parser;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long weight;
    private long aliasedWeight;

    /** The greatest depth reached since the innermost open value began, with aliases expanded. */
    private int deepest;

    Composer(String text) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        reader = new TextReader(text);
        parser = new ParserImpl(reader, options);
    }

    Yaml document() throws Refusal {
        try {
            parser.getEvent();
            if (parser.getEvent().is(Event.ID.StreamEnd)) {
                return Yaml.absent();
            }
            Yaml root = value(parser.getEvent(), 0);
            parser.getEvent();
            Event next = parser.getEvent();
            if (!next.is(Event.ID.StreamEnd)) {
                throw invalid(next, "a second document starts here, and dbt reads only one");
            }
            return root;
        } catch (MarkedYAMLException broken) {
            int offset = broken.getProblemMark() == null
                    ? reader.getIndex()
                    : broken.getProblemMark().getIndex();
            throw new Refusal(Problem.Kind.INVALID, offset, broken.getProblem());
        } catch (YAMLException | IllegalArgumentException broken) {
            throw new Refusal(Problem.Kind.INVALID, reader.getIndex(), "this text cannot be read");
        }
    }

    private Yaml value(Event event, int depth) throws Refusal {
        if (event instanceof AliasEvent alias) {
            return aliased(alias, depth);
        }
        int outerDeepest = deepest;
        deepest = 0;
        reach(depth, event);
        String anchor = ((NodeEvent) event).getAnchor();
        if (anchor != null) {
            anchors.put(anchor, new Anchored(null, 0, 0));
        }
        long before = weight++;
        Yaml value;
        if (event instanceof ScalarEvent scalar) {
            weight += scalar.getValue().length() / CHARS_PER_VALUE;
            boolean plain = scalar.getTag() == null
                    ? scalar.isPlain()
                    : !scalar.getTag().endsWith(":str");
            value = new Yaml.Scalar(
                    scalar.getValue(), plain, start(event), event.getEndMark().getIndex());
        } else {
            value = event.is(Event.ID.SequenceStart) ? sequence(event, depth) : mapping(event, depth);
        }
        if (anchor != null) {
            anchors.put(anchor, new Anchored(value, weight - before, deepest - depth));
        }
        deepest = Math.max(deepest, outerDeepest);
        return value;
    }

    private void reach(int depth, Event event) throws Refusal {
        if (depth > MAX_DEPTH) {
            throw new Refusal(Problem.Kind.GAP, start(event), "it nests deeper than the limit of " + MAX_DEPTH);
        }
        deepest = Math.max(deepest, depth);
    }

    private Yaml aliased(AliasEvent alias, int depth) throws Refusal {
        Anchored anchored = anchors.get(alias.getAnchor());
        if (anchored == null) {
            throw invalid(alias, "the alias *" + alias.getAnchor() + " has no anchor above it");
        }
        Yaml value = anchored.value();
        if (value == null) {
            throw new Refusal(
                    Problem.Kind.GAP, start(alias), "the alias *" + alias.getAnchor() + " is inside its own anchor");
        }
        reach(depth + anchored.height(), alias);
        weight += anchored.weight();
        aliasedWeight += anchored.weight();
        if (aliasedWeight > MAX_ALIASED_VALUES) {
            throw new Refusal(
                    Problem.Kind.GAP,
                    start(alias),
                    "its aliases expand to more than the limit of " + MAX_ALIASED_VALUES + " values");
        }
        return value;
    }

    private Yaml sequence(Event opening, int depth) throws Refusal {
        List<Yaml> items = new ArrayList<>();
        Event event = parser.getEvent();
        for (; !event.is(Event.ID.SequenceEnd); event = parser.getEvent()) {
            items.add(value(event, depth + 1));
        }
        return new Yaml.Sequence(items, start(opening), event.getEndMark().getIndex());
    }

    private Yaml mapping(Event opening, int depth) throws Refusal {
        List<Yaml.Entry> entries = new ArrayList<>(4);
        Event event = parser.getEvent();
        for (; !event.is(Event.ID.MappingEnd); event = parser.getEvent()) {
            if (!(value(event, depth + 1) instanceof Yaml.Scalar key)) {
                throw invalid(event, "a key must be plain text, and a value that starts with {{ needs quotes");
            }
            Yaml value = value(parser.getEvent(), depth + 1);
            if (key.plain() && key.source().equals("<<")) {
                merge(value, entries, event);
            } else {
                entries.add(new Yaml.Entry(key, value));
            }
        }
        return new Yaml.Mapping(entries, start(opening), event.getEndMark().getIndex());
    }

    private static void merge(Yaml merged, List<Yaml.Entry> entries, Event key) throws Refusal {
        for (Yaml mapping : merged instanceof Yaml.Sequence ? merged.items() : List.of(merged)) {
            if (!(mapping instanceof Yaml.Mapping)) {
                throw invalid(key, "<< needs a mapping or a list of mappings");
            }
            entries.addAll(0, mapping.entries());
        }
    }

    private static Refusal invalid(Event event, String cause) {
        return new Refusal(Problem.Kind.INVALID, start(event), cause);
    }

    private static int start(Event event) {
        return event.getStartMark().getIndex();
    }
}
