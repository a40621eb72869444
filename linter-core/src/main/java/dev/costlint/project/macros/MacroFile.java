package dev.costlint.project.macros;

import dev.costlint.jinja.render.Block;
import dev.costlint.source.SourceFile;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The macros of one file, found by a scan. Each is parsed once, when it is first asked for. */
final class MacroFile {
    private final SourceFile file;
    private final Map<String, Block> blocks = new LinkedHashMap<>();
    private final Map<String, Definition> parsed = new ConcurrentHashMap<>();
    private boolean closed = true;

    MacroFile(SourceFile file) {
        this.file = file;
        for (Block block : Block.scan(file)) {
            closed &= block.isClosed();
            switch (block.kind()) {
                case MACRO -> blocks.put(block.name(), block);
                case TEST -> blocks.put("test_" + block.name(), block);
                default -> {}
            }
        }
    }

    Set<String> names() {
        return blocks.keySet();
    }

    /** Returns whether every block is closed, so that none hides another. */
    boolean isClosed() {
        return closed;
    }

    @Nullable
    Definition find(String name) {
        Block block = blocks.get(name);
        return block == null ? null : parsed.computeIfAbsent(name, unused -> Definition.parse(file, block));
    }
}
