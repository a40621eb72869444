package dev.costlint.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A tree in which some files are replaced, added or removed: editor buffers, or what a revision had. */
public final class OverlayTree implements FileTree {
    /** A tree with no files, to lay files in memory over. */
    public static final FileTree EMPTY = new FileTree() {
        @Override
        public Content read(String path) {
            return new Content.Missing();
        }

        @Override
        public List<Entry> list(String folder) {
            return List.of();
        }
    };

    private final FileTree below;
    private final Map<String, Supplier<Content>> files;
    private final Set<String> removed;
    private final Map<String, Map<String, Kind>> addedEntries = new HashMap<>();

    public OverlayTree(FileTree below, Map<String, Supplier<Content>> files, Set<String> removed) {
        this.below = below;
        this.files = Map.copyOf(files);
        this.removed = Set.copyOf(removed);
        for (String file : files.keySet()) {
            Kind kind = Kind.FILE;
            String path = file;
            for (String folder = FilePaths.parent(path); folder != null; folder = FilePaths.parent(path)) {
                addedEntries.computeIfAbsent(folder, unused -> new HashMap<>()).put(FilePaths.name(path), kind);
                kind = Kind.FOLDER;
                path = folder;
            }
        }
    }

    /** Returns the tree with these texts, by path, in place of what it has. */
    public static FileTree withTexts(FileTree below, Map<String, String> texts) {
        Map<String, Supplier<Content>> files = new HashMap<>();
        texts.forEach((path, text) -> files.put(path, () -> new Content.Text(new SourceFile(path, text))));
        return new OverlayTree(below, files, Set.of());
    }

    @Override
    public Content read(String path) {
        Supplier<Content> own = files.get(path);
        if (own != null) {
            return own.get();
        }
        return removed.contains(path) ? new Content.Missing() : below.read(path);
    }

    @Override
    public Content head(String path) {
        return files.containsKey(path) || removed.contains(path) ? read(path) : below.head(path);
    }

    @Override
    public List<Entry> list(String folder) {
        Map<String, Kind> kinds = new TreeMap<>(addedEntries.getOrDefault(folder, Map.of()));
        for (Entry entry : below.list(folder)) {
            if (!removed.contains(FilePaths.child(folder, entry.name()))) {
                kinds.putIfAbsent(entry.name(), entry.kind());
            }
        }
        return kinds.entrySet().stream()
                .map(entry -> new Entry(entry.getKey(), entry.getValue()))
                .toList();
    }
}
