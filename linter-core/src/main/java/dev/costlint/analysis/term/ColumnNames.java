package dev.costlint.analysis.term;

import java.util.Set;
import java.util.regex.Pattern;

/** What a column's name suggests, by the conventions of analytics projects. */
public final class ColumnNames {
    private static final Set<String> INSTANT_ENDINGS = Set.of(
            "at",
            "ts",
            "time",
            "timestamp",
            "tstamp",
            "datetime",
            "dttm",
            "utc",
            "synced",
            "systemmodstamp",
            "partitiontime");
    private static final Set<String> DAY_ENDINGS = Set.of("date", "on", "dt", "day", "ds", "partitiondate");
    private static final Set<String> PAST_EVENTS = Set.of("created", "updated", "modified", "inserted", "loaded");
    private static final Set<String> IDENTIFIER_ENDINGS =
            Set.of("id", "key", "uuid", "guid", "hash", "address", "account", "email", "sk", "pk");

    private static final Set<String> CATEGORY_ENDINGS = Set.of(
            "status",
            "state",
            "type",
            "kind",
            "category",
            "class",
            "tier",
            "segment",
            "channel",
            "country",
            "region",
            "active",
            "enabled",
            "deleted");

    private static final Pattern MOMENTARY = Pattern.compile(
            "(^|_)(tx|txn|transaction|block|event|evt|message|request)_(id|key|hash|number|index|height|version)$|^hash$");

    private static final Pattern LASTING = Pattern.compile(
            "(^|_)(customer|user|account|member|client|patient|person|company|merchant|product|store|device|wallet|subscriber)(_?(id|key|address))?$");
    private static final Pattern LISTED =
            Pattern.compile("(^|_)(program|contract|pool|place|address|slug|symbol)(_?(id|key))?$");

    private ColumnNames() {}

    public static boolean isTime(String name) {
        String last = lastWord(name);
        return grain(name) != Grain.NONE
                || INSTANT_ENDINGS.contains(last)
                || PAST_EVENTS.contains(last)
                || last.endsWith("timestamp")
                || last.endsWith("edat")
                || last.endsWith("eddate")
                || name.contains("timestamp_")
                || name.equals("_table_suffix");
    }

    public static Grain grain(String name) {
        String last = lastWord(name);
        if (name.contains("_of_") || name.contains("_per_")) {
            return Grain.NONE;
        }
        if (DAY_ENDINGS.contains(last) || name.endsWith("_date_id") || name.endsWith("_date_key")) {
            return Grain.DAY;
        }
        return switch (last) {
            case "minute", "hour", "week", "month", "quarter", "year" -> Grain.named(last);
            default -> name.startsWith("date_") ? Grain.DAY : Grain.NONE;
        };
    }

    /** Returns the name without its time word, which {@code block_time} and {@code block_month} share. */
    public static String stem(String name) {
        return name.substring(0, name.length() - lastWord(name).length());
    }

    public static boolean isIdentifier(String name) {
        return IDENTIFIER_ENDINGS.contains(lastWord(name));
    }

    /** Returns whether each of its values is shared by many rows. */
    public static boolean isCategory(String name) {
        return isFlag(name) || CATEGORY_ENDINGS.contains(lastWord(name));
    }

    /** Returns whether it identifies something whose rows all have the same time, such as a transaction. */
    public static boolean isMomentary(String name) {
        return MOMENTARY.matcher(name).find();
    }

    /** Returns whether it identifies something that outlives any lookback, such as a customer. */
    public static boolean isLasting(String name) {
        return LASTING.matcher(name).find();
    }

    /** Returns whether it identifies something that is kept in a list, as opposed to something that happens. */
    public static boolean isListed(String name) {
        return isLasting(name) || LISTED.matcher(name).find();
    }

    public static boolean isFlag(String name) {
        return name.startsWith("is_") || name.startsWith("has_") || name.endsWith("_flag");
    }

    private static String lastWord(String name) {
        return name.substring(name.lastIndexOf('_') + 1);
    }
}
