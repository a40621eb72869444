package dev.costlint.source;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a repository's blobs through one process, which starts on first use and lives until this one ends. */
final class GitBlobs {
    private final GitRepository repository;
    private @Nullable Process reader;

    GitBlobs(GitRepository repository) {
        this.repository = repository;
    }

    synchronized Content read(String path, String blob) {
        try {
            if (reader == null) {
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
