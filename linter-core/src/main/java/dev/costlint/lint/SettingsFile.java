package dev.costlint.lint;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import com.google.common.base.CharMatcher;
import dev.costlint.analysis.declared.DeclaredSizes;
import dev.costlint.analysis.summary.Thresholds;
import dev.costlint.project.Options;
import dev.costlint.project.SetupException;
import dev.costlint.source.FilePaths;
import dev.costlint.source.SourceFile;
import dev.costlint.warehouse.Warehouse;
import dev.costlint.warehouse.Warehouses;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Reads {@code costlint.yml}. Whatever is wrong with it is a {@link SetupException} with its line. */
public final class SettingsFile {
    public static final String NAME = "costlint.yml";
    public static final List<String> KEYS =
            List.of("adapter", "target", "vars", "rules", "thresholds", "exclude", "ignore", "retired", "sizes");
    public static final List<String> THRESHOLDS = List.of("small-rows", "large-rows", "row-multiplier", "large-bytes");
    private static final List<String> LEVELS = List.of("off", "info", "warning", "error");

    /** Reads the value of one key of a mapping. */
    private interface Entry {
        void read(String key) throws IOException;
    }

    private final SourceFile file;
    private final YAMLParser yaml;
    private final List<String> ruleNames;
    private final Set<String> off = new HashSet<>();
    private final Map<String, Severity> severities = new HashMap<>();
    private final Map<String, Long> thresholds = new HashMap<>();
    private final Map<String, Long> sizes = new HashMap<>();
    private final Map<String, Predicate<String>> ignored = new HashMap<>();
    private Predicate<String> excluded = path -> false;
    private Predicate<String> retired = name -> false;
    private @Nullable Warehouse warehouse;
    private @Nullable String target;
    private @Nullable String vars;

    private SettingsFile(SourceFile file, YAMLParser yaml, List<String> ruleNames) {
        this.file = file;
        this.yaml = yaml;
        this.ruleNames = ruleNames;
    }

