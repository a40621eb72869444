package dev.costlint.cli;

import dev.costlint.cli.orphans.Export;
import dev.costlint.cli.report.OrphansReport;
import dev.costlint.lint.Choices;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Workspace;
import dev.costlint.lint.relations.Estate;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.Destination;
import dev.costlint.project.Target;
import dev.costlint.project.facade.Project;
import dev.costlint.source.Content;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FileTree;
import dev.costlint.source.SourceFile;
import dev.costlint.warehouse.StoredName;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List the relations in the warehouse that no node claims. It never connects or drops.")
final class OrphansCommand implements Callable<Integer> {
    /** A project as it is run for one target. */
    private record Build(Project project, Snapshot snapshot, Target target, Destination destination) {
        static Build of(Choices choices, Workspace.Part part, FileTree files) {
            Project project = choices.linter(part, files).project();
            Snapshot snapshot = new Snapshot(files);
            return snapshot.run(
                    query -> new Build(project, snapshot, project.target(query), project.destination(query)));
        }
    }

    private final Terminal terminal;

    @Parameters(
            paramLabel = "PATH",
            description = "A project, or a folder above several that share schemas (default: .).")
    private List<String> paths = new ArrayList<>();

    @Option(
            names = "--relations",
            paramLabel = "FILE",
            description = "The catalog query's result, as CSV or JSON. Without it, the query is printed.")
    private @Nullable String relations;

    @Option(
            names = "--schema",
            paramLabel = "NAME",
            split = ",",
            description = "Also look in these schemas, which the project has left.")
    private List<String> schemas = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private Format format = Format.TEXT;

    @Mixin
    private ProjectOptions projects = new ProjectOptions();

    OrphansCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Build> builds = builds();
        Target target = builds.get(0).target();
        boolean hasProfile =
                builds.stream().noneMatch(build -> build.destination().madeUp());
        Estate estate = new Estate(target.warehouse(), hasProfile);
        builds.forEach(build -> build.snapshot().run(query -> estate.add(query, build.project(), schemas)));
        OrphansReport report = new OrphansReport(estate, target, hasProfile, format == Format.JSON, terminal.out());
        if (relations == null) {
            report.writeQuery();
            return Costlint.PASSED;
        }
        List<Export.Row> rows = Export.read(read(relations));
        List<Export.Row> own =
                rows.stream().filter(row -> estate.holds(row.name())).distinct().toList();
        if (own.isEmpty() && !rows.isEmpty()) {
            throw new UsageException("no relation in `" + relations + "` lies in a schema of the target `"
                    + target.name() + "`, such as "
                    + estate.schemas().stream()
                            .findFirst()
                            .map(StoredName::words)
                            .orElse("its own")
                    + "; name the target that built them with --target or --profiles-dir");
        }
        List<Estate.Unclaimed> unclaimed = own.stream()
                .map(row -> estate.judge(row.name(), row.kind()))
                .filter(Objects::nonNull)
                // Views come first, since Postgres refuses to drop a table that one reads.
                .sorted(Comparator.comparing((Estate.Unclaimed one) -> !"view".equals(one.kind()))
                        .thenComparing(one -> one.name().words()))
                .toList();
        report.write(unclaimed, own.size());
        return unclaimed.isEmpty() ? Costlint.PASSED : Costlint.FAILED;
    }

    /** These names must be the real ones, so where the profile has no production target, the target is chosen as dbt would. */
    private List<Build> builds() {
        FileTree files = new DiskTree();
        List<Rule> rules = projects.rules(terminal).all();
        List<Build> builds = new ArrayList<>();
        for (Workspace.Part part : projects.parts(paths, files, terminal)) {
            if (!part.looseFiles().isEmpty()) {
                throw new UsageException("there is no dbt project in `" + terminal.relative(part.root())
                        + "`; give the folder of dbt_project.yml");
            }
            Build production = Build.of(projects.choices(terminal, null, rules, Set.of()), part, files);
            builds.add(
                    production.destination().exact()
                            ? production
                            : Build.of(projects.choices(terminal, Instant.now(), rules, Set.of()), part, files));
        }
        if (builds.stream().map(build -> build.target().warehouse()).distinct().count() > 1) {
            throw new UsageException("these projects run on different warehouses; give those of one at a time");
        }
        return builds;
    }

    private SourceFile read(String path) {
        Content content = new DiskTree().read(terminal.resolve(path));
        if (content instanceof Content.Text text) {
            return text.file();
        }
        throw new UsageException(
                content instanceof Content.Unreadable unreadable
                        ? "`" + path + "` " + unreadable.cause() + "; export it as CSV or JSON in UTF-8"
                        : "there is no file `" + path
                                + "`; give --relations the result of the query that `costlint orphans` prints");
    }
}
