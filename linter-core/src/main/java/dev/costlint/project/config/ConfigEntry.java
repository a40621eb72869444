package dev.costlint.project.config;

import dev.costlint.project.Setting;
import dev.costlint.warehouse.Warehouse;

/**
 * One key set by one layer of config.
 *
 * @param key the canonical one
 * @param computed whether the value may differ under other vars, another environment or another target
 */
public record ConfigEntry(String key, Setting setting, boolean computed) {
    public static final String PRE_HOOK = "pre-hook";
    public static final String POST_HOOK = "post-hook";

    /** Returns the one name that dbt gives to a key with several. */
    public static String canonical(String key, Warehouse warehouse) {
        return switch (key) {
            case "pre_hook" -> PRE_HOOK;
            case "post_hook" -> POST_HOOK;
            default -> warehouse.naming().aliases().getOrDefault(key, key);
        };
    }

    static boolean isHook(String key) {
        return key.equals(PRE_HOOK) || key.equals(POST_HOOK);
    }
}
