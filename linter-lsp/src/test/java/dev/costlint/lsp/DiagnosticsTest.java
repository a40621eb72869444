package dev.costlint.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.lint.Linter;
import dev.costlint.lint.Report;
import dev.costlint.lint.Selection;
import dev.costlint.lint.Workspace;
import dev.costlint.lint.gate.Baseline;
import dev.costlint.memo.Snapshot;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FilePaths;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
final class DiagnosticsTest {
    private static final String FEES = "models/fees.sql";

    @TempDir
    Path folder;

    private static String message(Editor editor, String name) {
        assertThat(editor.diagnostics(name)).hasSize(1);
        return editor.diagnostics(name).get(0).getMessage().getLeft();
    }

    @Test
    void anUnsavedModelGetsItsFindingWithALinkAndRelatedPlaces() throws IOException {
        try (Editor editor = Shop.open(folder)) {
            editor.type(FEES, Shop.MELTED);

            Diagnostic found = editor.diagnostics(FEES).get(0);
            assertThat(found.getCode().getLeft()).isEqualTo("union-loop");
            assertThat(found.getSeverity()).isEqualTo(DiagnosticSeverity.Warning);
            assertThat(found.getMessage().getLeft()).contains("reads `orders` 5 times", "note: ", "help: ");
            assertThat(Path.of(URI.create(found.getCodeDescription().getHref())))
                    .content()
                    .contains("# union-loop");
            assertThat(found.getRelatedInformation())
                    .extracting(related -> related.getLocation().getUri())
                    .containsExactly(editor.uri("macros/melt.sql"), editor.uri("models/orders.sql"));

            editor.close(FEES);
            assertThat(editor.diagnostics(FEES)).isEmpty();
        }
    }

    @Test
    void editsToAMacroYamlOrParentReachTheModel() throws IOException {
        try (Editor editor = Shop.open(folder)) {
            editor.type(FEES, Shop.MELTED);
            editor.type("models/loop.sql", Shop.LOOP);
            editor.settle();
            int refreshes = editor.refreshes.get();

            editor.type("macros/melt.sql", Shop.MELT.replace("'e'", "'e', 'f'"));
            assertThat(message(editor, FEES)).contains("6 times");
            editor.type("dbt_project.yml", Shop.PROJECT.replace(", online", ""));
            assertThat(message(editor, "models/loop.sql")).contains("8 times");
            editor.type("models/orders.sql", "select 1 as order_id");
            assertThat(editor.diagnostics(FEES)).isEmpty();
            assertThat(editor.refreshes.get()).isGreaterThan(refreshes);
        }
    }

    @Test
    void columnsCountUtf16UnitsWhateverTheLineEnds() throws IOException {
        try (Editor editor = Shop.open(folder)) {
            editor.type("models/caf é+1.sql", "select 1\r\n/* \uD83D\uDE00 */ from raw.a cross join raw.b");

            assertThat(editor.diagnostics("models/caf é+1.sql")
                            .get(0)
                            .getRange()
                            .getStart())
                    .isEqualTo(new Position(1, 20));
        }
    }

    @Test
    void halfTypedTextKeepsItsFindingsAndHintsUntilItIsSaved() throws IOException {
        try (Editor editor = Shop.open(folder, Editor.NO_PAUSE_COMES)) {
            editor.type(FEES, Shop.LOOP);
            editor.settle();
            assertThat(editor.hints(FEES)).hasSize(1);
            editor.history.clear();

            for (String typed : List.of("{% se", "{{ ref('ord') }}", "select (", "{% if")) {
                editor.type(FEES, typed + "\n" + Shop.LOOP);
                assertThat(editor.hints(FEES))
                        .extracting(hint -> hint.getPosition().getLine())
                        .containsExactly(1);
            }
            assertThat(editor.history)
                    .hasSize(4)
                    .allSatisfy(published -> assertThat(published.getDiagnostics())
                            .extracting(one -> one.getCode().getLeft() + " "
                                    + one.getRange().getStart().getLine())
                            .containsExactly("union-loop 1"));

            editor.save(FEES);
            assertThat(editor.rules(FEES)).containsExactly("invalid-template");
        }
    }

