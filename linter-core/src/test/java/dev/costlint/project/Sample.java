package dev.costlint.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.memo.Snapshot;
import dev.costlint.project.facade.Project;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.OverlayTree;
import dev.costlint.source.Place;
import dev.costlint.warehouse.Warehouse;
import dev.costlint.warehouse.Warehouses;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A project in memory, named {@code shop}, for tests. */
final class Sample {
    static final String ROOT = "/repo/shop";

    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, String> environment = new HashMap<>();
    private @Nullable Warehouse warehouse;
    private @Nullable String target;
    private @Nullable String vars;
    private @Nullable Instant now;
    private KnownColumns columns = node -> null;

    Sample() {
        settings("");
    }

    static Sample on(String adapter) {
        Sample sample = new Sample();
        sample.warehouse = Warehouses.named(adapter);
        return sample;
    }

    /** Adds a file, by its path from the project's root. */
    Sample file(String path, String text) {
        texts.put(FilePaths.resolve(ROOT, path), text);
        return this;
    }

    Sample settings(String yaml) {
        return file("dbt_project.yml", "name: shop\nprofile: shop\n" + yaml);
    }

    Sample model(String name, String sql) {
        return file("models/" + name + ".sql", sql);
    }

    Sample properties(String yaml) {
        return file("models/schema.yml", yaml);
    }

    Sample macros(String text) {
        return file("macros/all.sql", text);
    }

    Sample installed(String name, String settings) {
        return file("dbt_packages/" + name + "/dbt_project.yml", "name: " + name + "\n" + settings);
    }

    Sample environment(String name, String value) {
        environment.put(name, value);
        return this;
    }

    Sample target(String name) {
        target = name;
        return this;
    }

    Sample vars(String yaml) {
        vars = yaml;
        return this;
    }

    Sample rendering() {
        now = Instant.parse("2030-05-06T07:08:09Z");
        return this;
    }

    Sample columns(KnownColumns known) {
        columns = known;
        return this;
    }

    FileTree tree() {
        return OverlayTree.withTexts(OverlayTree.EMPTY, texts);
    }

    Project project() {
        return new Project(ROOT, new Options(warehouse, target, vars, null, environment, "/home/me", now));
    }

    Target target() {
        return new Snapshot(tree()).run(project()::target);
    }

    Declarations declarations() {
        return new Snapshot(tree()).run(project()::declarations);
    }

    Node node(String label) {
        return find(declarations(), label);
    }

    String relation(String label) {
        return Objects.requireNonNull(node(label).relation()).printed();
    }

    List<String> parents(String label) {
        return node(label).parents().stream().map(NodeId::toString).toList();
    }

    Compiled compile(String label, Run run) {
        Project project = project();
        return new Snapshot(tree())
                .run(query -> project.compile(
                        query, find(project.declarations(query), label).id(), run, columns));
    }

    /** Compiles a text as the model {@code m}. */
    Compiled compile(String sql) {
        return model("m", sql).compile("m", Run.FULL);
    }

    String sql(String template) {
        return text(compile(template));
    }

    /** Returns the SQL with single spaces. */
    static String text(Compiled compiled) {
        assertThat(compiled.sql()).as("SQL, given %s", compiled.problems()).isNotNull();
        return Objects.requireNonNull(compiled.sql()).text().strip().replaceAll("\\s+", " ");
    }

    /** Returns the text at a place. */
    String at(Place place) {
        return Objects.requireNonNull(texts.get(place.path())).substring(place.start(), place.end());
    }

    private static Node find(Declarations declarations, String label) {
        return declarations.nodes().stream()
                .filter(node -> node.label().equals(label))
                .findFirst()
                .orElseThrow();
    }
}
