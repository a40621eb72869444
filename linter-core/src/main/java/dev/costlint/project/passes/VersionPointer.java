package dev.costlint.project.passes;

import dev.costlint.memo.Query;
import dev.costlint.project.RelationName;
import dev.costlint.project.config.Setup;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.properties.Patch;
import dev.costlint.project.yaml.Yaml;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The view under a versioned model's plain name: absent before dbt 1.12, a choice in it, and the default from 2.0. */
final class VersionPointer {
    private static final Pattern BOUND = Pattern.compile("([<>]?=?)\\s*(\\d{1,3})\\.(\\d{1,3})(?:\\.(\\d+))?");
    private static final int OPTIONAL_FROM = 1_012;
    private static final int USUAL_FROM = 2_000;

    /** The minor releases that a project allows, as a thousand times the major number plus the minor. */
    private record Releases(int first, int last) {
        static Releases of(Yaml required) {
            int first = 0;
            int last = Integer.MAX_VALUE;
            for (Yaml part : required.items().isEmpty() ? List.of(required) : required.items()) {
                Matcher bound = BOUND.matcher(String.valueOf(part.text()));
                while (bound.find()) {
                    String operator = bound.group(1);
                    int release = Integer.parseInt(bound.group(2)) * 1000 + Integer.parseInt(bound.group(3));
                    boolean isBelow = operator.equals("<")
                            && (bound.group(4) == null || bound.group(4).equals("0"));
                    first = operator.startsWith("<") ? first : Math.max(first, release);
                    last = operator.startsWith(">") ? last : Math.min(last, isBelow ? release - 1 : release);
                }
            }
            return new Releases(first, last);
        }
    }

    private VersionPointer() {}

    static @Nullable RelationName of(Query query, Setup setup, Declared node) {
        Patch.Version version = node.blueprint().version();
        if (version == null || !version.isLatest() || node.isMaterializedAs("ephemeral")) {
            return null;
        }
        Yaml project = setup.projectSettings(query);
        Releases releases = Releases.of(project.get("require-dbt-version"));
        String flag = project.get("flags")
                .get("latest_version_pointer_enabled_by_default")
                .text();
        Map<?, ?> config = node.config().mapping("latest_version_pointer");
        boolean enabled = config.get("enabled") instanceof Boolean chosen
                ? chosen
                : flag != null ? Boolean.parseBoolean(flag) : releases.first() >= USUAL_FROM;
        String name = config.get("alias") instanceof String alias
                ? alias
                : node.blueprint().name();
        return enabled && releases.last() >= OPTIONAL_FROM
                ? node.relation().with("identifier", name).name()
                : null;
    }
}
