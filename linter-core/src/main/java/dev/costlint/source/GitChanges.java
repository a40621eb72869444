package dev.costlint.source;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a git working tree differs from a revision. Asking changes neither the tree nor the index. */
public final class GitChanges {
    private static final String NO_FILE = "000000";

    private final Path root;
    private final Map<String, String> blobByPath = new LinkedHashMap<>();
    private final Set<String> added = new HashSet<>();
    private final List<String> deleted = new ArrayList<>();

    private GitChanges(Path root) {
        this.root = root;
    }

    /** Returns the changes of the repository around a folder, or null with no repository, no such revision or no git. */
    public static @Nullable GitChanges since(String revision, String folder) {
        Path root = Path.of(folder);
        while (root != null && !Files.exists(root.resolve(".git"))) {
            root = root.getParent();
        }
        if (root == null) {
            return null;
        }
        try {
            GitChanges changes = new GitChanges(root);
            changes.readDifferences(revision);
            return changes;
        } catch (IOException noAnswer) {
            return null;
        }
    }

    private void readDifferences(String revision) throws IOException {
        Iterator<String> fields = names(
                        "diff-index", "--raw", "--no-abbrev", "-z", "--ignore-submodules", revision, "--")
                .iterator();
        while (fields.hasNext()) {
            List<String> details = Splitter.on(' ').splitToList(fields.next().substring(1));
            String path = FilePaths.of(root.resolve(fields.next()));
            if (details.get(0).equals(NO_FILE)) {
                added.add(path);
            } else if (details.get(0).startsWith("100")) {
                blobByPath.put(path, details.get(2));
                if (details.get(4).equals("D")) {
                    deleted.add(path);
                }
            }
        }
    }

    /** Returns the files that the revision has and the working tree lacks. */
    public List<String> deleted() {
        return deleted;
    }

    /** Returns the revision's files. What git ignores, such as installed packages, is taken from the working tree. */
    public FileTree revisionOver(FileTree working) throws IOException {
        Set<String> absent = new HashSet<>(added);
        names("ls-files", "--others", "--exclude-standard", "-z")
                .forEach(name -> absent.add(FilePaths.of(root.resolve(name))));
        // A project that does not ignore its packages had them at the revision too.
        absent.removeIf(path -> path.contains("/dbt_packages/"));
        Map<String, Supplier<Content>> files = new HashMap<>();
        Supplier<Process> reader = Suppliers.memoize(this::startReader);
        blobByPath.forEach((path, blob) -> files.put(path, () -> read(reader, path, blob)));
        return new OverlayTree(working, files, absent);
    }

    /** The reader lives until this process ends and closes its input. */
    private Process startReader() {
        try {
            return git("cat-file", "--batch").start();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private synchronized Content read(Supplier<Process> reader, String path, String blob) {
        try {
            Process process = reader.get();
            process.getOutputStream().write((blob + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
            InputStream in = process.getInputStream();
            StringBuilder header = new StringBuilder();
            for (int next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
                header.append((char) next);
            }
            List<String> fields = Splitter.on(' ').splitToList(header);
            if (fields.size() < 3) {
                return new Content.Unreadable("is missing from the repository");
            }
            long size = Long.parseLong(fields.get(2));
            byte[] bytes = in.readNBytes((int) Math.min(size, FileTree.MAX_FILE_BYTES));
            in.skipNBytes(size - bytes.length + 1);
            return Content.of(path, bytes);
        } catch (IOException | UncheckedIOException failure) {
            return new Content.Unreadable("cannot be read from git");
        }
    }

    private List<String> names(String... arguments) throws IOException {
        Process process = git(arguments).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("git " + arguments[0] + " failed");
        }
        return Splitter.on('\0').omitEmptyStrings().splitToList(output);
    }

    private ProcessBuilder git(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "--no-optional-locks", "-c", "core.fsmonitor=false"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(root.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
    }
}
