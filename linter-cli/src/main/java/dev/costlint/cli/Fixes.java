package dev.costlint.cli;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.google.common.base.Splitter;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Report;
import dev.costlint.lint.gate.Fixer;
import dev.costlint.memo.Snapshot;
import dev.costlint.source.Content;
import dev.costlint.source.FileTree;
import dev.costlint.source.OverlayTree;
import dev.costlint.source.SavedFile;
import dev.costlint.source.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The files that fixes have changed, in memory until they are written. */
final class Fixes {
    /** One fix can bring another to light, or have had to wait for one in the same place. */
    private static final int MOST_ROUNDS = 10;

    private static final int CONTEXT_LINES = 3;

    private final Terminal terminal;
    private final Map<String, SavedFile> originals = new TreeMap<>();
    private final Map<String, SavedFile> fixed = new TreeMap<>();
    private int count;

    Fixes(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Fixes what a check reports until no fix is left, and returns the snapshot of the fixed files. */
    Snapshot make(Linter linter, Snapshot start, Function<Snapshot, Report> check) {
        Snapshot snapshot = start;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Map<String, String> texts = new HashMap<>();
            FileTree files = snapshot.files();
            new Fixer(linter, snapshot).edits(check.apply(snapshot)).forEach((path, edits) -> {
                SavedFile file = fixed.containsKey(path) ? fixed.get(path) : original(path, files);
                if (file != null) {
                    SavedFile edited = file.with(edits);
                    originals.putIfAbsent(path, file);
                    fixed.put(path, edited);
                    texts.put(path, edited.text());
                    count += edits.size();
                }
            });
            if (texts.isEmpty()) {
                break;
            }
            snapshot = snapshot.next(OverlayTree.withTexts(files, texts));
        }
        return snapshot;
    }

    /** Returns null for a file that is not UTF-8 throughout, or that was saved again since it was checked. */
    private static @Nullable SavedFile original(String path, FileTree checked) {
        try {
            SavedFile file = SavedFile.read(path);
            return checked.read(path).equals(new Content.Text(new SourceFile(path, file.text()))) ? file : null;
        } catch (IOException unreadable) {
            return null;
        }
    }

    boolean isEmpty() {
        return fixed.isEmpty();
    }

    void write() {
        for (SavedFile file : fixed.values()) {
            try {
                file.write();
            } catch (IOException failure) {
                throw new UsageException("cannot write `" + terminal.relative(file.path())
                        + "`; make it and its folder writable, and run again");
            }
        }
        if (count > 0) {
            terminal.err()
                    .println("Made " + count + (count == 1 ? " fix" : " fixes") + " in "
                            + fixed.keySet().stream().map(terminal::relative).collect(Collectors.joining(", ")) + ".");
        }
    }

    /** Prints a patch that {@code git apply} takes. */
    void printDiff() {
        fixed.forEach((path, file) -> {
            List<String> before = lines(Objects.requireNonNull(originals.get(path)));
            String name = terminal.relative(path);
            UnifiedDiffUtils.generateUnifiedDiff(
                            "a/" + name, "b/" + name, before, DiffUtils.diff(before, lines(file)), CONTEXT_LINES)
                    .forEach(line -> terminal.out().append(line).append('\n'));
        });
    }

    private static List<String> lines(SavedFile file) {
        List<String> lines = new ArrayList<>(Splitter.on('\n').splitToList(file.text()));
        String last = lines.remove(lines.size() - 1);
        if (!last.isEmpty()) {
            lines.add(last + "\n\\ No newline at end of file");
        }
        return lines;
    }
}
