package dev.costlint.project.passes;

import dev.costlint.analysis.rows.Link;
import dev.costlint.memo.Query;
import dev.costlint.memo.Step;
import dev.costlint.project.Compiled;
import dev.costlint.project.Declarations;
import dev.costlint.project.Footprint;
import dev.costlint.project.KnownColumns;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import dev.costlint.project.Run;
import dev.costlint.project.config.Packages;
import dev.costlint.project.config.Setup;
import dev.costlint.project.context.Context;
import dev.costlint.project.context.Execution;
import dev.costlint.project.context.Manifest;
import dev.costlint.project.macros.Definition;
import dev.costlint.project.macros.Macros;
import dev.costlint.project.nodes.Body;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.nodes.Reference;
import dev.costlint.project.nodes.Roster;
import dev.costlint.project.nodes.Rosters;
import dev.costlint.project.relations.Relation;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The steps that declare and join a project's nodes. Each is narrow, so that an edit recomputes little. */
public final class Passes implements Manifest {
    private record Table(@Nullable String schema, @Nullable String identifier) {
        static Table of(Relation relation) {
            return new Table(lower(relation.schema()), lower(relation.identifier()));
        }

        private static @Nullable String lower(@Nullable String name) {
            return name == null ? null : name.toLowerCase(Locale.ROOT);
        }
    }

    private final Setup setup;
    private final Macros macros;
    private final Rosters rosters;
    private final Ancestry ancestry;
    private final Templates templates = new Templates();
    private final Step<NodeId, Optional<Declared>> declared = new Step<>("declared", this::declare);
    private final Step<NodeId, Optional<Declared>> outlines =
            new Step<>("outline", (query, id) -> query.get(declared, id).map(Declared::outline));
    private final Step<Reference, Link> links = new Step<>("link", this::link);
    private final Step<String, Graph> graph = new Step<>("graph", (query, unused) -> join(query));
    private final Step<NodeId, Optional<Node>> nodes = new Step<>("node", this::findNode);
    private final Step<Boolean, Map<String, NodeId>> enabled = new Step<>("enabled nodes", this::listEnabled);
    private final Step<String, Map<Table, List<Relation>>> tables =
            new Step<>("tables", (query, unused) -> listTables(query));
    private final Step<Table, List<Relation>> sameTable =
            new Step<>("same table", (query, table) -> query.get(tables, "").getOrDefault(table, List.of()));

    public Passes(Setup setup) {
        this.setup = setup;
        this.macros = new Macros(setup);
        this.rosters = new Rosters(setup);
        this.ancestry = new Ancestry(this, rosters);
    }

    public Declarations declarations(Query query) {
        return query.get(graph, "").declarations();
    }

    public @Nullable Node node(Query query, NodeId id) {
        return query.get(nodes, id).orElse(null);
    }

    public Names names(Query query) {
        return new Names(query, setup, macros, rosters, this);
    }

    public Footprint footprint(Query query, NodeId id) {
        Declared node = query.get(declared, id).orElseThrow();
        return new Footprint(
                node.config().enabledIsComputed(),
                node.problems().isEmpty() && node.namingProblems().isEmpty(),
                VersionPointer.of(query, setup, node));
    }

    public @Nullable Place macro(Query query, String name) {
        Definition definition = macros.find(query, setup.conventions(query).rootName(), name);
        return definition == null ? null : definition.place();
    }

    public Compiled compile(Query query, NodeId id, Run run, KnownColumns columns) {
        Declared node = declared(query, id);
        if (node == null || !(node.blueprint().body() instanceof Body.Sql body)) {
            throw new IllegalArgumentException(id + " is not a node with SQL");
        }
        Context context = new Context(query, setup, macros, node, new Execution(this, run, columns));
        return new CompilePass(query, templates, this, context).compile(node, body);
    }

    @Override
    public Link resolve(Query query, Reference reference) {
        return query.get(links, reference);
    }

    @Override
    public @Nullable Declared declared(Query query, NodeId id) {
        return query.get(declared, id).orElse(null);
    }

    @Override
    public @Nullable NodeId owner(Query query, Relation relation) {
        String database = relation.database();
        for (Relation candidate : query.get(sameTable, Table.of(relation))) {
            if (database == null || database.equalsIgnoreCase(candidate.database())) {
                return candidate.origin().node();
            }
        }
        return null;
    }

    @Override
    public List<NodeId> parents(Query query, NodeId id) {
        Node node = node(query, id);
        return node == null ? List.of() : node.parents();
    }

    @Override
    public Map<String, NodeId> enabled(Query query, boolean sources) {
        return query.get(enabled, sources);
    }

    private Optional<Node> findNode(Query query, NodeId id) {
        Node alone = query.followsEdits() ? ancestry.node(query, id) : null;
        return Optional.ofNullable(
                alone != null ? alone : query.get(graph, "").nodes().get(id));
    }

    private Optional<Declared> declare(Query query, NodeId id) {
        return Optional.ofNullable(rosters.blueprint(query, id))
                .map(blueprint -> new ParsePass(query, setup, macros, templates, blueprint).declare());
    }

    private Link link(Query query, Reference reference) {
        List<Declared> named = new ArrayList<>();
        for (NodeId id : rosters.named(query, reference.lookupName())) {
            named.add(query.get(declared, id).orElseThrow());
        }
        return Resolver.resolve(reference, named, setup.conventions(query), () -> rosters.isComplete(query));
    }

    /** Their mentions may have no places, so that typing in a model seldom joins the graph again. */
    private List<Declared> all(Query query) {
        return query
                .getAll(
                        query.followsEdits() ? outlines : declared,
                        List.copyOf(rosters.roster(query).byId().keySet()))
                .stream()
                .map(Optional::orElseThrow)
                .toList();
    }

    private Graph join(Query query) {
        Packages packages = setup.packages(query);
        Roster roster = rosters.roster(query);
        String name = packages.root().name();
        Set<Problem> problems = new LinkedHashSet<>(packages.problems());
        problems.addAll(roster.problems());
        problems.addAll(macros.problems(query, name));
        Map<NodeId, Node> joined = new GraphBuilder(
                        all(query),
                        reference -> resolve(query, reference),
                        id -> query.get(declared, id).orElseThrow(),
                        problems)
                .build(roster.exposed(), !packages.conventions().loose());
        return new Graph(
                new Declarations(name, List.copyOf(joined.values()), List.copyOf(problems), packages.missing()),
                joined);
    }

    private Map<String, NodeId> listEnabled(Query query, boolean sources) {
        Map<String, NodeId> ids = new LinkedHashMap<>();
        for (Declared node : all(query)) {
            if (node.config().enabled() && sources == (node.id().kind() == NodeId.Kind.SOURCE)) {
                ids.put(node.id().toString(), node.id());
            }
        }
        return ids;
    }

    private Map<Table, List<Relation>> listTables(Query query) {
        Map<Table, List<Relation>> byTable = new HashMap<>();
        for (Declared node : all(query)) {
            if (node.config().enabled() && !node.isMaterializedAs("ephemeral")) {
                byTable.computeIfAbsent(Table.of(node.relation()), unused -> new ArrayList<>(1))
                        .add(node.relation());
            }
        }
        return byTable;
    }
}
