package dev.costlint.source;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A git working tree. Nothing that is asked of it changes its files or its index. */
public final class GitRepository {
    /** A hook's process has these for its own repository, which a submodule is not. */
    private static final Set<String> REDIRECTIONS = Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE");

    /** Git ran and failed. The message is the first line that it printed. */
    static final class Refusal extends IOException {
        private static final long serialVersionUID = 1;

        Refusal(String message) {
            super(message);
        }
    }

    private final Path root;

    GitRepository(Path root) {
        this.root = root;
    }

    /** Returns the nearest repository, worktree or submodule at or above a folder. */
    public static @Nullable GitRepository around(String folder) {
        Path root = Path.of(folder);
        while (root != null && !Files.exists(root.resolve(".git"))) {
            root = root.getParent();
        }
        return root == null ? null : new GitRepository(root);
    }

    public String root() {
        return FilePaths.of(root);
    }

    /** Returns the commit at which {@code HEAD} left a ref. A failure's message says what to do. */
    public String mergeBase(String ref) throws IOException {
        boolean isShallow =
                output("rev-parse", "--is-shallow-repository").strip().equals("true");
        String commit;
        try {
            commit = output("rev-parse", "--verify", "--end-of-options", ref + "^{commit}")
                    .strip();
        } catch (Refusal unknown) {
            throw new IOException(
                    "git does not know `" + ref + "`; correct it, or run `" + fetchOf(ref, isShallow) + "`", unknown);
        }
        try {
            return output("merge-base", commit, "HEAD").strip();
        } catch (Refusal none) {
            throw new IOException(
                    isShallow
                            ? "this clone is too shallow to tell where it left `" + ref
                                    + "`; run `git fetch --unshallow`"
                            : "HEAD shares no commit with `" + ref + "`; give the branch that this one was made from",
                    none);
        }
    }

    private static String fetchOf(String ref, boolean isShallow) {
        String fetch = isShallow ? "git fetch --unshallow" : "git fetch";
        if (ref.matches("\\p{XDigit}{7,}|HEAD.*|.*[~^].*")) {
            return fetch;
        }
        String branch = ref.replaceFirst("^origin/", "");
        return fetch + " origin " + branch + ":" + (branch.equals(ref) ? ref : "refs/remotes/" + ref);
    }

    /** Returns the fields of a command that was given {@code -z}. */
    List<String> fields(String... arguments) throws IOException {
        return Splitter.on('\0').omitEmptyStrings().splitToList(output(arguments));
    }

    private String output(String... arguments) throws IOException {
        Process process = start(arguments);
        String output = text(process.getInputStream());
        if (process.onExit().join().exitValue() == 0) {
            return output;
        }
        // Only a failure needs git's words, and asking again spares every other run a thread to drain them.
        Process again = command(arguments)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        throw new Refusal("git " + arguments[0] + " failed: "
                + text(again.getErrorStream()).lines().findFirst().orElse(""));
    }

    private static String text(InputStream in) throws IOException {
        try (in) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    Process start(String... arguments) throws IOException {
        return command(arguments).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    }

    private ProcessBuilder command(String... arguments) {
        List<String> words = new ArrayList<>(List.of("git", "--no-optional-locks", "-c", "core.fsmonitor=false"));
        words.addAll(List.of(arguments));
        ProcessBuilder command = new ProcessBuilder(words).directory(root.toFile());
        command.environment().keySet().removeAll(REDIRECTIONS);
        return command;
    }
}
