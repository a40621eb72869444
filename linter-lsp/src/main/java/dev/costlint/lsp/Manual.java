package dev.costlint.lsp;

import dev.costlint.lint.Rule;
import dev.costlint.source.FilePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The rules' pages. A diagnostic can link only to a URI, so each page is written to a temporary file when needed. */
final class Manual {
    private final Map<String, Rule> rules = new HashMap<>();
    private final Map<String, Optional<String>> links = new HashMap<>();
    private final Deque<Path> written = new ArrayDeque<>();
    private boolean closed;

    Manual(List<Rule> rules) {
        rules.forEach(rule -> this.rules.put(rule.name(), rule));
    }

    String page(String rule) {
        return Objects.requireNonNull(rules.get(rule)).page();
    }

    /** Returns nothing where no file can be written; the hover still has the page. */
    synchronized Optional<String> link(String rule) {
        return closed ? Optional.empty() : links.computeIfAbsent(rule, this::write);
    }

    private Optional<String> write(String rule) {
        try {
            if (written.isEmpty()) {
                written.push(Files.createTempDirectory("costlint-rules"));
            }
            Path file = Files.writeString(written.getLast().resolve(rule + ".md"), page(rule));
            written.push(file);
            return Optional.of(Uris.of(FilePaths.of(file)));
        } catch (IOException readOnly) {
            return Optional.empty();
        }
    }

    synchronized void close() {
        closed = true;
        written.forEach(path -> path.toFile().delete());
    }
}
