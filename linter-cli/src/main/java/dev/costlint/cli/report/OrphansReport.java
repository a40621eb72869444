package dev.costlint.cli.report;

import dev.costlint.lint.relations.Estate;
import dev.costlint.project.Target;
import dev.costlint.warehouse.StoredName;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code orphans} prints: SQL with its explanations in comments, or JSON. */
public record OrphansReport(Estate estate, Target target, boolean hasProfile, boolean asJson, PrintWriter out) {
    public void writeQuery() throws IOException {
        String query = StoredName.listing(estate.schemas(), target.warehouse());
        if (asJson) {
            Json.write(Json.object("version", 1, "target", target.name(), "query", query), out);
            return;
        }
        comment("Run this on " + target.warehouse().title() + " for the target `" + target.name()
                + "`, and save its result as CSV or JSON.");
        comment("Then run: costlint orphans --relations FILE");
        if (!hasProfile) {
            comment(
                    "No profile was found, so the target's database and schema are made up. Give yours with --profiles-dir.");
        }
        out.println(query);
    }

    public void write(List<Estate.Unclaimed> unclaimed, int listed) throws IOException {
        if (asJson) {
            List<?> orphans = unclaimed.stream().map(this::fields).toList();
            Json.write(
                    Json.object(
                            "version",
                            1,
                            "target",
                            target.name(),
                            "orphans",
                            orphans,
                            "relations",
                            listed,
                            "unnamedModels",
                            estate.unnamed()),
                    out);
            return;
        }
        comment("Unclaimed: " + unclaimed.size() + " of " + Phrases.count(listed, "relation")
                + " in the schemas of the target `" + target.name() + "`.");
        if (unclaimed.isEmpty()) {
            return;
        }
        comment("Review each before you drop it: a person, a loader or another project may have made it.");
        if (!estate.unnamed().isEmpty()) {
            comment("Some may belong to these nodes, whose names could not be worked out: "
                    + Phrases.some(estate.unnamed()) + ".");
        }
        for (Estate.Unclaimed one : unclaimed) {
            if (one.disabled() != null) {
                comment("`" + one.disabled() + "` would build the next, but is disabled.");
            }
            if (one.kind() == null) {
                comment("The listing does not say whether the next is a table or a view.");
            }
            out.println(drop(one));
        }
    }

    private String drop(Estate.Unclaimed one) {
        return one.name().drop(Objects.requireNonNullElse(one.kind(), "table"), target.warehouse());
    }

    private Map<String, @Nullable Object> fields(Estate.Unclaimed one) {
        StoredName name = one.name();
        return Json.object(
                "relation",
                name.words(),
                "database",
                name.database(),
                "schema",
                name.schema(),
                "name",
                name.identifier(),
                "kind",
                one.kind(),
                "disabledModel",
                one.disabled(),
                "drop",
                drop(one));
    }

    private void comment(String text) {
        out.println("-- " + Ink.plain(text));
    }
}
