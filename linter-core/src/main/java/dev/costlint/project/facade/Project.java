package dev.costlint.project.facade;

import dev.costlint.memo.Query;
import dev.costlint.project.Compiled;
import dev.costlint.project.Declarations;
import dev.costlint.project.Destination;
import dev.costlint.project.Footprint;
import dev.costlint.project.KnownColumns;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.Options;
import dev.costlint.project.Run;
import dev.costlint.project.SetupException;
import dev.costlint.project.Target;
import dev.costlint.project.config.Profile;
import dev.costlint.project.config.Setup;
import dev.costlint.project.passes.Ephemerals;
import dev.costlint.project.passes.Names;
import dev.costlint.project.passes.Passes;
import dev.costlint.source.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A dbt project: memoised steps closed over its root and options. It holds no state, so it serves every snapshot. */
public final class Project {
    private final String root;
    private final Setup setup;
    private final Passes passes;

    /** Reads the project whose {@code dbt_project.yml} is in a folder. */
    public Project(String root, Options options) {
        this(root, new Setup(root, options, null));
    }

    private Project(String root, Setup setup) {
        this.root = root;
        this.setup = setup;
        this.passes = new Passes(setup);
    }

    /** Treats SQL files outside any project as models. A ref or source that does not resolve prints a plain name. */
    public static Project ofLooseFiles(String folder, List<String> sqlPaths, Options options) {
        return new Project(folder, new Setup(folder, options, List.copyOf(sqlPaths)));
    }

    public String root() {
        return root;
    }

    public Target target(Query query) {
        return setup.profile(query).target();
    }

    /** Declares every node, on all cores. Throws {@link SetupException} where the project cannot be read at all. */
    public Declarations declarations(Query query) {
        return passes.declarations(query);
    }

    /** Returns one of the declared nodes. The caller comes to depend on that node alone. */
    public @Nullable Node node(Query query, NodeId id) {
        return passes.node(query, id);
    }

    /** Returns what the names in the project's own files lead to. It declares only the nodes that it is asked about. */
    public Names names(Query query) {
        return passes.names(query);
    }

    /** Returns more of what one of the declared nodes builds. */
    public Footprint footprint(Query query, NodeId id) {
        return passes.footprint(query, id);
    }

    public Destination destination(Query query) {
        Profile profile = setup.profile(query);
        return new Destination(profile.database(), profile.schema(), profile.madeUp(), profile.exact());
    }

    /** Returns the place of one of the project's own macros. */
    public @Nullable Place macro(Query query, String name) {
        return passes.macro(query, name);
    }

    public List<String> macroFiles(Query query) {
        return setup.files(query, setup.conventions(query).rootName()).macros();
    }

    /** Returns the project in another folder, with the same options. */
    public Project sibling(String folder) {
        return new Project(folder, setup.options());
    }

    /** Compiles a model or snapshot that has SQL, enabled or not. The columns are asked only of its parents. */
    public Compiled compile(Query query, NodeId id, Run run, KnownColumns columns) {
        return passes.compile(query, id, run, columns);
    }

    /**
     * Returns SQL with ephemeral models injected as dbt injects them.
     *
     * @param ctes each CTE's name and SQL, parents first and each once. The name is the {@code printed} one that
     *     {@link Compiled#relations} of its reader gives for the ephemeral model, and that map is in dbt's order
     */
    public static String withEphemerals(String sql, List<Map.Entry<String, String>> ctes) {
        return Ephemerals.inject(sql, ctes);
    }
}
