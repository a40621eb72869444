package dev.costlint.project.context;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Rendered;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Guess;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.project.Compiled;
import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import dev.costlint.project.RelationName;
import dev.costlint.project.config.ConfigEntry;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.nodes.Reference;
import dev.costlint.project.relations.Relation;
import dev.costlint.project.values.Faults;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one render did beside writing its text. */
public final class Trail {
    private final List<ConfigEntry> configCalls = new ArrayList<>();
    private final Map<Reference, Declared.Mention> mentions = new LinkedHashMap<>();
    private final Map<NodeId, RelationName> relations = new LinkedHashMap<>();
    private final List<Rendered> queries = new ArrayList<>();
    private final Set<Compiled.Guess> guesses = new LinkedHashSet<>();
    private final Map<Place, Problem> problems = new LinkedHashMap<>();

    /** For each built-in macro's block, the first call in the project's own files that led to it. */
    private final Map<Place, Place> builtInCalls = new HashMap<>();

    private int certainQueries;

    public List<ConfigEntry> configCalls() {
        return List.copyOf(configCalls);
    }

    public List<Declared.Mention> mentions() {
        return List.copyOf(mentions.values());
    }

    public Map<NodeId, RelationName> relations() {
        return Collections.unmodifiableMap(relations);
    }

    public List<Rendered> queries() {
        return List.copyOf(queries);
    }

    public List<Problem> problems() {
        return List.copyOf(problems.values());
    }

    /** Adds a problem, unless its place has one. */
    public void add(Problem problem) {
        problems.putIfAbsent(problem.place(), problem);
    }

    void add(ConfigEntry entry) {
        configCalls.add(entry);
    }

    void add(Declared.Mention mention) {
        mentions.putIfAbsent(mention.reference(), mention);
    }

    void add(Compiled.Guess guess) {
        guesses.add(guess);
    }

    /** Adds a query and returns its index. */
    public int addQuery(Rendered query) {
        queries.add(query);
        return queries.size() - 1;
    }

    /** Notes that the queries so far run whatever the unknowns turn out to be. */
    void settleQueries() {
        certainQueries = queries.size();
    }

    public int certainQueries() {
        return certainQueries;
    }

    void gave(Relation relation) {
        NodeId node = relation.origin().node();
        if (node != null) {
            relations.put(node, relation.name());
        }
    }

    void enteredBuiltIn(Place block, Call call) {
        builtInCalls.computeIfAbsent(block, unused -> ownSite(call));
    }

    /** Returns its own guesses and the renderer's, each at a place in the project's files. */
    List<Compiled.Guess> guesses(List<Guess> rendered, Place otherwise) {
        Set<Compiled.Guess> all = new LinkedHashSet<>(guesses);
        for (Guess guess : rendered) {
            Unknown unknown = guess.unknown();
            Place place = Faults.isBuiltIn(guess.place().path()) ? callOf(guess.place(), otherwise) : guess.place();
            all.add(new Compiled.Guess(
                    place, unknown.what(), unknown.missingPackage(), guess.use() == Guess.Use.BRANCH));
        }
        return List.copyOf(all);
    }

    private Place callOf(Place inBuiltIn, Place otherwise) {
        for (Map.Entry<Place, Place> call : builtInCalls.entrySet()) {
            if (call.getKey().contains(inBuiltIn)) {
                return call.getValue();
            }
        }
        return otherwise;
    }

    /** Returns the innermost call that is not inside a built-in macro. */
    static Place ownSite(Call call) {
        Place site = call.place();
        for (Frame at = call.render().frame(); at != null && Faults.isBuiltIn(site.path()); at = at.parent()) {
            if (at instanceof Frame.MacroCall) {
                site = at.site();
            }
        }
        return site;
    }

    /** Returns the call in the node's own text that led to this one. */
    static Place outerSite(Call call) {
        Place site = call.place();
        for (Frame at = call.render().frame(); at != null; at = at.parent()) {
            if (at instanceof Frame.MacroCall) {
                site = at.site();
            }
        }
        return site;
    }
}