    static SettingsFile read(SourceFile file, List<String> ruleNames) {
        try (YAMLParser yaml = new YAMLFactory().createParser(file.text())) {
            SettingsFile settings = new SettingsFile(file, yaml, ruleNames);
            if (yaml.nextToken() != null) {
                settings.mapping("key", KEYS, settings::read);
            }
            return settings;
        } catch (JsonProcessingException broken) {
            throw new SetupException(file.path() + ":" + broken.getLocation().getLineNr()
                    + ": this is not valid YAML; check its indentation and quotes");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private void read(String key) throws IOException {
        switch (key) {
            case "adapter" ->
                warehouse = Warehouses.named(oneOf(
                        "adapter",
                        Warehouses.ALL.stream().map(Warehouse::adapter).toList(),
                        scalar()));
            case "target" -> target = scalar();
            case "vars" -> vars = yaml.currentToken() == JsonToken.VALUE_NULL ? null : json();
            case "rules" -> mapping("rule", ruleNames, this::readRule);
            case "thresholds" -> mapping("threshold", THRESHOLDS, name -> thresholds.put(name, count()));
            case "sizes" -> mapping("name", null, name -> sizes.put(name, count()));
            case "ignore" -> mapping("rule", ruleNames, rule -> ignored.put(rule, readPaths()));
            case "retired" -> retired = readNames();
            default -> excluded = readPaths();
        }
    }

    private void readRule(String rule) throws IOException {
        String level = oneOf("severity", LEVELS, scalar());
        if (level.equals("off")) {
            off.add(rule);
        } else {
            severities.put(rule, Severity.valueOf(level.toUpperCase(Locale.ROOT)));
        }
    }

    private Predicate<String> readPaths() throws IOException {
        List<PathMatcher> globs = new ArrayList<>();
        list(typed -> {
            String glob = typed.replace('\\', '/').replaceAll("^\\./|/$", "");
            try {
                globs.add(FileSystems.getDefault().getPathMatcher("glob:" + glob));
                globs.add(FileSystems.getDefault().getPathMatcher("glob:" + glob + "/**"));
            } catch (PatternSyntaxException wrong) {
                throw wrong("`" + glob + "` is no valid pattern; write one such as models/legacy/**");
            }
        });
        String folder = Objects.requireNonNull(FilePaths.parent(file.path()));
        return path -> globs.stream().anyMatch(glob -> glob.matches(Path.of(FilePaths.relative(folder, path))));
    }

    /** A name may be pasted with its quotes, and a star at its end stands for any text. */
    private Predicate<String> readNames() throws IOException {
        List<String> names = new ArrayList<>();
        list(typed -> names.add(CharMatcher.anyOf("\"`").removeFrom(typed).toLowerCase(Locale.ROOT)));
        return name -> names.stream()
                .anyMatch(one -> one.endsWith("*")
                        ? name.regionMatches(true, 0, one, 0, one.length() - 1)
                        : one.equalsIgnoreCase(name));
    }

    /** Reads a list of values, or a single one. */
    private void list(Consumer<String> item) throws IOException {
        if (yaml.currentToken() == JsonToken.START_ARRAY) {
            while (yaml.nextToken() != JsonToken.END_ARRAY) {
                item.accept(scalar());
            }
        } else if (yaml.currentToken() != JsonToken.VALUE_NULL) {
            item.accept(scalar());
        }
    }

    private void mapping(String noun, @Nullable List<String> known, Entry entry) throws IOException {
        if (yaml.currentToken() == JsonToken.VALUE_NULL || yaml.getText().isEmpty()) {
            return;
        }
        if (yaml.currentToken() != JsonToken.START_OBJECT) {
            throw wrong("expected lines of the form `" + noun + ": value`");
        }
        while (yaml.nextToken() == JsonToken.FIELD_NAME) {
            String key = known == null ? yaml.currentName() : oneOf(noun, known, yaml.currentName());
            yaml.nextToken();
            entry.read(key);
        }
    }

    private String oneOf(String noun, List<String> known, String typed) {
        String lower = typed.toLowerCase(Locale.ROOT);
        if (!known.contains(lower)) {
            throw wrong("unknown " + noun + " `" + typed + "`" + Spelling.suggestion(typed, known)
                    + (known.size() > 10 ? "; see `costlint rules`" : "; use one of " + String.join(", ", known)));
        }
        return lower;
    }

    private String scalar() throws IOException {
        if (!yaml.currentToken().isScalarValue() || yaml.isCurrentAlias()) {
            throw wrong("expected a single value, written out");
        }
        return yaml.getText();
    }

    private long count() throws IOException {
        Long count = DeclaredSizes.count(scalar());
        if (count == null) {
            throw wrong("`" + yaml.getText() + "` is no count; write digits, as in 50000000");
        }
        return count;
    }

    private String json() throws IOException {
        if (yaml.currentToken() != JsonToken.START_OBJECT) {
            throw wrong("expected lines of the form `name: value`");
        }
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.copyCurrentStructure(yaml);
        }
        return text.toString();
    }

    private SetupException wrong(String message) {
        return new SetupException(
                file.path() + ":" + yaml.currentTokenLocation().getLineNr() + ": " + message);
    }

    Settings settings() {
        Thresholds usual = Thresholds.DEFAULT;
        Thresholds chosen = new Thresholds(
                thresholds.getOrDefault("small-rows", usual.smallRows()),
                thresholds.getOrDefault("large-rows", usual.largeRows()),
                thresholds.getOrDefault("row-multiplier", usual.rowMultiplier()),
                thresholds.getOrDefault("large-bytes", usual.largeBytes()));
        return new Settings(off, severities, excluded, ignored, retired, new DeclaredSizes(chosen, sizes));
    }

    /** Returns the options with this file's choices wherever the command line made none. */
    Options under(Options given) {
        String allVars = vars == null ? given.vars() : given.vars() == null ? vars : merged(vars, given.vars());
        return new Options(
                given.warehouse() != null ? given.warehouse() : warehouse,
                given.target() != null ? given.target() : target,
                allVars,
                given.profilesDir(),
                given.environment(),
                given.home(),
                given.now());
    }

    /** Vars that are no mapping are passed on alone, for the project to refuse with their cause. */
    private static String merged(String own, String given) {
        YAMLMapper mapper = new YAMLMapper();
        try {
            return mapper.readTree(given) instanceof ObjectNode later
                    ? ((ObjectNode) mapper.readTree(own)).setAll(later).toString()
                    : given;
        } catch (JsonProcessingException broken) {
            return given;
        }
    }
}
