package dev.costlint.project.config;

import dev.costlint.project.Setting;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.Collections;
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
        boolean enabledIsComputed = false;
        for (ConfigEntry entry : entries) {
            Setting later = entry.setting();
            Setting earlier = settings.get(entry.key());
            Object value = merge(entry.key(), earlier == null ? null : earlier.value(), later.value());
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

    private static @Nullable Object merge(String key, @Nullable Object earlier, @Nullable Object later) {
        return switch (key) {
            case "tags", "packages", ConfigEntry.PRE_HOOK, ConfigEntry.POST_HOOK -> joined(earlier, later);
            case "meta", "quoting", "column_types", "docs", "contract", "latest_version_pointer" ->
                earlier instanceof Map<?, ?> below && later instanceof Map<?, ?> above
                        ? overlaid(below, above)
                        : later == null ? earlier : later;
            case "grants" -> later instanceof Map<?, ?> above ? grants(earlier, above) : later;
            default -> later;
        };
    }

    private static Map<Object, @Nullable Object> overlaid(Map<?, ?> below, Map<?, ?> above) {
        Map<Object, @Nullable Object> merged = new LinkedHashMap<>(below);
        merged.putAll(above);
        return merged;
    }

    private static Map<Object, @Nullable Object> grants(@Nullable Object earlier, Map<?, ?> later) {
        Map<Object, @Nullable Object> merged = new LinkedHashMap<>(earlier instanceof Map<?, ?> map ? map : Map.of());
        later.forEach((key, grantees) -> {
            String written = String.valueOf(key);
            boolean extending = written.startsWith("+");
            String privilege = extending ? written.substring(1) : written;
            merged.put(privilege, joined(extending ? merged.get(privilege) : null, grantees));
        });
        return merged;
    }

    private static List<@Nullable Object> joined(@Nullable Object earlier, @Nullable Object later) {
        List<@Nullable Object> all = new ArrayList<>(listed(earlier));
        all.addAll(listed(later));
        return all;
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
