package dev.costlint.lint;

import dev.costlint.analysis.summary.Size;
import dev.costlint.memo.Query;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.facade.Project;
import dev.costlint.source.Edit;
import dev.costlint.source.FilePaths;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding made ready for a report.
 *
 * @param model the name of its model
 * @param cause the text in a macro that has the fault, which many models may share
 * @param evidence the declaration that the finding's size rests on
 * @param owner its node's id or, where it has none, its project's name and its path there
 * @param edit what its fix does to the file
 */
public record Diagnostic(
        Finding finding,
        @Nullable String model,
        Location location,
        @Nullable Location cause,
        List<Related> related,
        @Nullable Location evidence,
        String owner,
        Fingerprint fingerprint,
        @Nullable Edit edit) {
    /** The most severe first, and then by place. */
    public static final Comparator<Diagnostic> RANK = Comparator.comparing(
                    (Diagnostic one) -> one.finding().severity())
            .reversed()
            .thenComparing(one -> one.location().path())
            .thenComparingInt(one -> one.finding().place().start())
            .thenComparing(one -> one.finding().rule());

    public record Related(Location location, String message) {}

    /** Locates and fingerprints a project's findings. The fingerprints tell their models from these nodes. */
    static List<Diagnostic> of(List<Finding> findings, Query query, Project project, List<Node> nodes) {
        List<Finding> inOrder = new ArrayList<>(findings);
        inOrder.sort(Comparator.comparingInt(finding -> finding.place().start()));
        Fingerprints fingerprints = new Fingerprints(query, nodes);
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (Finding finding : inOrder) {
            NodeId id = finding.model();
            Node model = id == null ? null : project.node(query, id);
            String owner = id != null
                    ? id.toString()
                    : project.declarations(query).name() + "/"
                            + FilePaths.relative(project.root(), finding.place().path());
            Fix fix = finding.fix();
            SourceFile file = query.file(finding.place().path());
            Place inMacro = finding.site().inMacro();
            Location cause = inMacro == null ? null : Location.of(query, inMacro);
            List<Related> related = new ArrayList<>();
            if (cause != null) {
                related.add(new Related(cause, finding.label().isEmpty() ? "written by this macro" : finding.label()));
            }
            finding.related().stream()
                    .filter(other -> query.file(other.place().path()) != null)
                    .forEach(other -> related.add(new Related(Location.of(query, other.place()), other.message())));
            diagnostics.add(new Diagnostic(
                    finding,
                    model != null ? model.label() : id == null ? null : id.name(),
                    Location.of(query, finding.place()),
                    cause,
                    related,
                    evidence(finding, query, project),
                    owner,
                    fingerprints.of(finding, model, owner),
                    fix == null || file == null ? null : FixEdits.of(fix, file, query, project)));
        }
        return diagnostics;
    }

    private static @Nullable Location evidence(Finding finding, Query query, Project project) {
        Size size = finding.size() == null ? null : finding.size().size();
        Node node = size == null || size.node() == null || !size.isLarge() ? null : project.node(query, size.node());
        return node == null ? null : Location.of(query, node.place());
    }

    public Diagnostic with(Finding other) {
        return new Diagnostic(other, model, location, cause, related, evidence, owner, fingerprint, edit);
    }

    /** Returns the finding's facts, first of them what is known of its input's size. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        Finding.Sized sized = finding.size();
        if (sized != null && sized.size().level() != Size.Level.UNKNOWN) {
            String name = "`" + sized.label() + "`";
            String reason = sized.size().reason();
            notes.add(name
                    + (sized.size().isLarge() ? " is large: " : " is small: ")
                    + (reason.startsWith(name) ? "it" + reason.substring(name.length()) : reason));
        }
        notes.addAll(finding.notes());
        return notes;
    }

    /** Returns whether declaring an input's size would settle how much it matters. */
    public boolean lacksSize() {
        return finding.size() != null
                && finding.size().size().level() == Size.Level.UNKNOWN
                && !finding.size().size().isMeasured();
    }
}
