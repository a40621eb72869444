package dev.costlint.analysis;

import com.google.common.base.Suppliers;
import dev.costlint.analysis.declared.Relations;
import dev.costlint.analysis.reads.Pushdown;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.reads.ScanCounts;
import dev.costlint.analysis.reads.UsedColumns;
import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.rows.RowModel;
import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Inputs;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.analysis.summary.Thresholds;
import dev.costlint.analysis.summary.ViewRead;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.Walks;
import dev.costlint.jinja.Rendered;
import dev.costlint.plan.Columns;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import dev.costlint.plan.Table;
import dev.costlint.project.Node;
import dev.costlint.project.Run;
import dev.costlint.project.Setting;
import dev.costlint.source.Place;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One query of a model, analysed: its SQL for one run, or a table that it builds on the way. */
public final class Statement {
    /** What a statement is analysed against, which all statements of one run share. */
    record Context(
            Node node, Run run, Relations relations, Inputs inputs, boolean hasUnknowns, boolean guessedBranch) {}

    private final Context context;
    private final Plan root;
    private final Columns columns;
    private final Locator locator;
    private final List<Plan> nodes;
    private final RowModel rows;
    private final Supplier<Pushdown> pushdown;
    private final Supplier<ScanCounts> scans;
    private final Supplier<Unions> unions;
    private final Supplier<IdentityHashMap<Plan, List<Plan>>> readers = Suppliers.memoize(this::findReaders);

    Statement(Context context, Rendered sql, Plan root, Columns columns) {
        this.context = context;
        this.root = root;
        this.columns = columns;
        this.locator = new Locator(sql, context.node().place());
        this.nodes = Walks.nodes(root);
        this.rows = new RowModel(nodes, context.inputs(), thresholds());
        this.pushdown = Suppliers.memoize(() -> new Pushdown(root, probes(), rows, context.inputs()));
        this.scans = Suppliers.memoize(() -> new ScanCounts(nodes, context.inputs(), warehouse()));
        this.unions =
                Suppliers.memoize(() -> new Unions(nodes, rows, context.inputs(), locator, context.hasUnknowns()));
    }

    /** Returns a probe for each column that something is asked about: all of a view's, and an increment's key and times. */
    private List<Condition> probes() {
        Set<String> names = new LinkedHashSet<>();
        if (!node().isStored()) {
            names.addAll(columns.names());
            if (!columns.complete()) {
                // A column that a star hides on one way down may have a definition of its own on another.
                names.add(ViewRead.OTHER_COLUMNS);
                all(Plan.Union.class)
                        .forEach(union -> union.branchColumns().forEach(branch -> names.addAll(branch.names())));
                all(Plan.Scan.class).stream()
                        .map(scan -> input(scan.table()).view())
                        .filter(Objects::nonNull)
                        .forEach(view -> view.reads()
                                .forEach(read -> names.addAll(read.columns().keySet())));
            }
        } else if (isIncrementalRun()) {
            names.addAll(uniqueKey());
            columns.names().stream().filter(ColumnNames::isTime).forEach(names::add);
        }
        return names.stream()
                .map(name -> Condition.probe(name, Term.Col.own(name)))
                .toList();
    }

    public Node node() {
        return context.node();
    }

    public Warehouse warehouse() {
        return context.relations().warehouse();
    }

    public Thresholds thresholds() {
        return context.relations().sizes().thresholds();
    }

    /** Returns what an incremental model's strategy does with the rows of a run. */
    public Strategy strategy() {
        return Strategy.of(node(), warehouse(), uniqueKey());
    }

    public List<String> uniqueKey() {
        return context.relations().uniqueKey(node());
    }

    public boolean isIncrementalRun() {
        return context.run() == Run.INCREMENTAL;
    }

    /** Returns whether it is the first build of an incremental model, which is meant to read all history. */
    public boolean isFullBuild() {
        return context.run() == Run.FULL && node().isIncremental();
    }

    /** Returns whether an unknown value chose between branches of its template, so that other SQL may run. */
    public boolean isGuessed() {
        return context.guessedBranch();
    }

