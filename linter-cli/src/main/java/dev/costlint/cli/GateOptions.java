package dev.costlint.cli;

import dev.costlint.lint.Earlier;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Report;
import dev.costlint.lint.Workspace;
import dev.costlint.lint.gate.Base;
import dev.costlint.lint.gate.Baseline;
import dev.costlint.memo.Snapshot;
import dev.costlint.source.Content;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.SavedFile;
import dev.costlint.source.SourceFile;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that leave out what is no news: the base revision and the baseline. */
final class GateOptions {
    @Option(
            names = "--base",
            paramLabel = "REF",
            description = "Report only what is new or worse than at the merge base with REF.")
    private @Nullable String base;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Accepted findings (default: the project's " + Baseline.NAME + ").")
    private @Nullable String baseline;

    @Option(names = "--no-baseline", description = "Report what the baseline accepts too.")
    private boolean noBaseline;

    @Option(names = "--write-baseline", description = "Accept all present findings.")
    private boolean write;

    @Option(names = "--prune-baseline", description = "Remove from the baseline what has been mended.")
    private boolean prune;

    /** Checks a project, and returns what is news. The baseline's file is changed only where that is allowed. */
    Report check(
            Linter linter,
            Workspace.Part part,
            Snapshot now,
            Linter.Progress progress,
            Terminal terminal,
            boolean mayWrite) {
        Report all;
        Report news;
        if (base == null) {
            CompletableFuture<Optional<FileTree>> earlier =
                    CompletableFuture.supplyAsync(() -> Earlier.atHead(part, now.files()));
            all = linter.check(now, part.selection(), earlier::join, progress);
            news = all;
        } else {
            Base then = new Base(linter, now, part.selection(), filesAt(base, part, now.files()));
            all = then.check(progress);
            news = then.regressions(all);
        }
        String path = baseline == null ? FilePaths.child(part.root(), Baseline.NAME) : terminal.resolve(baseline);
        SourceFile file = noBaseline ? null : read(path, terminal);
        if (mayWrite && (write || (prune && file != null))) {
            Baseline old = new Baseline(file, all, base != null);
            file = save(path, write ? old.acceptingAll() : old.pruned(), terminal);
        }
        return file == null ? news : new Baseline(file, all, base != null).regressions(news);
    }

    private static FileTree filesAt(String ref, Workspace.Part part, FileTree files) {
        if (ref.isBlank()) {
            throw new UsageException("--base is empty; give it a branch or a commit, such as origin/main");
        }
        try {
            return Earlier.atMergeBase(ref, part, files);
        } catch (IOException failure) {
            throw new UsageException("cannot compare with --base: " + failure.getMessage());
        }
    }

    /** It asks the disk each time, since several projects may share one file and each writes its part. */
    private @Nullable SourceFile read(String path, Terminal terminal) {
        Content content = new DiskTree().read(path);
        if (content instanceof Content.Unreadable unreadable) {
            throw new UsageException("the baseline `" + terminal.relative(path) + "` " + unreadable.cause());
        } else if (content instanceof Content.Missing && baseline != null && !write) {
            throw new UsageException("there is no baseline `" + baseline + "`; make it with --write-baseline");
        }
        return content instanceof Content.Text text ? text.file() : null;
    }

    private static SourceFile save(String path, String text, Terminal terminal) {
        try {
            new SavedFile(path, text).write();
            return new SourceFile(path, text);
        } catch (IOException failure) {
            throw new UsageException("cannot write `" + terminal.relative(path)
                    + "`; give --baseline a file in a folder that exists and is writable");
        }
    }
}
