package dev.costlint.project.config;

import dev.costlint.memo.Query;
import dev.costlint.memo.Step;
import dev.costlint.project.Declarations;
import dev.costlint.project.Options;
import dev.costlint.project.Problem;
import dev.costlint.project.SetupException;
import dev.costlint.project.files.Folders;
import dev.costlint.project.files.PackageFiles;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.project.yaml.YamlFile;
import dev.costlint.source.FilePaths;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The steps that read a project's settings. */
public final class Setup {
    private record VarKey(String packageName, String name) {}

    private final String root;
    private final Options options;
    private final @Nullable List<String> looseFiles;
    private final Step<String, YamlFile> projectFile = new Step<>("project file", this::readProjectFile);
    private final Step<String, VarBlock> givenVars = new Step<>("given vars", (query, unused) -> parseGivenVars());
    private final Step<String, VarBlock> varsFile = new Step<>("vars file", Setup::readVarsFile);
    private final Step<String, Profile> profile = new Step<>("profile", (query, unused) -> chooseProfile(query));
    private final Step<String, Packages> packages = new Step<>("packages", (query, unused) -> readPackages(query));
    private final Step<String, Conventions> conventions =
            new Step<>("conventions", (query, unused) -> packages(query).conventions());
    private final Step<Folders, PackageFiles> files = new Step<>("package files", this::findFiles);
    private final Step<VarKey, Optional<Yaml>> vars = new Step<>("var", this::findVar);

    /** With loose files there is no project, and those are its models. */
    public Setup(String root, Options options, @Nullable List<String> looseFiles) {
        this.root = root;
        this.options = options;
        this.looseFiles = looseFiles;
    }

    public Options options() {
        return options;
    }

    /** Returns {@code dbt_project.yml}, unrendered. */
    public Yaml projectSettings(Query query) {
        return query.get(projectFile, root).root();
    }

    public Profile profile(Query query) {
        return query.get(profile, root);
    }

    public Packages packages(Query query) {
        return query.get(packages, root);
    }

    public Conventions conventions(Query query) {
        return query.get(conventions, root);
    }

    public PackageFiles files(Query query, String packageName) {
        return query.get(files, packages(query).named(packageName).folders());
    }

    /** Returns a var as the nodes of a package see it. */
    public @Nullable Yaml var(Query query, String packageName, String name) {
        return query.get(vars, new VarKey(packageName, name)).orElse(null);
    }

    /** Returns the renderer for a package's properties file. */
    public YamlRenderer renderer(Query query, String packageName, String path) {
        return new YamlRenderer(path, options, profile(query), name -> var(query, packageName, name));
    }

    private YamlRenderer projectRenderer(Query query, String path, @Nullable Profile known) {
        return new YamlRenderer(path, options, known, name -> outerVar(query, "", name));
    }

    private YamlFile readProjectFile(Query query, String folder) {
        String path = FilePaths.child(folder, DbtPackage.FILE);
        if (looseFiles != null) {
            return new YamlFile(path, Yaml.absent(), null);
        }
        YamlFile file = YamlFile.read(query, path);
        Problem problem = file.problem();
        SourceFile text = query.file(path);
        if (problem != null) {
            String line = text == null ? "" : ":" + text.line(problem.place().start());
            throw new SetupException(path + line + ": " + problem.message() + "; correct it and run again");
        }
        if (!(file.root() instanceof Yaml.Mapping)) {
            throw new SetupException(path + " is missing or has no settings: it needs at least `name: my_project`");
        }
        return file;
    }

    private VarBlock parseGivenVars() {
        YamlFile given = YamlFile.parse(new SourceFile("--vars", Objects.requireNonNullElse(options.vars(), "{}")));
        if (!(given.root() instanceof Yaml.Mapping)) {
            throw new SetupException("--vars is not a YAML mapping: write it as '{name: value}'");
        }
        return VarBlock.of(given.root());
    }

    private static VarBlock readVarsFile(Query query, String folder) {
        String path = FilePaths.child(folder, "vars.yml");
        return VarBlock.of(YamlFile.read(query, path).root().get("vars"));
    }

    private Profile chooseProfile(Query query) {
        query.get(givenVars, root);
        YamlFile project = query.get(projectFile, root);
        YamlRenderer renderer = projectRenderer(query, project.path(), null);
        return new ProfileChoice(query, root, options, project.root(), renderer)
                .choose(() -> new AdapterClues(query, root)
                        .infer(() -> query.get(files, DbtPackage.folders(root, project.root(), renderer))));
    }

    private PackageFiles findFiles(Query query, Folders folders) {
        return looseFiles != null ? PackageFiles.loose(root, looseFiles) : PackageFiles.find(query, folders);
    }

    private Packages readPackages(Query query) {
        YamlFile file = query.get(projectFile, root);
        Yaml settings = file.root();
        Profile chosen = profile(query);
        YamlRenderer renderer = projectRenderer(query, file.path(), chosen);
        DbtPackage project = DbtPackage.read(root, settings, false, renderer);
        List<Problem> problems = new ArrayList<>(chosen.problems());
        Map<String, DbtPackage> byName = Map.of(project.name(), project);
        List<Declarations.MissingPackage> missing = List.of();
        if (looseFiles == null) {
            String folder = renderer.known(settings.get("packages-install-path").or(settings.get("modules-path")));
            PackageList list = new PackageList(
                    query,
                    project,
                    FilePaths.resolve(root, folder == null || folder.indexOf('\0') >= 0 ? "dbt_packages" : folder),
                    path -> projectRenderer(query, path, chosen),
                    problems);
            byName = list.packages();
            missing = list.missing();
        }
        Map<String, List<String>> dispatch = new HashMap<>();
        for (Yaml entry : settings.get("dispatch").items()) {
            dispatch.put(
                    String.valueOf(renderer.text(entry.get("macro_namespace"))),
                    renderer.texts(entry.get("search_order")));
        }
        Conventions shared = new Conventions(
                project.name(),
                List.copyOf(byName.keySet()),
                missing.stream().map(Declarations.MissingPackage::name).toList(),
                dispatch,
                renderer.quoting(settings.get("quoting")),
                renderer.isTrue(settings.get("flags").get("require_ref_searches_node_package_before_root")),
                readsOtherProjects(query),
                looseFiles != null);
        problems.addAll(renderer.problems());
        return new Packages(byName, shared, missing, problems);
    }

    private boolean readsOtherProjects(Query query) {
        return !YamlFile.read(query, FilePaths.child(root, "dependencies.yml"))
                        .root()
                        .get("projects")
                        .isNull()
                || query.file(FilePaths.child(root, "dbt_loom.config.yml")) != null;
    }

    private Optional<Yaml> findVar(Query query, VarKey key) {
        Packages all = packages(query);
        return Optional.ofNullable(outerVar(query, key.packageName(), key.name()))
                .or(() -> Optional.ofNullable(all.root().vars().find(key.packageName(), key.name())))
                .or(() ->
                        Optional.ofNullable(all.named(key.packageName()).vars().find(key.packageName(), key.name())));
    }

    /** Returns one of the vars that {@code dbt_project.yml} itself can read. */
    private @Nullable Yaml outerVar(Query query, String packageName, String name) {
        Yaml given = query.get(givenVars, root).find("", name);
        return given != null || looseFiles != null
                ? given
                : query.get(varsFile, root).find(packageName, name);
    }
}