    @Test
    void aMistakeIsShownOnceTypingPauses() throws IOException {
        try (Editor editor = Shop.open(folder, Duration.ofMillis(200))) {
            editor.type(FEES, Shop.LOOP);
            editor.settle();
            editor.type(FEES, "{% if");

            assertThat(editor.rules(FEES)).containsExactly("invalid-template");
        }
    }

    @Test
    void modelRulesPublishFirstAndGraphFindingsDoNotFlicker() throws IOException {
        String view = Shop.TOTALS;
        try (Editor editor = Shop.open(folder)) {
            for (String reader : List.of("a", "b", "c")) {
                editor.write(
                        "models/" + reader + ".sql",
                        "{{ config(materialized='table') }} select n from {{ ref('fees') }}");
            }
            editor.type(FEES, view);
            assertThat(editor.rules(FEES)).containsExactly("heavy-view");
            assertThat(editor.history)
                    .extracting(published -> published.getDiagnostics().size())
                    .containsExactly(0, 1);

            editor.history.clear();
            editor.type(FEES, "\n" + view);
            editor.settle();
            assertThat(editor.history)
                    .isNotEmpty()
                    .allMatch(published -> published.getDiagnostics().size() == 1);
        }
    }

    @Test
    void eachPublicationIsOfTheVersionThatItNames() throws IOException {
        try (Editor editor = Shop.open(folder)) {
            for (int version = 1; version <= 60; version++) {
                editor.type(FEES, "\n".repeat(version) + Shop.LOOP);
            }
            editor.settle();

            assertThat(editor.history)
                    .extracting(PublishDiagnosticsParams::getVersion)
                    .isSorted()
                    .endsWith(60);
            assertThat(editor.history)
                    .allSatisfy(published -> assertThat(published
                                    .getDiagnostics()
                                    .get(0)
                                    .getRange()
                                    .getStart()
                                    .getLine())
                            .isEqualTo(published.getVersion()));
        }
    }

    @Test
    void watchedFilesAndFoldersAreReadAgain() throws IOException {
        try (Editor editor = Shop.open(folder)) {
            assertThat(editor.registrations)
                    .extracting(Registration::getMethod)
                    .containsExactly("workspace/didChangeWatchedFiles");
            editor.type(FEES, Shop.MELTED);
            editor.settle();

            editor.write("macros/melt.sql", Shop.MELT.replace("'e'", "'e', 'f'"));
            editor.notice(FileChangeType.Changed, "macros/melt.sql");
            assertThat(message(editor, FEES)).contains("6 times");

            Files.move(folder.resolve("macros"), folder.resolve("attic"));
            editor.notice(FileChangeType.Deleted, "macros");
            assertThat(editor.rules(FEES)).contains("invalid-template").doesNotContain("union-loop");
        }
    }

    @Test
    void withNoWatcherASaveReadsEverythingAgain() throws IOException {
        Shop.write(folder);
        try (Editor editor =
                new Editor(folder, Duration.ZERO, greeting -> greeting.setCapabilities(new ClientCapabilities()))) {
            editor.type(FEES, Shop.MELTED);
            editor.settle();
            editor.write("macros/melt.sql", Shop.MELT.replace("'e'", "'e', 'f'"));
            editor.save(FEES);

            assertThat(message(editor, FEES)).contains("6 times");
        }
    }

    @Test
    void eachProjectHasItsOwnSettings() throws IOException {
        Shop.write(folder.resolve("one"));
        Shop.write(folder.resolve("two"));
        try (Editor editor = new Editor(folder.resolve("one"), Duration.ZERO, greeting -> {})) {
            editor.server
                    .getWorkspaceService()
                    .didChangeWorkspaceFolders(new DidChangeWorkspaceFoldersParams(new WorkspaceFoldersChangeEvent(
                            List.of(new WorkspaceFolder(
                                    folder.resolve("two").toUri().toString(), "two")),
                            List.of())));
            editor.type(FEES, Shop.LOOP);
            editor.type("../two/" + FEES, Shop.LOOP);
            editor.settle();

            editor.write("costlint.yml", "rules: {union-loop: error}\n");
            editor.notice(FileChangeType.Created, "costlint.yml");
            assertThat(editor.diagnostics(FEES))
                    .extracting(Diagnostic::getSeverity)
                    .containsExactly(DiagnosticSeverity.Error);
            assertThat(editor.diagnostics("../two/" + FEES))
                    .extracting(Diagnostic::getSeverity)
                    .containsExactly(DiagnosticSeverity.Warning);
        }
    }

