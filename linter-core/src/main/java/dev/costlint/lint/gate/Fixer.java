package dev.costlint.lint.gate;

import com.google.common.base.CharMatcher;
import dev.costlint.jinja.Piece;
import dev.costlint.jinja.Rendered;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Fix;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Report;
import dev.costlint.memo.Query;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.Run;
import dev.costlint.source.Edit;
import dev.costlint.source.OverlayTree;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Chooses the fixes of a report that can be made together, and keeps those that a second render bears out. */
public final class Fixer {
    private final Linter linter;
    private final Snapshot snapshot;

    public Fixer(Linter linter, Snapshot snapshot) {
        this.linter = linter;
        this.snapshot = snapshot;
    }

    /** Returns the edits of each file, by its path. */
    public Map<String, List<Edit>> edits(Report report) {
        Map<String, List<Diagnostic>> byFile = new TreeMap<>();
        for (Diagnostic diagnostic : report.diagnostics()) {
            Edit edit = diagnostic.edit();
            if (edit != null) {
                List<Diagnostic> chosen = byFile.computeIfAbsent(edit.place().path(), unused -> new ArrayList<>());
                if (editsOf(chosen).stream().noneMatch(edit::touches)) {
                    chosen.add(diagnostic);
                }
            }
        }
        // An alias that a naming macro defeats must not take the file's other fixes with it, so it goes last and alone.
        byFile.values().stream()
                .filter(chosen -> chosen.stream().anyMatch(one -> aliasOf(one) == null))
                .forEach(chosen -> chosen.removeIf(one -> aliasOf(one) != null));
        return byFile.isEmpty() ? Map.of() : snapshot.run(query -> verified(query, byFile));
    }

    private static List<Edit> editsOf(List<Diagnostic> diagnostics) {
        return diagnostics.stream()
                .map(one -> Objects.requireNonNull(one.edit()))
                .toList();
    }

    private static Fix.@Nullable Alias aliasOf(Diagnostic diagnostic) {
        return diagnostic.finding().fix() instanceof Fix.Alias alias ? alias : null;
    }

    private Map<String, List<Edit>> verified(Query before, Map<String, List<Diagnostic>> byFile) {
        Map<String, String> texts = new HashMap<>();
        byFile.forEach((path, chosen) -> texts.put(
                path, Edit.apply(Objects.requireNonNull(before.file(path)).text(), editsOf(chosen))));
        return snapshot.next(OverlayTree.withTexts(snapshot.files(), texts)).run(after -> {
            Map<String, List<Edit>> verified = new TreeMap<>();
            byFile.forEach((path, chosen) -> {
                if (chosen.stream().allMatch(one -> holds(one, editsOf(chosen), before, after))) {
                    verified.put(path, editsOf(chosen));
                }
            });
            return verified;
        });
    }

    /** Returns whether the model builds the relation that it should, from the same SQL but for the edits. */
    private boolean holds(Diagnostic diagnostic, List<Edit> edits, Query before, Query after) {
        NodeId id = Objects.requireNonNull(diagnostic.finding().model());
        Node old = Objects.requireNonNull(linter.project().node(before, id));
        Node now = linter.project().node(after, id);
        Fix.Alias alias = aliasOf(diagnostic);
        if (now == null
                || !Objects.equals(now.relation(), alias == null ? old.relation() : alias.relation())
                || !now.parents().equals(old.parents())
                || !now.materialized().equals(old.materialized())) {
            return false;
        }
        for (Run run : old.isIncremental() ? List.of(Run.FULL, Run.INCREMENTAL) : List.of(Run.FULL)) {
            Rendered was = linter.project()
                    .compile(before, id, run, linter.columns(before))
                    .sql();
            Rendered is = linter.project()
                    .compile(after, id, run, linter.columns(after))
                    .sql();
            if (was == null
                    || is == null
                    || !isSame(alias == null ? edited(was, edits) : renamed(was, old, alias), is.text())) {
                return false;
            }
        }
        return linter.analyse(after, now).coverage().level()
                == linter.analyse(before, old).coverage().level();
    }

    private static boolean isSame(String one, String other) {
        return CharMatcher.whitespace()
                .removeFrom(one)
                .equals(CharMatcher.whitespace().removeFrom(other));
    }

    private static String renamed(Rendered sql, Node old, Fix.Alias alias) {
        return sql.text()
                .replace(
                        Objects.requireNonNull(old.relation()).printed(),
                        alias.relation().printed());
    }

    /** Returns rendered SQL with edits of its template made in it. White space at an edit's start may have been trimmed. */
    private static String edited(Rendered sql, List<Edit> edits) {
        List<Edit> mapped = new ArrayList<>();
        for (Piece piece : sql.pieces()) {
            Place source = piece.source();
            for (Edit edit : edits) {
                Place place = edit.place();
                if (piece.literal() && source.contains(new Place(place.path(), place.end() - 1, place.end()))) {
                    int shift = piece.start() - source.start();
                    mapped.add(new Edit(
                            new Place(
                                    place.path(), Math.max(place.start(), source.start()) + shift, place.end() + shift),
                            edit.text()));
                }
            }
        }
        return Edit.apply(sql.text(), mapped);
    }
}
