package dev.costlint.project.config;

import dev.costlint.project.Setting;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A node's config after all of its layers.
 *
 * @param enabledIsComputed whether other vars, another environment or another target may change {@code enabled}
 */
public record MergedConfig(Map<String, Setting> settings, List<Hook> hooks, boolean enabledIsComputed) {
    /** A hook's template, and where it was set. */
    public record Hook(boolean before, String sql, Place place) {}

    /** Merges entries, of which later ones win. */
    public static MergedConfig of(List<ConfigEntry> entries) {
        Map<String, Setting> settings = new LinkedHashMap<>();
        List<Hook> hooks = new ArrayList<>();
        Totals totals = new Totals();
        boolean enabledIsComputed = false;
        for (ConfigEntry entry : entries) {
            Setting later = entry.setting();
            Object value = totals.add(entry.key(), later.value());
            settings.put(entry.key(), new Setting(value, later.place(), later.projectWide()));
            if (ConfigEntry.isHook(entry.key())) {
                addHooks(entry, hooks);
            } else if (entry.key().equals("enabled")) {
                enabledIsComputed = entry.computed();
            }
        }
        return new MergedConfig(Collections.unmodifiableMap(settings), hooks, enabledIsComputed);
    }

    public @Nullable Object value(String key) {
        Setting setting = settings.get(key);
        return setting == null ? null : setting.value();
    }

    /** Returns the value of a key that holds a mapping, or an empty one. */
    public Map<?, ?> mapping(String key) {
        return value(key) instanceof Map<?, ?> map ? map : Map.of();
    }

    /** Returns whether the node is built. One that may be counts as enabled. */
    public boolean enabled() {
        Object enabled = value("enabled");
        return !Boolean.FALSE.equals(enabled) && !(enabled instanceof String text && text.equalsIgnoreCase("false"));
    }

    /** The values of the keys that accumulate, each grown in place. */
    private static final class Totals {
        private final Map<String, List<@Nullable Object>> lists = new HashMap<>();
        private final Map<String, Map<Object, @Nullable Object>> mappings = new HashMap<>();

        /** Returns a key's value after one more layer. */
        @Nullable
        Object add(String key, @Nullable Object value) {
            return switch (key) {
                case "tags", "packages", ConfigEntry.PRE_HOOK, ConfigEntry.POST_HOOK -> append(key, value);
                case "meta", "quoting", "column_types", "docs", "contract", "latest_version_pointer", "grants" ->
                    overlay(key, value);
                default -> value;
            };
        }

        private List<@Nullable Object> append(String key, @Nullable Object value) {
            List<@Nullable Object> total = lists.computeIfAbsent(key, unused -> new ArrayList<>());
            total.addAll(listed(value));
            return total;
        }

        private Map<Object, @Nullable Object> overlay(String key, @Nullable Object value) {
            Map<Object, @Nullable Object> total = mappings.computeIfAbsent(key, unused -> new LinkedHashMap<>());
            if (value instanceof Map<?, ?> layer && key.equals("grants")) {
                layer.forEach((privilege, grantees) -> grant(String.valueOf(privilege), grantees, total));
            } else if (value instanceof Map<?, ?> layer) {
                total.putAll(layer);
            }
            return total;
        }

        /** A privilege that is written with a plus extends its grantees, and any other replaces them. */
        private void grant(String written, @Nullable Object grantees, Map<Object, @Nullable Object> grants) {
            boolean extending = written.startsWith("+");
            String privilege = extending ? written.substring(1) : written;
            if (!extending) {
                lists.remove("grants." + privilege);
            }
            grants.put(privilege, append("grants." + privilege, grantees));
        }
    }

    private static List<?> listed(@Nullable Object value) {
        return value instanceof List<?> list ? list : value == null ? List.of() : List.of(value);
    }

    private static void addHooks(ConfigEntry entry, List<Hook> hooks) {
        for (Object hook : listed(entry.setting().value())) {
            if ((hook instanceof Map<?, ?> map ? map.get("sql") : hook) instanceof String sql) {
                hooks.add(new Hook(
                        entry.key().equals(ConfigEntry.PRE_HOOK),
                        sql,
                        entry.setting().place()));
            }
        }
    }
}
