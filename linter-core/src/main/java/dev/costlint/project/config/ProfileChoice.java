package dev.costlint.project.config;

import com.google.common.primitives.Ints;
import dev.costlint.memo.Query;
import dev.costlint.project.Options;
import dev.costlint.project.Problem;
import dev.costlint.project.SetupException;
import dev.costlint.project.Target;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.project.yaml.YamlFile;
import dev.costlint.source.Content;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.Place;
import dev.costlint.warehouse.Naming;
import dev.costlint.warehouse.Warehouse;
import dev.costlint.warehouse.Warehouses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Chooses the profile's output and the adapter: as dbt does for a render, and else the production run. */
final class ProfileChoice {
    private static final String PRODUCTION = "prod";
    private static final String FILE = "profiles.yml";

    /** The only fields of an output that are ever read, beside its type, database, schema and threads. */
    private static final List<String> SHOWN_FIELDS = List.of(
            "account",
            "cluster",
            "cluster_id",
            "execution_project",
            "external_root",
            "host",
            "http_path",
            "location",
            "method",
            "port",
            "priority",
            "query_tag",
            "region",
            "region_name",
            "role",
            "s3_data_dir",
            "s3_data_naming",
            "s3_staging_dir",
            "search_path",
            "user",
            "warehouse",
            "work_group");

    private static final List<String> DATABASE_FIELDS = List.of("database", "dbname", "project", "catalog");
    private static final List<String> SCHEMA_FIELDS = List.of("schema", "dataset");

    /** An adapter's type and how it was told. */
    record Adapter(String type, String evidence) {}

    private final Query query;
    private final String root;
    private final Options options;
    private final YamlRenderer renderer;
    private final @Nullable String profileName;
    private final List<Problem> problems = new ArrayList<>();

    /** The renderer's problems are never reported, since they could quote a profile. */
    ProfileChoice(Query query, String root, Options options, Yaml project, YamlRenderer renderer) {
        this.query = query;
        this.root = root;
        this.options = options;
        this.renderer = renderer;
        String chosen = options.environment().get("DBT_PROFILE");
        this.profileName = chosen != null ? chosen : renderer.known(project.get("profile"));
    }

    static boolean isShown(String field) {
        return SHOWN_FIELDS.contains(field) || DATABASE_FIELDS.contains(field) || SCHEMA_FIELDS.contains(field);
    }

    Profile choose(Supplier<@Nullable Adapter> inferred) {
        Yaml profile = findProfile();
        Yaml outputs = profile.get("outputs");
        String name = targetName(profile);
        Yaml output = outputs.get(name).or(defaultOutput(profile));
        Adapter adapter = adapter(output, inferred);
        Warehouse warehouse = Objects.requireNonNullElse(Warehouses.named(adapter.type()), Warehouses.ANY);
        Integer threads = Ints.tryParse(String.valueOf(renderer.known(output.get("threads"))));
        Target target = new Target(warehouse, adapter.evidence(), name, threads == null ? 1 : Math.max(threads, 1));
        return new Profile(
                target,
                fields(output, adapter.type(), target),
                output.isNull(),
                !outputs.get(name).isNull(),
                problems);
    }

    private Yaml findProfile() {
        String given = options.profilesDir();
        if (given != null) {
            if (query.read(FilePaths.resolve(given, FILE)) instanceof Content.Missing) {
                throw new SetupException(
                        "there is no " + FILE + " in " + given + ": correct --profiles-dir, or leave it out");
            }
            return profileIn(given);
        }
        String fromEnvironment = options.environment().get("DBT_PROFILES_DIR");
        String folder = fromEnvironment == null ? root : FilePaths.resolve(root, fromEnvironment);
        boolean rendering = options.now() != null;
        Yaml profile = profileIn(!rendering && folder.equals(personalFolder()) ? root : folder);
        return profile.isNull() && rendering ? profileIn(personalFolder()) : profile;
    }

    private @Nullable String personalFolder() {
        return options.home() == null ? null : FilePaths.resolve(options.home(), ".dbt");
    }

    private Yaml profileIn(@Nullable String folder) {
        if (folder == null) {
            return Yaml.absent();
        }
        YamlFile file = YamlFile.read(query, FilePaths.resolve(folder, FILE));
        if (file.problem() != null && !folder.equals(personalFolder())) {
            // Neither its cause nor its place is given, since a report would quote the line.
            problems.add(new Problem(
                    Problem.Kind.GAP,
                    Place.startOf(FilePaths.child(root, DbtPackage.FILE)),
                    FILE + " cannot be read as YAML, so no profile is used",
                    "run `dbt debug` to see why; the text is not shown here, since it may hold credentials"));
        }
        if (profileName != null) {
            return file.root().get(profileName);
        }
        List<Yaml> profiles = file.root().entries().stream()
                .map(Yaml.Entry::value)
                .filter(profile -> !profile.get("outputs").isNull())
                .toList();
        return profiles.size() == 1 && !folder.equals(personalFolder()) ? profiles.get(0) : Yaml.absent();
    }

