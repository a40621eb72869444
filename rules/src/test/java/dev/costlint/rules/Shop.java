package dev.costlint.rules;

import dev.costlint.analysis.Strategy;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Renderer;
import dev.costlint.lint.Report;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Selection;
import dev.costlint.lint.Settings;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.Options;
import dev.costlint.project.Run;
import dev.costlint.project.facade.Project;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.OverlayTree;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The project that the manual's examples are part of, and its data in DuckDB. */
final class Shop {
    static final List<Rule> RULES = Rule.load(Shop.class.getClassLoader());
    private static final String ROOT = FilePaths.of(Path.of("/shop"));

    private final Linter linter = new Linter(new Project(ROOT, Options.NONE), Settings.DEFAULT, RULES);
    private final String adapter;
    private final Snapshot snapshot;

    Shop(String adapter, Map<String, String> files) {
        this.adapter = adapter;
        this.snapshot = new Snapshot(tree(files));
    }

    private FileTree tree(Map<String, String> files) {
        Map<String, String> all = new HashMap<>(Map.of(
                "dbt_project.yml",
                "name: shop\nprofile: shop\n",
                "profiles.yml",
                "shop: {target: prod, outputs: {prod: {type: " + adapter
                        + ", database: memory, schema: main, threads: 4}}}",
                "models/sources.yml",
                resource("shop-sources.yml")));
        all.putAll(files);
        Map<String, String> byPath = new HashMap<>();
        all.forEach((path, text) -> byPath.put(ROOT + "/" + path, text));
        return OverlayTree.withTexts(OverlayTree.EMPTY, byPath);
    }

    Report check() {
        return checkSince(Map.of());
    }

    Report checkSince(Map<String, String> committed) {
        Optional<FileTree> earlier = committed.isEmpty() ? Optional.empty() : Optional.of(tree(committed));
        return linter.check(snapshot, new Selection(List.of(ROOT)), () -> earlier, Linter.Progress.NONE);
    }

    /** Returns the rows of the example model, built in one go from all the data. */
    List<String> builtInFull() throws SQLException {
        try (Connection duck = loaded()) {
            return rows(duck, render(Run.FULL).sql());
        }
    }

    /** Returns its rows after a build from the first half of the events, and an incremental run once the rest are in. */
    List<String> builtOverTwoLoads() throws SQLException {
        try (Connection duck = loaded();
                java.sql.Statement sql = duck.createStatement()) {
            Renderer.Result first = render(Run.FULL);
            sql.execute(
                    "create table later as from shop.events where event_id >= 110; delete from shop.events where event_id >= 110");
            sql.execute("create table example as " + first.sql());
            sql.execute("insert into shop.events from later");
            sql.execute("create table fresh as " + render(Run.INCREMENTAL).sql());
            Strategy strategy = snapshot.run(
                    query -> linter.analyse(query, first.node()).usual().main().strategy());
            String key = String.join(", ", strategy.key());
            if (!first.node().isIncremental() || strategy.effect() == Strategy.Effect.REPLACES_TABLE) {
                sql.execute("delete from example");
            } else if (strategy.effect() == Strategy.Effect.REPLACES_BY_KEY) {
                sql.execute("delete from example where (" + key + ") in (select " + key + " from fresh)");
            }
            sql.execute("insert into example from fresh");
            return rows(duck, "from example");
        }
    }

    private Renderer.Result render(Run run) {
        return new Renderer(linter, run)
                .render(snapshot, new Selection(List.of(ROOT + "/models/example.sql")))
                .get(0);
    }

    private static Connection loaded() throws SQLException {
        Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        try (java.sql.Statement sql = duck.createStatement()) {
            sql.execute(resource("shop-data.sql"));
        }
        return duck;
    }

    private static List<String> rows(Connection duck, String query) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (java.sql.Statement sql = duck.createStatement();
                ResultSet result = sql.executeQuery(
                        "select cast(result as varchar) from (" + query + "\n) as result order by 1")) {
            while (result.next()) {
                rows.add(result.getString(1));
            }
        }
        return rows;
    }

    private static String resource(String name) {
        try (InputStream in = Shop.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
