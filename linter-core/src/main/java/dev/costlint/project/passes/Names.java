package dev.costlint.project.passes;

import dev.costlint.memo.Query;
import dev.costlint.project.NodeId;
import dev.costlint.project.config.Setup;
import dev.costlint.project.context.Manifest;
import dev.costlint.project.files.PackageFiles;
import dev.costlint.project.macros.Definition;
import dev.costlint.project.macros.Macros;
import dev.costlint.project.nodes.Reference;
import dev.costlint.project.nodes.Rosters;
import dev.costlint.project.relations.Relation;
import dev.costlint.source.Place;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the names in the root project's files lead to. */
public final class Names {
    private final Query query;
    private final Setup setup;
    private final Macros macros;
    private final Rosters rosters;
    private final Manifest manifest;

    Names(Query query, Setup setup, Macros macros, Rosters rosters, Manifest manifest) {
        this.query = query;
        this.setup = setup;
        this.macros = macros;
        this.rosters = rosters;
        this.manifest = manifest;
    }

    public String projectName() {
        return setup.conventions(query).rootName();
    }

    /** Returns the node that a {@code ref} gives, enabled or not. */
    public @Nullable NodeId ref(@Nullable String packageName, String name, @Nullable String version) {
        return target(new Reference(projectName(), null, packageName, name, version));
    }

    public @Nullable NodeId source(String source, String table) {
        return target(new Reference(projectName(), source, null, table, null));
    }

    private @Nullable NodeId target(Reference reference) {
        Relation relation = manifest.resolve(query, reference).relation();
        return relation == null ? null : relation.origin().node();
    }

    /** Returns the opening of a macro of a package, or with no package, of the project's own. */
    public @Nullable Place macro(@Nullable String packageName, String name) {
        String owner = Objects.requireNonNullElse(packageName, projectName());
        Definition found = setup.conventions(query).packages().contains(owner) ? macros.find(query, owner, name) : null;
        return found == null ? null : found.macro() != null ? found.macro().place() : found.place();
    }

    /** Returns the nodes that a file declares. */
    public List<NodeId> declaredIn(String path) {
        return rosters.declaredIn(query, path);
    }

    /** Returns dbt's unique id of every node. */
    public Set<String> uniqueIds() {
        return rosters.uniqueIds(query);
    }

    /** Returns the project's own files that may name a node: SQL, Python and YAML, those of tests and analyses too. */
    public List<String> files() {
        return PackageFiles.templates(query, setup.packages(query).root().folders());
    }
}
