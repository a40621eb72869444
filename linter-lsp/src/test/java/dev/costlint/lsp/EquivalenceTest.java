package dev.costlint.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.lint.Linter;
import dev.costlint.lint.Workspace;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.SetupException;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.OverlayTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happened before, an idle server shows what a fresh check of the same files finds. */
@Timeout(300)
final class EquivalenceTest {
    private static final int STEPS = 250;
    private static final List<String> MODELS = List.of("orders", "fees", "daily", "core/totals", "core/fees");
    private static final List<String> SQL = List.of(
            Shop.ORDERS,
            Shop.LOOP,
            Shop.MELTED,
            "{# costlint: ignore[union-loop] known #}\n" + Shop.LOOP,
            Shop.TOTALS,
            "{{ config(materialized='table') }} select * from {{ ref('fees') }} cross join {{ ref('orders') }}",
            "{{ config(materialized='ephemeral') }} select *, rank() over (order by card) as r from {{ ref('daily') }}",
            "select * from {{ ref('totals') }} where date(ordered_at) = '2024-01-01' order by 1",
            "{{ config(enabled=false) }} select * from {{ source('shop', 'events') }}",
            "{{ melt(source('shop', 'events')) }}");
    private static final Map<String, List<String>> OTHERS = new TreeMap<>(Map.of(
            "macros/melt.sql", List.of(Shop.MELT, Shop.MELT.replace("'e'", "'e', 'f'"), "\n" + Shop.MELT),
            "macros/more.sql", List.of("{% macro melt(table) %}select * from {{ table }}{% endmacro %}"),
            "models/sources.yml", List.of(Shop.SOURCES, Shop.SOURCES + "        meta: {costlint: {rows: 5}}\n"),
            "models/core/notes.yml",
                    List.of(
                            "models: [{name: fees, config: {materialized: table}}]",
                            "models: [{name: orders, meta: {costlint: {rows: 5}}}]",
                            "exposures: [{name: board, depends_on: [\"ref('daily')\"]}]"),
            "dbt_project.yml", List.of(Shop.PROJECT, Shop.PROJECT + "models: {shop: {+materialized: table}}\n"),
            "costlint.yml", List.of("rules: {union-loop: error}\n", "rules: {cross-join: off}\n")));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void afterAnyEditsTheServerAgreesWithAFreshCheck(long seed) throws IOException {
        Random random = new Random(seed);
        Set<String> rulesSeen = new HashSet<>();
        try (Editor editor = Shop.open(folder, Duration.ofMillis(5))) {
            for (int step = 0; step < STEPS; step++) {
                act(editor, random);
                if (random.nextInt(3) == 0) {
                    List<String> shown = new ArrayList<>();
                    editor.diagnostics()
                            .forEach((uri, all) -> all.forEach(one -> {
                                rulesSeen.add(one.getCode().getLeft());
                                shown.add(words(
                                        uri,
                                        one.getRange(),
                                        one.getCode().getLeft(),
                                        one.getSeverity(),
                                        one.getMessage().getLeft()));
                            }));
                    assertThat(shown).as("step %d", step).containsExactlyInAnyOrderElementsOf(freshCheck(editor));
                }
            }
        }
        assertThat(rulesSeen).hasSizeGreaterThan(2);
    }

    private void act(Editor editor, Random random) throws IOException {
        boolean isModel = random.nextInt(3) > 0;
        String name = isModel ? "models/" + any(MODELS, random) + ".sql" : any(List.copyOf(OTHERS.keySet()), random);
        String whole = any(isModel ? SQL : OTHERS.get(name), random);
        String text = random.nextInt(12) == 0 ? whole.substring(0, random.nextInt(whole.length())) : whole;
        boolean isOpen = editor.buffers.containsKey(name);
        int action = random.nextInt(10);
        if (action < 5) {
            editor.type(name, text);
        } else if (action == 5 && isOpen) {
            editor.save(name);
        } else if (action == 6 && isOpen) {
            editor.close(name);
        } else if (action == 7 && !name.equals("dbt_project.yml")) {
            Files.deleteIfExists(folder.resolve(name));
            editor.notice(FileChangeType.Deleted, name);
        } else if (action == 8 && isOpen) {
            var unused = editor.documents().codeLens(new CodeLensParams(editor.document(name)));
        } else {
            editor.write(name, text);
            editor.notice(FileChangeType.Changed, name);
        }
    }

    private List<String> freshCheck(Editor editor) {
        Map<String, String> texts = new TreeMap<>();
        editor.buffers.forEach((name, text) -> texts.put(FilePaths.of(folder.resolve(name)), text));
        FileTree files = OverlayTree.withTexts(new DiskTree(), texts);
        Workspace workspace = new Workspace(files);
        texts.keySet().forEach(workspace::add);
        try {
            return workspace.parts().stream()
                    .flatMap(part -> Editor.CHOICES
                            .linter(part, files)
                            .check(new Snapshot(files), part.selection(), Optional::empty, Linter.Progress.NONE)
                            .diagnostics()
                            .stream())
                    .map(one -> words(
                            Uris.of(one.location().path()),
                            Positions.of(one.location()),
                            one.finding().rule(),
                            one.finding().severity(),
                            one.finding().message()))
                    .toList();
        } catch (SetupException couldNotRun) {
            return List.of();
        }
    }

    private static String words(String uri, Range range, String rule, Enum<?> severity, String message) {
        return String.join(
                " ",
                uri,
                range.toString().replaceAll("\\D+", ":"),
                rule,
                severity.name().substring(0, 4).toUpperCase(Locale.ROOT),
                message.lines().findFirst().orElse(""));
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
