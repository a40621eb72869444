package dev.costlint.source;

import java.util.List;

/** Files by absolute, normalised path with forward slashes. Safe to call from several threads. */
public interface FileTree {
    /** Larger files are refused. */
    int MAX_FILE_BYTES = 16 << 20;

    /** How much of a file {@link #head} gives. */
    int HEAD_BYTES = 64 << 10;

    enum Kind {
        FILE,
        FOLDER,
        /** A link to a folder that contains the link, which a walk must not follow. */
        LINK_LOOP
    }

    record Entry(String name, Kind kind) {}

    Content read(String path);

    /** Returns the start of a file of any size, such as a seed, of which only the header matters. */
    default Content head(String path) {
        return read(path);
    }

    /** Returns a folder's entries by name, and none where there is no such folder. */
    List<Entry> list(String folder);
}