    public Plan root() {
        return root;
    }

    public Columns columns() {
        return columns;
    }

    /** Returns the plan's nodes of one type, each once, inputs before their readers. */
    public <T extends Plan> List<T> all(Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Plan node : nodes) {
            if (type.isInstance(node)) {
                found.add(type.cast(node));
            }
        }
        return found;
    }

    public RowModel model() {
        return rows;
    }

    public Rows rows(Plan plan) {
        return rows.of(plan);
    }

    public Size size(Plan plan) {
        return rows.of(plan).size();
    }

    /**
     * Returns the size of what a read reads. Within an incremental model, an input of unknown size that its bound
     * filters, or that gives its rows, is large: that is why the model is incremental.
     */
    public Size size(Read read) {
        Size size = read.table().size();
        Setting materialized = node().config().get("materialized");
        boolean isWhy = isIncrementalRun()
                && materialized != null
                && !materialized.place().path().endsWith("/dbt_project.yml")
                && (read.role() == Role.ROWS || read.isBounded());
        if (!isWhy || size.level() != Size.Level.UNKNOWN || size.basis() != Size.Basis.NONE) {
            return size;
        }
        return new Size(
                Size.Level.LARGE,
                Size.Basis.CONFIG,
                null,
                "`" + read.table().label() + "` feeds an incremental model",
                node().id());
    }

    /** Returns the nodes that take a node's rows. A subquery's top has none. */
    public List<Plan> readers(Plan plan) {
        return readers.get().getOrDefault(plan, List.of());
    }

    private IdentityHashMap<Plan, List<Plan>> findReaders() {
        IdentityHashMap<Plan, List<Plan>> found = new IdentityHashMap<>();
        nodes.forEach(node -> node.inputs()
                .forEach(input -> found.computeIfAbsent(input, unused -> new ArrayList<>(1))
                        .add(node)));
        return found;
    }

    /** Returns how a join pairs rows. One whose sides a filter further on compares is no product. */
    public Matching matching(Plan.Join join) {
        Matching matching = rows.matching(join);
        return matching.kind() == Matching.Kind.PRODUCT && pushdown.get().isLinkedFromAbove(join)
                ? new Matching(Matching.Kind.UNTOLD, matching.links(), matching.fixed(), matching.span())
                : matching;
    }

    public List<Grouping> windows() {
        return all(Plan.Window.class).stream()
                .flatMap(window -> Grouping.of(window, rows.columns()).stream())
                .toList();
    }

    /** Returns each read of a stored relation, once for each way to it, with the filters that reach it. */
    public List<Read> reads() {
        return pushdown.get().reads();
    }

    public List<Read> readsUnder(Plan plan) {
        return pushdown.get().readsUnder(plan);
    }

    /** Returns the reads under a node with only the filters below it, and with these terms traced by their position. */
    public List<Read> trace(Plan plan, List<Term> terms) {
        List<Condition> probes = IntStream.range(0, terms.size())
                .mapToObj(at -> Condition.probe(Integer.toString(at), terms.get(at)))
                .toList();
        return new Pushdown(plan, probes, rows, context.inputs()).reads();
    }

    public ScanCounts scans() {
        return scans.get();
    }

    public List<UnionLoop> unionLoops() {
        return unions.get().loops();
    }

    /** Returns each group of union branches that read one input, whoever wrote them. */
    public List<Branches> rereadingBranches() {
        return unions.get().rereads();
    }

    public Summary input(Table table) {
        return context.inputs().of(table);
    }

    public boolean isThis(Read read) {
        return context.inputs().isThis(read.table().table());
    }

    public Site site(Span span) {
        return locator.site(span);
    }

    /** Returns a span as the model's own file has it, where that is plain text which this query holds once. */
    public @Nullable Verbatim verbatim(Span span) {
        return locator.verbatim(span);
    }

    /** Returns how often the query holds any of this text of a template. */
    public long timesWritten(Place text) {
        return locator.timesWritten(text);
    }

    UsedColumns usedColumns() {
        return new UsedColumns(nodes, rows.definitions());
    }
}
