package dev.costlint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.costlint.lint.Choices;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Workspace;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.Options;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.OverlayTree;
import dev.costlint.source.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks each project in {@code testdata} against the findings that are marked in it. */
final class TestdataTest {
    private static final Pattern MARK = Pattern.compile("expect: (\\w+ [\\w-]+(?:, \\w+ [\\w-]+)*)");
    private static final Choices CHOICES = new Choices(Options.NONE, Shop.RULES, Set.of(), null);

    static List<Path> projects() throws IOException {
        try (Stream<Path> entries = Files.list(Path.of("../testdata"))) {
            return entries.filter(Files::isDirectory).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("projects")
    void hasExactlyTheMarkedFindings(Path project) throws IOException {
        List<String> marked = new ArrayList<>();
        for (Path file : files(project)) {
            List<String> lines = Files.readAllLines(file);
            for (int at = 0; at < lines.size(); at++) {
                String place = FilePaths.of(file) + ":" + (at + 1) + " ";
                MARK.matcher(lines.get(at))
                        .results()
                        .flatMap(mark -> Splitter.on(", ").splitToStream(mark.group(1)))
                        .forEach(mark -> marked.add(place + mark));
            }
        }

        assertThat(check(project, new DiskTree()))
                .map(found -> found.location().path() + ":" + found.location().line() + " "
                        + found.finding().severity().word() + " "
                        + found.finding().rule())
                .containsExactlyInAnyOrderElementsOf(marked);
    }

    @ParameterizedTest
    @MethodSource("projects")
    void eachFileAloneGetsWhatTheWholeProjectGivesIt(Path project) throws IOException {
        List<Diagnostic> whole = check(project, new DiskTree());

        for (Path file : files(project)) {
            assertThat(check(file, new DiskTree()))
                    .isEqualTo(whole.stream()
                            .filter(found -> isIn(found.finding().place(), file)
                                    || isIn(found.finding().site().inMacro(), file))
                            .toList());
        }
    }

    private static boolean isIn(Place place, Path file) {
        return place != null && place.path().equals(FilePaths.of(file));
    }

    @ParameterizedTest
    @MethodSource("projects")
    void filesSavedOnWindowsGiveTheSameFindings(Path project) throws IOException {
        Map<String, String> saved = new HashMap<>();
        for (Path file : files(project)) {
            saved.put(FilePaths.of(file), "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
        }

        assertThat(check(project, OverlayTree.withTexts(new DiskTree(), saved)))
                .isEqualTo(check(project, new DiskTree()));
    }

    @ParameterizedTest
    @MethodSource("projects")
    void afterAnyEditsASnapshotThatReusesResultsAgreesWithAFreshOne(Path project) throws IOException {
        Random random = new Random(7);
        List<Path> files = files(project).stream()
                .filter(file -> file.getParent().getNameCount() > project.getNameCount())
                .toList();
        Workspace.Part part = part(project, new DiskTree());
        Linter linter = CHOICES.linter(part, new DiskTree());
        Snapshot snapshot = new Snapshot(new DiskTree());
        Map<String, String> edited = new HashMap<>();
        for (int edit = 0; edit < 25; edit++) {
            Path file = files.get(random.nextInt(files.size()));
            List<String> lines = new ArrayList<>(
                    Files.readAllLines(random.nextInt(4) == 0 ? files.get(random.nextInt(files.size())) : file));
            if (random.nextBoolean()) {
                lines.remove(random.nextInt(lines.size()));
            }
            edited.put(FilePaths.of(file), "\n".repeat(random.nextInt(2)) + String.join("\n", lines));
            Set<String> removed =
                    random.nextInt(4) == 0 ? Set.of(FilePaths.of(files.get(random.nextInt(files.size())))) : Set.of();
            FileTree tree = new OverlayTree(OverlayTree.withTexts(new DiskTree(), edited), Map.of(), removed);
            snapshot = snapshot.next(tree);

            assertThat(linter.check(snapshot, part.selection(), Optional::empty, Linter.Progress.NONE)
                            .diagnostics())
                    .isEqualTo(check(project, tree));
        }
    }

    private static List<Path> files(Path project) throws IOException {
        try (Stream<Path> all = Files.walk(project)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static Workspace.Part part(Path path, FileTree files) {
        Workspace workspace = new Workspace(files);
        workspace.add(FilePaths.of(path));
        return workspace.parts().get(0);
    }

    private static List<Diagnostic> check(Path path, FileTree files) {
        Workspace.Part part = part(path, files);
        return CHOICES.linter(part, files)
                .check(new Snapshot(files), part.selection(), Optional::empty, Linter.Progress.NONE)
                .diagnostics();
    }
}