    @Test
    void theBaselineHidesWhatItAcceptsFromTheStart() throws IOException {
        try (Editor editor = Shop.open(folder)) {
            editor.write(FEES, Shop.LOOP);
            Workspace.Part part =
                    new Workspace.Part(FilePaths.of(folder), List.of(), new Selection(List.of(FilePaths.of(folder))));
            Report report = Editor.CHOICES
                    .linter(part, new DiskTree())
                    .check(new Snapshot(new DiskTree()), part.selection(), Optional::empty, Linter.Progress.NONE);
            editor.write(Baseline.NAME, new Baseline(null, report, false).acceptingAll());
            editor.type(FEES, "\n" + Shop.LOOP);
            editor.settle();
            assertThat(editor.history)
                    .isNotEmpty()
                    .allMatch(published -> published.getDiagnostics().isEmpty());

            Files.delete(folder.resolve(Baseline.NAME));
            editor.notice(FileChangeType.Deleted, Baseline.NAME);
            assertThat(editor.rules(FEES)).containsExactly("union-loop");
        }
    }

    @Test
    void relationsAreComparedWithTheCommitThatIsCheckedOut() throws Exception {
        try (Editor editor = Shop.open(folder)) {
            commitAll();
            editor.type("models/orders.sql", Shop.ORDERS.replace("config(", "config(alias='sales', "));
            assertThat(editor.rules("models/orders.sql")).containsExactly("orphaned-relation");
            editor.close("models/orders.sql");

            Files.move(folder.resolve("models/orders.sql"), folder.resolve(FEES));
            editor.notice(FileChangeType.Created, "models/orders.sql", FEES);
            editor.type(FEES, Shop.ORDERS);
            assertThat(editor.actions(FEES).get(0).getTitle()).isEqualTo("Keep the relation with alias='orders'");

            commitAll();
            editor.notice(FileChangeType.Changed, ".git/index");
            assertThat(editor.rules(FEES)).isEmpty();
        }
    }

    @Test
    void gitIsNotAskedInAWorkspaceThatIsNotTrusted() throws Exception {
        Shop.write(folder);
        commitAll();
        try (Editor editor = new Editor(
                folder, Duration.ZERO, greeting -> greeting.setInitializationOptions(Map.of("trusted", false)))) {
            editor.type("models/orders.sql", Shop.ORDERS.replace("config(", "config(alias='sales', "));

            assertThat(editor.rules("models/orders.sql")).isEmpty();
        }
    }

    private void commitAll() throws Exception {
        for (String command : List.of(
                "init -q",
                "add -A",
                "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm all")) {
            Process git = new ProcessBuilder(("git " + command).split(" "))
                    .directory(folder.toFile())
                    .start();
            assertThat(git.waitFor()).isZero();
        }
    }

    @Test
    void brokenSettingsAreToldOnceAndRecoveredFrom() throws IOException {
        try (Editor editor = Shop.open(folder)) {
            editor.type(FEES, Shop.LOOP);
            editor.type("costlint.yml", "rulez: {}\n");
            editor.settle();
            editor.type(FEES, Shop.MELTED);

            assertThat(editor.diagnostics(FEES)).isEmpty();
            assertThat(editor.hints(FEES)).isEmpty();
            assertThat(editor.shownMessages).singleElement().asString().contains("rulez");
            editor.close("costlint.yml");
            assertThat(editor.rules(FEES)).containsExactly("union-loop");
        }
    }

    @Test
    void aLooseFileIsCheckedButNotSharedMacrosOrCompiledSql() throws IOException {
        Shop.write(folder.resolve("shop"));
        try (Editor editor = new Editor(folder, Duration.ZERO, greeting -> {})) {
            editor.type("report.sql", "select 1 from raw.a cross join raw.b");
            editor.type("shared.sql", Shop.MELT);
            editor.type("shop/dbt_packages/other/dbt_project.yml", "name: other\n");
            editor.type("shop/dbt_packages/other/models/a.sql", "{% if");

            assertThat(editor.documents()
                            .codeLens(new CodeLensParams(editor.document("shared.sql")))
                            .join())
                    .isEmpty();
            assertThat(editor.rules("report.sql")).containsExactly("cross-join");
            assertThat(editor.diagnostics().values().stream().flatMap(List::stream))
                    .hasSize(1);
        }
    }
}
