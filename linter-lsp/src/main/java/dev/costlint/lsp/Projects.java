package dev.costlint.lsp;

import com.google.common.collect.Maps;
import dev.costlint.lint.Choices;
import dev.costlint.lint.Selection;
import dev.costlint.lint.Workspace;
import dev.costlint.lint.editor.Outcome;
import dev.costlint.lint.editor.Session;
import dev.costlint.source.Content;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.OverlayTree;
import dev.costlint.source.SourceFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The projects that the open files lie in. One thread uses it; any may {@link #cancel} that thread's work. */
final class Projects {
    private record Key(String root, List<String> looseFiles) {
        static Key of(Workspace.Part part) {
            return new Key(part.root(), part.looseFiles());
        }
    }

    /** Folders that dbt fills, whose files are opened to be read, and would be taken for projects or models. */
    private static final Pattern GENERATED =
            Pattern.compile("/(?:dbt_packages|dbt_modules|target/compiled|target/run)/");

    private final Choices choices;
    private final Client client;
    private final Map<Key, Session> sessions = new ConcurrentHashMap<>();
    private final Map<Key, Selection> selections = new LinkedHashMap<>();
    private Map<String, Buffer> buffers = Map.of();
    private FileTree files = new DiskTree();

    Projects(Choices choices, Client client) {
        this.choices = choices;
        this.client = client;
    }

    /** A project in a workspace folder is remembered while none of its files is open, since one soon will be. */
    void update(Map<String, Buffer> open, Change change) {
        List<String> folders = client.folders();
        buffers = open;
        files = new OverlayTree(
                new DiskTree(), Maps.transformValues(open, buffer -> () -> new Content.Text(buffer.file())), Set.of());
        List<String> watched = client.watchesFiles() ? folders : List.of();
        for (Session session : sessions.values()) {
            session.edited(files, path -> change.affects(path, watched));
            if (change.onDisk()) {
                session.diskChanged();
            }
        }
        selections.clear();
        for (Workspace.Part part : parts(open.keySet())) {
            selections.put(Key.of(part), part.selection());
            sessionOf(part);
        }
        sessions.keySet()
                .removeIf(key -> !selections.containsKey(key)
                        && !(key.looseFiles().isEmpty()
                                && folders.stream().anyMatch(folder -> FilePaths.isWithin(key.root(), folder))));
    }

    private List<Workspace.Part> parts(Set<String> paths) {
        Workspace workspace = new Workspace(files);
        for (String path : new TreeSet<>(paths)) {
            if (!GENERATED.matcher(path).find()) {
                workspace.add(path);
            }
        }
        return workspace.parts().stream()
                .flatMap(part -> Session.withoutMacroFiles(part, files).stream())
                .toList();
    }

    /** Drops all results, since some may have missed a change. */
    void forget() {
        sessions.clear();
        selections.clear();
    }

    void cancel() {
        sessions.values().forEach(Session::cancel);
    }

    Outcome check(BiFunction<Session, Selection, Outcome> how) {
        Outcome all = Outcome.NONE;
        for (Map.Entry<Key, Selection> part : selections.entrySet()) {
            all = all.and(how.apply(Objects.requireNonNull(sessions.get(part.getKey())), part.getValue()));
        }
        return all;
    }

    /** Returns the session of an open file, or of the project around any other, which is then remembered for a while. */
    Optional<Session> around(String path) {
        for (Map.Entry<Key, Selection> part : selections.entrySet()) {
            if (part.getValue().includes(path)) {
                return Optional.ofNullable(sessions.get(part.getKey()));
            }
        }
        return parts(Set.of(path)).stream().findFirst().map(this::sessionOf);
    }

    private Session sessionOf(Workspace.Part part) {
        return sessions.computeIfAbsent(Key.of(part), unused -> new Session(choices, part, files, client.isTrusted()));
    }

    /** Returns the sessions that may know the names in a file: its own, and then those that may share its macros. */
    List<Session> thatMayRead(String path) {
        return Stream.concat(around(path).stream(), sessions.values().stream())
                .distinct()
                .toList();
    }

    Map<String, Buffer> buffers() {
        return buffers;
    }

    @Nullable
    SourceFile file(String path) {
        return files.read(path) instanceof Content.Text text ? text.file() : null;
    }

    String uriOf(String path) {
        Buffer buffer = buffers.get(path);
        return buffer != null ? buffer.uri() : Uris.of(path);
    }
}
