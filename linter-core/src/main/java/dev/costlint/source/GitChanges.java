package dev.costlint.source;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** How a git working tree differs from a revision, untracked files and submodules included. */
public final class GitChanges {
    private static final String NO_FILE = "000000";
    private static final String SUBMODULE = "160000";

    private final Map<String, Supplier<Content>> earlier = new HashMap<>();
    private final Set<String> added = new HashSet<>();
    private final Set<String> deleted = new HashSet<>();

    private GitChanges() {}

    public static GitChanges since(GitRepository repository, String revision) throws IOException {
        GitChanges changes = new GitChanges();
        changes.read(repository, revision);
        return changes;
    }

    private void read(GitRepository repository, String revision) throws IOException {
        GitBlobs blobs = GitBlobs.of(repository);
        Iterator<String> fields = repository
                .fields("diff-index", "--raw", "--no-abbrev", "-z", "--ignore-submodules=none", revision, "--")
                .iterator();
        while (fields.hasNext()) {
            List<String> details = Splitter.on(' ').splitToList(fields.next().substring(1));
            String path = FilePaths.child(repository.root(), fields.next());
            String mode = details.get(0);
            String object = details.get(2);
            if (mode.equals(NO_FILE)) {
                added.add(path);
            } else if (mode.equals(SUBMODULE) && Files.exists(Path.of(path, ".git"))) {
                read(new GitRepository(Path.of(path)), object);
            } else if (mode.startsWith("100")) {
                earlier.put(path, () -> blobs.read(path, object));
                if (details.get(4).equals("D")) {
                    deleted.add(path);
                }
            }
        }
        for (String name : repository.fields("ls-files", "--others", "--exclude-standard", "-z")) {
            added.add(FilePaths.child(repository.root(), name));
        }
    }

    /** Returns the files that the working tree has and the revision lacks. */
    public Set<String> added() {
        return Collections.unmodifiableSet(added);
    }

    public Set<String> deleted() {
        return Collections.unmodifiableSet(deleted);
    }

    /** Returns the files that are added, deleted or may have been edited. */
    public Set<String> all() {
        return Sets.union(added, earlier.keySet());
    }

    /** Returns the working tree with these changed files as the revision had them. */
    public FileTree undo(Set<String> changed, FileTree working) {
        return new OverlayTree(working, Maps.filterKeys(earlier, changed::contains), Sets.intersection(added, changed));
    }
}
