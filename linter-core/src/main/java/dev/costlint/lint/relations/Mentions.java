package dev.costlint.lint.relations;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import dev.costlint.memo.Query;
import dev.costlint.project.RelationName;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.project.yaml.YamlFile;
import dev.costlint.source.FilePaths;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The exposures, sources and hard-coded names that refer to some orphans. */
final class Mentions {
    private static final Pattern CODE = Pattern.compile(".*\\.(sql|py|lkml)");
    private static final Pattern LAST_ARGUMENT =
            Pattern.compile("^\\s*ref\\s*\\((?:\\s*['\"]([^'\"]+)['\"]\\s*,?){1,2}");
    private static final Pattern NO_READ = Pattern.compile("^\\s*(--|#|\\{#)|\\bdrop\\s", Pattern.CASE_INSENSITIVE);
    private static final CharMatcher NAME =
            CharMatcher.forPredicate(next -> Character.isLetterOrDigit(next) || next == '_');
    private static final CharMatcher QUOTE = CharMatcher.anyOf("\"`");

    private final Query query;
    private final String root;
    private final Multimap<String, Orphan> byTable = ArrayListMultimap.create();
    private final Multimap<String, Orphan> byModel = ArrayListMultimap.create();
    private final Multimap<RelationName, Orphan.Reader> found = LinkedHashMultimap.create();

    Mentions(Query query, String root, List<Orphan> orphans) {
        this.query = query;
        this.root = root;
        for (Orphan orphan : orphans) {
            byTable.put(key(orphan.relation().schema(), orphan.relation().identifier()), orphan);
            byModel.put(Claims.unversioned(orphan.before()), orphan);
            if (orphan.after() != null) {
                byModel.put(Claims.unversioned(orphan.after()), orphan);
            }
        }
    }

    private static String key(@Nullable String schema, @Nullable String identifier) {
        return (schema + "." + identifier).toLowerCase(Locale.ROOT);
    }

    List<Orphan.Reader> of(Orphan orphan) {
        return List.copyOf(found.get(orphan.relation()));
    }

    void search(String path) {
        boolean isYaml = path.endsWith(".yml") || path.endsWith(".yaml");
        SourceFile file = isYaml || CODE.matcher(path).matches() ? query.file(path) : null;
        if (file != null && !isYaml) {
            searchCode(file);
        } else if (file != null
                && (file.text().contains("sources:") || file.text().contains("exposures:"))) {
            Yaml properties = YamlFile.parse(file).root();
            properties.get("sources").items().forEach(source -> searchSource(source, path));
            if (FilePaths.isWithin(path, root)) {
                properties.get("exposures").items().forEach(exposure -> searchExposure(exposure, path));
            }
        }
    }

    private void searchSource(Yaml source, String path) {
        for (Yaml table : source.get("tables").items()) {
            String key = key(
                    source.get("schema").or(source.get("name")).text(),
                    table.get("identifier").or(table.get("name")).text());
            add(
                    byTable.get(key),
                    "the source `" + source.get("name").text() + "."
                            + table.get("name").text() + "`",
                    table.get("name").placeIn(path));
        }
    }

    private void searchExposure(Yaml exposure, String path) {
        for (Yaml call : exposure.get("depends_on").items()) {
            Matcher model = LAST_ARGUMENT.matcher(String.valueOf(call.text()));
            if (model.find()) {
                add(
                        byModel.get(model.group(1)),
                        "the exposure `" + exposure.get("name").text() + "`",
                        exposure.get("name").placeIn(path));
            }
        }
    }

    /** Looks up the names on either side of each dot. */
    private void searchCode(SourceFile file) {
        String text = file.text();
        for (int dot = text.indexOf('.'); dot >= 0; dot = text.indexOf('.', dot + 1)) {
            int start = dot;
            int end = dot + 1;
            while (start > 0 && isOfName(text.charAt(start - 1))) {
                start--;
            }
            while (end < text.length() && isOfName(text.charAt(end))) {
                end++;
            }
            Collection<Orphan> named =
                    byTable.get(QUOTE.removeFrom(text.substring(start, end)).toLowerCase(Locale.ROOT));
            if (!named.isEmpty()
                    && !NO_READ.matcher(file.lineText(file.line(dot))).find()) {
                add(named, "a hard-coded name in " + FilePaths.name(file.path()), new Place(file.path(), start, end));
            }
        }
    }

    private static boolean isOfName(char next) {
        return NAME.matches(next) || QUOTE.matches(next);
    }

    private void add(Collection<Orphan> orphans, String what, Place place) {
        orphans.forEach(orphan -> found.put(orphan.relation(), new Orphan.Reader(what, place)));
    }
}
