package dev.costlint.lint.editor;

import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Size;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Location;
import dev.costlint.memo.Query;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.RelationName;
import dev.costlint.project.passes.Names;
import dev.costlint.source.Place;
import dev.costlint.source.Placeholder;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A name in a file, and what it leads to.
 *
 * @param description in Markdown; empty for a macro
 */
public record Symbol(Place place, Location definition, String description) {
    private static final Pattern MACRO_CALL = Pattern.compile("(?<![\\w.])(?:(\\w++)\\.)?(\\w++)\\s*+\\(");

    static @Nullable Symbol at(Query query, Linter linter, SourceFile file, int offset) {
        Place cursor = new Place(file.path(), offset, offset);
        Names names = linter.project().names(query);
        for (NodeCall call : NodeCall.in(file)) {
            NodeId id = call.place().contains(cursor) ? call.target(names) : null;
            Node node = id == null ? null : linter.project().node(query, id);
            if (node != null) {
                Relation rows = linter.summary(query, node.id()).relation();
                return new Symbol(call.place(), Location.of(query, node.place()), describe(node, rows));
            }
        }
        Matcher call = MACRO_CALL.matcher(file.text());
        while (call.find() && call.start() <= offset) {
            Place macro = offset <= call.end(2) && Tags.isInside(file, offset)
                    ? names.macro(call.group(1), call.group(2))
                    : null;
            if (macro != null) {
                return new Symbol(new Place(file.path(), call.start(), call.end(2)), Location.of(query, macro), "");
            }
        }
        return null;
    }

    private static String describe(Node node, Relation rows) {
        List<String> facts = new ArrayList<>();
        RelationName relation = node.relation();
        if (relation != null) {
            facts.add("Relation: `` " + relation.printed() + " ``");
        }
        Size size = rows.size();
        facts.add("Size: " + (size.level() == Size.Level.UNKNOWN && !size.isMeasured() ? "unknown" : SizeWords.of(size))
                + ", since " + size.reason());
        for (Key key : rows.keys()) {
            facts.add(
                    key.terms().isEmpty()
                            ? "At most one row"
                            : "Key: `" + String.join("`, `", key.names()) + "`, "
                                    + key.proof().reason());
        }
        if (!rows.layout().isEmpty()) {
            facts.add("Layout: " + rows.layout().stream().map(LayoutKey::words).collect(Collectors.joining(", ")));
        }
        return Placeholder.hidden("**`" + node.label() + "`**: " + node.materialized()
                + (node.enabled() ? "" : ", disabled") + "\n\n- " + String.join("\n- ", facts));
    }
}
