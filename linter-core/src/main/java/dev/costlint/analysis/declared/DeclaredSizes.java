package dev.costlint.analysis.declared;

import com.google.common.primitives.Doubles;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Size.Basis;
import dev.costlint.analysis.summary.Size.Level;
import dev.costlint.analysis.summary.Thresholds;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.RelationName;
import dev.costlint.project.Setting;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Judges a relation's size from measurements, config and names.
 *
 * @param rows the sizes that the settings give, by a model's name or a source's {@code source.table}
 */
public record DeclaredSizes(Thresholds thresholds, Map<String, Long> rows) {
    public static final DeclaredSizes DEFAULT = new DeclaredSizes(Thresholds.DEFAULT, Map.of());

    private static final Pattern STREAM = Pattern.compile(
            "(^|_)(events?|logs?|transactions?|page_?views?|clicks|impressions|traces|clickstream)(_?\\*)?$");
    private static final Pattern DIMENSION = Pattern.compile("(^|_)dim_");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([_, ]\\d{3})+");
    private static final Pattern CALENDAR =
            Pattern.compile("(^|_)(date_spine|dim_dates?|date_dim|time_spine)$|^(dates|days)$");

    /** Returns whether a name is one that tables of things that keep happening have. */
    public static boolean isStream(String name) {
        return STREAM.matcher(name.toLowerCase(Locale.ROOT)).find();
    }

    /** Returns the size of a table that only its name tells about. */
    Size ofName(String label, @Nullable NodeId node) {
        if (isStream(label)) {
            return new Size(Level.LARGE, Basis.NAME, null, "`" + label + "` is named like a stream of events", node);
        }
        return isCalendar(label)
                ? calendar(label, node)
                : new Size(Level.UNKNOWN, Basis.NONE, null, "nothing tells the size of `" + label + "`", node);
    }

    private static boolean isCalendar(String label) {
        return CALENDAR.matcher(label.toLowerCase(Locale.ROOT)).find();
    }

    private static Size calendar(String label, @Nullable NodeId node) {
        return new Size(Level.SMALL, Basis.CALENDAR, null, "`" + label + "` is named like a calendar", node);
    }

    /** Returns a node's size, given that of its query's result where it has one. */
    Size of(Node node, @Nullable Size built, List<LayoutKey> layout, List<Key> keys) {
        String label = "`" + node.label() + "`";
        Long measured = rows.containsKey(node.id().name()) ? rows.get(node.id().name()) : declared(node, "rows");
        if (measured != null) {
            String reason = label + " has " + Size.words(measured) + " rows";
            return new Size(Size.levelOf(measured, thresholds), Basis.MEASURED, measured, reason, node.id());
        }
        if (node.id().kind() == NodeId.Kind.SEED) {
            return new Size(Level.SMALL, Basis.SEED, null, label + " is a seed", node.id());
        }
        Size own = built == null ? null : named(built, node);
        if (own != null && (own.isSmall() || own.isMeasured())) {
            return own;
        }
        String config = largeByConfig(node, layout, keys);
        if (config != null) {
            return new Size(Level.LARGE, Basis.CONFIG, null, label + " is " + config, node.id());
        }
        if (node.id().kind() == NodeId.Kind.SOURCE) {
            RelationName relation = node.relation();
            Size byTable = ofName(relation == null ? node.label() : relation.identifier(), node.id());
            return byTable.isLarge() ? byTable : ofName(node.label(), node.id());
        }
        boolean isWhole = own == null || own.basis() == Basis.NONE;
        if (isWhole && isStaging(node) && isStream(node.label())) {
            return ofName(node.label(), node.id());
        }
        // A source called a calendar may as well hold appointments, so the word counts only for what a model generates.
        boolean isGenerated = own == null || (own.basis() != Basis.NONE && !own.isLarge());
        if (isGenerated && (isCalendar(node.label()) || node.label().endsWith("calendar"))) {
            return calendar(node.label(), node.id());
        }
        return own != null
                ? own
                : new Size(Level.UNKNOWN, Basis.OPAQUE, null, "the query of " + label + " is not known", node.id());
    }

    /** Makes a reason that was worded within a model fit its readers. */
    private static Size named(Size size, Node node) {
        String reason = size.reason().startsWith("it ")
                ? "`" + node.label() + "`" + size.reason().substring(2)
                : size.reason();
        return new Size(
                size.level(), size.basis(), size.rows(), reason, Objects.requireNonNullElse(size.node(), node.id()));
    }

    private static @Nullable String largeByConfig(Node node, List<LayoutKey> layout, List<Key> keys) {
        // A list of customers or products is often incremental too, only to keep up with a large input.
        boolean isRegistry = DIMENSION.matcher(node.label()).find()
                || keys.stream()
                        .anyMatch(key ->
                                !key.terms().isEmpty() && key.names().stream().allMatch(ColumnNames::isListed));
        Setting materialized = node.config().get("materialized");
        if (node.isIncremental() && materialized != null && !materialized.projectWide() && !isRegistry) {
            return "incremental";
        }
        return layout.stream()
                .filter(key -> key.kind() != LayoutKey.Kind.EVENT_TIME)
                .map(LayoutKey::words)
                .findFirst()
                .orElse(null);
    }

    private static boolean isStaging(Node node) {
        return node.label().startsWith("stg_") || node.label().startsWith("base_");
    }

    /** Returns a number under {@code meta.costlint}. */
    static @Nullable Long declared(Node node, String key) {
        Object value = node.value("meta") instanceof Map<?, ?> meta && meta.get("costlint") instanceof Map<?, ?> own
                ? own.get(key)
                : null;
        return value == null ? null : count(value.toString());
    }

    /** Reads a count as people write it: 5000, 5e9, 5_000 or 5,000. */
    public static @Nullable Long count(String text) {
        String digits = GROUPED.matcher(text).matches() ? text.replaceAll("\\D", "") : text;
        Double number = Doubles.tryParse(digits);
        return number == null || number < 0 || number != Math.rint(number) ? null : Long.valueOf(number.longValue());
    }
}
