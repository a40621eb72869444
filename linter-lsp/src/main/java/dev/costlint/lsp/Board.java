package dev.costlint.lsp;

import com.google.common.collect.Sets;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.editor.Outcome;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/**
 * The diagnostics that the editor shows. They arrive in two steps, and half-typed text gives useless ones, so the
 * earlier ones stay, moved along with their text, until there are better.
 */
final class Board {
    /** A diagnostic, with the text that it was found in where its file is open. */
    record Entry(Diagnostic diagnostic, @Nullable SourceFile foundIn) {
        String path() {
            return diagnostic.location().path();
        }

        /** Returns what stays the same while its text is edited. */
        String identity() {
            return path() + diagnostic.finding().rule() + diagnostic.finding().about();
        }

        Range rangeIn(@Nullable Buffer now) {
            Range range = Positions.of(diagnostic.location());
            return foundIn == null || now == null || foundIn.equals(now.file())
                    ? range
                    : new Drift(foundIn, now.file()).of(range);
        }
    }

    private final Projects projects;
    private final Client client;
    private final Messages messages;
    private final Map<String, PublishDiagnosticsParams> published = new HashMap<>();
    private List<Entry> shown = List.of();
    private Set<String> ofModels = Set.of();

    /** What the graph's check last added to the models' findings, and what it took away. */
    private List<Entry> added = List.of();

    private Set<String> removed = Set.of();
    private Outcome accepted = Outcome.NONE;
    private boolean isHolding;
    private boolean typedInYaml;

    Board(Projects projects, Client client, Messages messages) {
        this.projects = projects;
        this.client = client;
        this.messages = messages;
    }

    /** Only the graph's check tells whether YAML is half typed. */
    void noteTyping(Set<String> paths) {
        typedInYaml |= paths.stream().anyMatch(path -> path.endsWith(".yml") || path.endsWith(".yaml"));
    }

    void showModels(Outcome outcome, boolean isTyping) {
        List<Entry> entries = entries(outcome);
        ofModels = identities(entries);
        isHolding = isTyping && (typedInYaml || hasNewFault(outcome));
        if (!isHolding) {
            shown = Stream.concat(
                            entries.stream().filter(entry -> !removed.contains(entry.identity())),
                            added.stream().filter(entry -> !ofModels.contains(entry.identity())))
                    .toList();
        }
        publish();
    }

    /** Shows a whole check and returns true, unless it seems to be of half-typed text. */
    boolean showAll(Outcome outcome, boolean isTyping) {
        isHolding = isTyping && hasNewFault(outcome);
        if (isHolding) {
            return false;
        }
        shown = entries(outcome);
        added = shown.stream()
                .filter(entry -> !ofModels.contains(entry.identity()))
                .toList();
        removed = Sets.difference(ofModels, identities(shown)).immutableCopy();
        Sets.difference(outcome.refusals(), accepted.refusals()).forEach(client::warn);
        accepted = outcome;
        typedInYaml = false;
        publish();
        return true;
    }

    /** Returns whether what is shown is older than the text, because the text seems half typed. */
    boolean isHolding() {
        return isHolding;
    }

    List<Entry> at(Buffer buffer, Range range) {
        return shown.stream()
                .filter(entry ->
                        entry.path().equals(buffer.file().path()) && Positions.touch(entry.rangeIn(buffer), range))
                .toList();
    }

    private boolean hasNewFault(Outcome outcome) {
        return !accepted.faults().containsAll(outcome.faults());
    }

    private List<Entry> entries(Outcome outcome) {
        List<Entry> entries = new ArrayList<>();
        for (Diagnostic diagnostic : outcome.diagnostics()) {
            Buffer buffer = projects.buffers().get(diagnostic.location().path());
            entries.add(new Entry(diagnostic, buffer == null ? null : buffer.file()));
        }
        return entries;
    }

    private static Set<String> identities(List<Entry> entries) {
        return entries.stream().map(Entry::identity).collect(Collectors.toSet());
    }

    private void publish() {
        Map<String, PublishDiagnosticsParams> now = new HashMap<>();
        projects.buffers()
                .forEach((path, buffer) ->
                        now.put(path, new PublishDiagnosticsParams(buffer.uri(), new ArrayList<>(), buffer.version())));
        for (Entry entry : shown) {
            now.computeIfAbsent(entry.path(), path -> new PublishDiagnosticsParams(Uris.of(path), new ArrayList<>()))
                    .getDiagnostics()
                    .add(messages.of(
                            entry.diagnostic(), entry.rangeIn(projects.buffers().get(entry.path()))));
        }
        published.forEach((path, before) -> {
            PublishDiagnosticsParams after = now.get(path);
            if (!before.getDiagnostics().isEmpty()
                    && (after == null || !after.getUri().equals(before.getUri()))) {
                client.publish(new PublishDiagnosticsParams(before.getUri(), List.of()));
            }
        });
        now.forEach((path, after) -> {
            after.getDiagnostics().sort(Messages.BY_PLACE);
            if (!after.equals(published.get(path))) {
                client.publish(after);
            }
        });
        published.clear();
        published.putAll(now);
    }
}
