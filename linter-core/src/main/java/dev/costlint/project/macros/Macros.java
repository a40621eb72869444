package dev.costlint.project.macros;

import dev.costlint.jinja.TemplateException;
import dev.costlint.memo.Query;
import dev.costlint.memo.Step;
import dev.costlint.project.Problem;
import dev.costlint.project.config.Setup;
import dev.costlint.project.values.Faults;
import dev.costlint.source.Content;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The steps that find the macros of a project and its installed packages. */
public final class Macros {
    /** The file of each macro of a package, and whether none can be missing from it. */
    private record Index(Map<String, String> paths, boolean complete) {}

    private record Key(String packageName, String name) {}

    private final Setup setup;
    private final Step<String, Optional<MacroFile>> files = new Step<>(
            "macro file", (query, path) -> Optional.ofNullable(query.file(path)).map(MacroFile::new));
    private final Step<String, Index> indexes = new Step<>("macro index", this::index);
    private final Step<Key, Optional<Definition>> definitions = new Step<>("macro", this::define);
    private final Step<String, List<Problem>> fileProblems = new Step<>("macro problems", this::problemsIn);

    public Macros(Setup setup) {
        this.setup = setup;
    }

    /** Returns a macro of the root project or an installed package. */
    public @Nullable Definition find(Query query, String packageName, String name) {
        return query.get(definitions, new Key(packageName, name)).orElse(null);
    }

    public Set<String> names(Query query, String packageName) {
        return query.get(indexes, packageName).paths().keySet();
    }

    public boolean isComplete(Query query, String packageName) {
        return query.get(indexes, packageName).complete();
    }

    /** Returns the faults in a package's macro files, called or not. It parses them all. */
    public List<Problem> problems(Query query, String packageName) {
        return query.getAll(fileProblems, setup.files(query, packageName).macros()).stream()
                .flatMap(List::stream)
                .toList();
    }

    private Index index(Query query, String packageName) {
        List<String> paths = setup.files(query, packageName).macros();
        List<Optional<MacroFile>> scanned = query.getAll(files, paths);
        Map<String, String> byName = new LinkedHashMap<>();
        boolean complete = true;
        for (int i = 0; i < paths.size(); i++) {
            MacroFile file = scanned.get(i).orElse(null);
            complete &= file != null && file.isClosed();
            for (String name : file == null ? Set.<String>of() : file.names()) {
                byName.put(name, paths.get(i));
            }
        }
        return new Index(byName, complete);
    }

    private Optional<Definition> define(Query query, Key key) {
        return Optional.ofNullable(query.get(indexes, key.packageName()).paths().get(key.name()))
                .flatMap(path -> query.get(files, path))
                .map(file -> file.find(key.name()));
    }

    private List<Problem> problemsIn(Query query, String path) {
        if (query.read(path) instanceof Content.Unreadable unreadable) {
            return List.of(Problem.unreadable(path, unreadable));
        }
        List<Problem> problems = new ArrayList<>();
        query.get(files, path).ifPresent(file -> {
            for (String name : file.names()) {
                TemplateException fault =
                        Objects.requireNonNull(file.find(name)).fault();
                if (fault != null) {
                    problems.add(Faults.problem(fault, true));
                }
            }
        });
        return problems;
    }
}
