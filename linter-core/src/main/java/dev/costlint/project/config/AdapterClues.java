package dev.costlint.project.config;

import dev.costlint.memo.Query;
import dev.costlint.project.config.ProfileChoice.Adapter;
import dev.costlint.project.files.FoundFile;
import dev.costlint.project.files.PackageFiles;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.project.yaml.YamlFile;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.SourceFile;
import dev.costlint.warehouse.Warehouse;
import dev.costlint.warehouse.Warehouses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Infers the adapter of a project that has no profile, from the strongest kind of clue that points one way. */
final class AdapterClues {
    private static final Pattern REQUIREMENT =
            Pattern.compile("#.*|\\bdbt[-_]([a-z]+)(?:[-_](?:community|adapter))?(?![\\w-])");
    private static final Pattern CONFIG_KEY = Pattern.compile("\\b(\\w++)['\"]?\\s*+[=:]\\s*(\\{|field:)?");
    private static final Set<String> PYTHON_FILES =
            Set.of("pyproject.toml", "Pipfile", "setup.py", "environment.yml", "Dockerfile");

    /** Adapters that are not supported, but whose name in a requirements file still settles the question. */
    private static final Set<String> OTHER_ADAPTERS = Set.of(
            "clickhouse",
            "sqlserver",
            "fabric",
            "synapse",
            "oracle",
            "mysql",
            "sqlite",
            "teradata",
            "glue",
            "dremio",
            "starrocks",
            "vertica",
            "exasol",
            "materialize",
            "singlestore");

    private final Query query;
    private final String root;

    AdapterClues(Query query, String root) {
        this.query = query;
        this.root = root;
    }

    @Nullable
    Adapter infer(Supplier<PackageFiles> files) {
        Adapter found = ofRequirements();
        if (found == null) {
            found = ofConfigs(files.get());
        }
        return found != null ? found : ofPackages();
    }

    /** The nearest folder that names any adapter decides. Folders outside the repository say nothing about it. */
    private @Nullable Adapter ofRequirements() {
        for (String folder : foldersUpToRepository()) {
            Map<String, String> fileByType = new TreeMap<>();
            for (FileTree.Entry entry : query.list(folder)) {
                String name = entry.name();
                if (PYTHON_FILES.contains(name)
                        || (name.contains("requirements") && (name.endsWith(".txt") || name.endsWith(".in")))) {
                    Matcher requirement = REQUIREMENT.matcher(text(FilePaths.child(folder, name)));
                    while (requirement.find()) {
                        if (requirement.group(1) != null) {
                            fileByType.putIfAbsent(requirement.group(1), name);
                        }
                    }
                }
            }
            fileByType.keySet().removeIf(type -> Warehouses.named(type) == null && !OTHER_ADAPTERS.contains(type));
            for (Warehouse warehouse : Warehouses.ALL) {
                // An adapter brings its parent with it.
                if (warehouse.parentAdapter() != null && fileByType.containsKey(warehouse.adapter())) {
                    fileByType.remove(warehouse.parentAdapter());
                }
            }
            if (!fileByType.isEmpty()) {
                return only(fileByType);
            }
        }
        return null;
    }

    private List<String> foldersUpToRepository() {
        List<String> folders = new ArrayList<>();
        for (String folder = root; folder != null; folder = FilePaths.parent(folder)) {
            folders.add(folder);
            if (query.list(folder).stream().anyMatch(entry -> entry.name().equals(".git"))) {
                return folders;
            }
        }
        return List.of(root);
    }

    private @Nullable Adapter ofConfigs(PackageFiles files) {
        Map<String, String> typeByKey = new HashMap<>();
        for (Warehouse warehouse : Warehouses.ALL) {
            warehouse.ownConfigs().forEach(key -> typeByKey.put(key, warehouse.adapter()));
        }
        Map<String, String> clueByType = new TreeMap<>();
        addConfigClues(text(FilePaths.child(root, "dbt_project.yml")), typeByKey, clueByType);
        for (FoundFile model : files.models()) {
            String text = text(model.path());
            int call = text.indexOf("config(");
            int end = call < 0 ? -1 : text.indexOf("}}", call);
            String config = end < 0 ? "" : text.substring(call, end);
            if (config.contains("target.type")) {
                // The project is written for several warehouses.
                return null;
            }
            addConfigClues(config, typeByKey, clueByType);
        }
        return only(clueByType);
    }

    private static void addConfigClues(String text, Map<String, String> typeByKey, Map<String, String> clueByType) {
        Matcher key = CONFIG_KEY.matcher(text);
        while (key.find()) {
            boolean mappedPartition = key.group(1).equals("partition_by") && key.group(2) != null;
            String type = mappedPartition ? "bigquery" : typeByKey.get(key.group(1));
            if (type != null) {
                clueByType.putIfAbsent(type, "the config " + key.group(1));
            }
        }
    }

    /** Spark's utilities are left out: packages for every warehouse depend on them. */
    private @Nullable Adapter ofPackages() {
        Map<String, String> clueByType = new TreeMap<>();
        for (String file : PackageList.FILES) {
            for (Yaml entry : YamlFile.read(query, FilePaths.child(root, file))
                    .root()
                    .get("packages")
                    .items()) {
                String name = entry.get("package").text();
                for (Warehouse warehouse : Warehouses.ALL) {
                    if (name != null
                            && FilePaths.name(name).contains(warehouse.adapter())
                            && !name.endsWith("/spark_utils")) {
                        clueByType.putIfAbsent(warehouse.adapter(), "the package " + name);
                    }
                }
            }
        }
        return only(clueByType);
    }

    private static @Nullable Adapter only(Map<String, String> clueByType) {
        if (clueByType.size() != 1) {
            return null;
        }
        Map.Entry<String, String> clue = clueByType.entrySet().iterator().next();
        return new Adapter(clue.getKey(), "inferred from " + clue.getValue());
    }

    private String text(String path) {
        SourceFile file = query.file(path);
        return file == null ? "" : file.text();
    }
}
