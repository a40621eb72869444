package dev.costlint.source;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A tree that asks another for each file once, so that revisions which share most files read only the rest. */
public final class RememberedTree implements FileTree {
    private final FileTree below;
    private final Map<String, Content> contents = new ConcurrentHashMap<>();
    private final Map<String, List<Entry>> listings = new ConcurrentHashMap<>();

    public RememberedTree(FileTree below) {
        this.below = below;
    }

    @Override
    public Content read(String path) {
        return contents.computeIfAbsent(path, below::read);
    }

    @Override
    public Content head(String path) {
        return below.head(path);
    }

    @Override
    public List<Entry> list(String folder) {
        return listings.computeIfAbsent(folder, below::list);
    }
}