    private String targetName(Yaml profile) {
        Yaml outputs = profile.get("outputs");
        boolean rendering = options.now() != null;
        String chosen =
                options.target() == null && rendering ? options.environment().get("DBT_TARGET") : options.target();
        if (chosen != null) {
            if (outputs.entry(chosen) == null && !outputs.entries().isEmpty() && !chosen.equals(PRODUCTION)) {
                List<String> names =
                        outputs.entries().stream().map(Yaml.Entry::name).toList();
                throw new SetupException(
                        "the profile has no target named " + chosen + ": use one of " + String.join(", ", names));
            }
            return chosen;
        }
        if (rendering && !profile.isNull()) {
            return defaultName(profile);
        }
        return outputs.entry(PRODUCTION) == null && outputs.entry("production") != null ? "production" : PRODUCTION;
    }

    private String defaultName(Yaml profile) {
        return Objects.requireNonNullElse(renderer.known(profile.get("target")), "default");
    }

    private Yaml defaultOutput(Yaml profile) {
        List<Yaml.Entry> outputs = profile.get("outputs").entries();
        return profile.get("outputs")
                .get(defaultName(profile))
                .or(outputs.isEmpty() ? Yaml.absent() : outputs.get(0).value());
    }

    private Adapter adapter(Yaml output, Supplier<@Nullable Adapter> inferred) {
        if (options.warehouse() != null) {
            return new Adapter(options.warehouse().adapter(), "as chosen");
        }
        Adapter found = typeOf(output, "from " + FILE);
        if (found == null) {
            found = ofProfileInSubfolder();
        }
        if (found == null) {
            found = inferred.get();
        }
        if (found == null) {
            found = typeOf(productionOutput(profileIn(personalFolder())), "from ~/.dbt/" + FILE);
        }
        return found != null ? found : new Adapter(Warehouses.ANY.adapter(), "not known");
    }

    /** Repositories often keep the profile of their CI or their container in a folder of its own. */
    private @Nullable Adapter ofProfileInSubfolder() {
        for (FileTree.Entry entry : query.list(root)) {
            if (entry.kind() == FileTree.Kind.FOLDER && profileName != null) {
                String path = entry.name() + "/" + FILE;
                Yaml profile =
                        YamlFile.read(query, FilePaths.child(root, path)).root().get(profileName);
                Adapter found = typeOf(productionOutput(profile), "from " + path);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    private Yaml productionOutput(Yaml profile) {
        return profile.get("outputs").get(PRODUCTION).or(defaultOutput(profile));
    }

    private @Nullable Adapter typeOf(Yaml output, String evidence) {
        String type = renderer.known(output.get("type"));
        return type == null ? null : new Adapter(type, evidence);
    }

    private Map<String, @Nullable Object> fields(Yaml output, String type, Target target) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (String field : SHOWN_FIELDS) {
            if (output.entry(field) != null) {
                fields.put(field, renderer.value(output.get(field)));
            }
        }
        Naming naming = target.warehouse().naming();
        String file = renderer.known(output.get("path"));
        if (file != null) {
            // What follows the question mark of a MotherDuck address is a token.
            fields.put("path", file.split("\\?", 2)[0]);
        }
        boolean inFile = type.equals("duckdb") && !output.isNull();
        String database = firstKnown(output, DATABASE_FIELDS, inFile ? databaseOfFile(fields.get("path")) : "db");
        fields.put("database", naming.hasDatabase() ? database : null);
        fields.put("schema", firstKnown(output, SCHEMA_FIELDS, inFile ? "main" : "analytics"));
        naming.aliases().forEach((alias, field) -> {
            if (fields.containsKey(field)) {
                fields.put(alias, fields.get(field));
            }
        });
        fields.put("name", target.name());
        fields.put("target_name", target.name());
        fields.put("profile_name", Objects.requireNonNullElse(profileName, "default"));
        fields.put("type", type);
        fields.put("threads", (long) target.threads());
        return Collections.unmodifiableMap(fields);
    }

    /** A name that only the user's environment has is made up, so that relations still print as plain names. */
    private String firstKnown(Yaml output, List<String> fields, String otherwise) {
        for (String field : fields) {
            String value = renderer.known(output.get(field));
            if (value != null) {
                return value;
            }
        }
        return otherwise;
    }

    private static String databaseOfFile(@Nullable Object path) {
        if (!(path instanceof String file) || file.equals(":memory:")) {
            return "memory";
        }
        String name = FilePaths.name(file.substring(file.indexOf(':') + 1));
        return name.isEmpty() ? "my_db" : name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
