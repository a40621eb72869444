package dev.costlint.source;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads a repository's blobs through one process, which starts on first use and lives until this one ends. */
final class GitBlobs {
    /** An editor's server compares after each save, and must not leave a process behind each time. */
    private static final Map<String, GitBlobs> BY_ROOT = new ConcurrentHashMap<>();

    private final GitRepository repository;
    private @Nullable Process reader;

    static GitBlobs of(GitRepository repository) {
        return BY_ROOT.computeIfAbsent(repository.root(), unused -> new GitBlobs(repository));
    }

    private GitBlobs(GitRepository repository) {
        this.repository = repository;
    }

    synchronized Content read(String path, String blob) {
        try {
            if (reader == null || !reader.isAlive()) {
                reader = repository.start("cat-file", "--batch");
            }
            reader.getOutputStream().write((blob + "\n").getBytes(StandardCharsets.UTF_8));
            reader.getOutputStream().flush();
            InputStream in = reader.getInputStream();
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
        } catch (IOException failure) {
            return new Content.Unreadable("cannot be read from git");
        }
    }
}
