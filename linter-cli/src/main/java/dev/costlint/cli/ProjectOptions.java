package dev.costlint.cli;

import dev.costlint.lint.Choices;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Workspace;
import dev.costlint.project.Options;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.warehouse.Warehouse;
import dev.costlint.warehouse.Warehouses;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which project is meant, and how dbt would run it. */
final class ProjectOptions {
    @Option(names = "--adapter", paramLabel = "NAME", description = "The warehouse, where the profile does not tell.")
    private @Nullable String adapter;

    @Option(
            names = {"--target", "-t"},
            paramLabel = "NAME",
            description = "The profile's target.")
    private @Nullable String target;

    @Option(names = "--vars", paramLabel = "YAML", description = "Vars, as for dbt.")
    private @Nullable String vars;

    @Option(names = "--profiles-dir", paramLabel = "DIR", description = "The folder of profiles.yml.")
    private @Nullable String profilesDir;

    @Option(names = "--project-dir", paramLabel = "DIR", description = "The folder of dbt_project.yml.")
    private @Nullable String projectDir;

    @Option(names = "--config", paramLabel = "FILE", description = "Settings, in place of the project's costlint.yml.")
    private @Nullable String config;

    @Option(names = "--rule-jar", paramLabel = "FILE", description = "A jar with rules of your own. May be repeated.")
    private List<String> ruleJars = new ArrayList<>();

    RuleSet rules(Terminal terminal) {
        return RuleSet.with(ruleJars, terminal);
    }

    /** Returns the projects that the paths lie in or above. */
    List<Workspace.Part> parts(List<String> paths, FileTree files, Terminal terminal) {
        Workspace workspace = new Workspace(files);
        String root = projectDir == null ? null : terminal.resolve(projectDir);
        if (root != null && !workspace.isProject(root)) {
            throw new UsageException(
                    "there is no dbt_project.yml in `" + projectDir + "`; give --project-dir the folder that has it");
        }
        for (String typed : paths.isEmpty() ? List.of(Objects.requireNonNullElse(projectDir, ".")) : paths) {
            String path = terminal.resolve(typed);
            if (root != null && !Files.exists(Path.of(path))) {
                path = FilePaths.resolve(root, typed);
            }
            if (!Files.exists(Path.of(path))) {
                throw new UsageException("there is no file or folder `" + typed
                        + "`; give a model, a folder of models or a dbt project");
            }
            if (root != null) {
                workspace.add(path, root);
            } else if (!workspace.add(path)) {
                throw new UsageException("there is no dbt project or SQL file in `" + typed
                        + "`; run costlint in a project, or give its folder");
            }
        }
        return workspace.parts();
    }

    /** Returns the choices for judging the production run, or with a time, for compiling as dbt would at that time. */
    Choices choices(Terminal terminal, @Nullable Instant now, List<Rule> rules, Set<String> off) {
        Warehouse warehouse = adapter == null ? null : Warehouses.named(adapter);
        if (adapter != null && warehouse == null) {
            throw new UsageException("unknown adapter `" + adapter + "`; use one of "
                    + Warehouses.ALL.stream().map(Warehouse::adapter).collect(Collectors.joining(", ")));
        }
        String profiles = profilesDir == null ? null : terminal.resolve(profilesDir);
        if (profiles != null && !Files.isRegularFile(Path.of(profiles, "profiles.yml"))) {
            throw new UsageException("there is no profiles.yml in `" + profilesDir
                    + "`; give --profiles-dir the folder that has it, or leave it out");
        }
        Map<String, String> environment = terminal.environment();
        String home = environment.getOrDefault("HOME", environment.get("USERPROFILE"));
        Options options = new Options(
                warehouse, target, vars, profiles, environment, home == null ? null : terminal.resolve(home), now);
        return new Choices(options, rules, off, config == null ? null : terminal.resolve(config));
    }
}
