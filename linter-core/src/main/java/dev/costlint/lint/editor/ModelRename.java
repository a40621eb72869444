package dev.costlint.lint.editor;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Fix;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Selection;
import dev.costlint.memo.Query;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.NodeId;
import dev.costlint.project.files.FoundFile;
import dev.costlint.project.passes.Names;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.project.yaml.YamlFile;
import dev.costlint.source.Content;
import dev.costlint.source.Edit;
import dev.costlint.source.FilePaths;
import dev.costlint.source.OverlayTree;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The edits that carry a model's readers, properties and table over to its file's new name. */
final class ModelRename {
    private final Linter linter;
    private final Snapshot snapshot;
    private final String from;
    private final String to;
    private final String oldName;
    private final String newName;

    ModelRename(Linter linter, Snapshot snapshot, String from, String to) {
        this.linter = linter;
        this.snapshot = snapshot;
        this.from = from;
        this.to = to;
        this.oldName = new FoundFile(from, FilePaths.name(from)).name();
        this.newName = new FoundFile(to, FilePaths.name(to)).name();
    }

    List<Edit> edits() {
        // A versioned model takes its name from its properties, and not from its file.
        boolean isRenamed = !oldName.equals(newName)
                && snapshot.run(query -> {
                    Names names = linter.project().names(query);
                    return names.declaredIn(from).contains(model(names));
                });
        if (!isRenamed) {
            return List.of();
        }
        List<Edit> mentions = snapshot.run(this::mentions);
        return Stream.concat(alias(mentions).stream(), mentions.stream()).toList();
    }

    private NodeId model(Names names) {
        return new NodeId(NodeId.Kind.MODEL, names.projectName(), oldName);
    }

    /** Checks the project as it would be after the rename, and takes the fix for the table that is left behind. */
    private List<Edit> alias(List<Edit> mentions) {
        Map<String, String> texts = new HashMap<>(Map.of(to, text(from)));
        mentions.stream()
                .filter(edit -> !edit.place().path().equals(from))
                .collect(Collectors.groupingBy(edit -> edit.place().path()))
                .forEach((path, edits) -> texts.put(path, Edit.apply(text(path), edits)));
        Snapshot renamed =
                snapshot.next(OverlayTree.withTexts(new OverlayTree(snapshot.files(), Map.of(), Set.of(from)), texts));
        List<Diagnostic> leftBehind = linter
                .checkAgainst(renamed, new Selection(List.of(to)), () -> Optional.of(snapshot), Linter.Progress.NONE)
                .diagnostics()
                .stream()
                .filter(one -> one.finding().fix() instanceof Fix.Alias)
                .toList();
        return Fixes.verified(linter, renamed, leftBehind).stream()
                .map(edit -> new Edit(
                        new Place(from, edit.place().start(), edit.place().end()), edit.text()))
                .toList();
    }

    private String text(String path) {
        return snapshot.files().read(path) instanceof Content.Text text
                ? text.file().text()
                : "";
    }

    private List<Edit> mentions(Query query) {
        Names names = linter.project().names(query);
        NodeId model = model(names);
        String projectFile = FilePaths.child(linter.project().root(), "dbt_project.yml");
        Set<Place> places = new LinkedHashSet<>();
        for (String path : Iterables.concat(names.files(), List.of(projectFile))) {
            SourceFile file = query.file(path);
            if (file == null || !file.text().contains(oldName)) {
                continue;
            }
            NodeCall.in(file).stream()
                    .filter(call -> model.equals(call.target(names)))
                    .forEach(call -> places.add(call.namePlace()));
            if (path.equals(projectFile)) {
                addConfig(file, names.projectName(), places);
            } else if (path.endsWith(".yml") || path.endsWith(".yaml")) {
                YamlFile.parse(file).root().get("models").items().forEach(item -> add(file, item.get("name"), places));
            }
        }
        return places.stream().map(place -> new Edit(place, newName)).toList();
    }

    /** Follows the model's folders down the project's {@code models:}, where config may be set under its name. */
    private void addConfig(SourceFile file, String project, Set<Place> places) {
        String folder = Objects.requireNonNull(FilePaths.parent(from));
        if (!snapshot.files().list(FilePaths.child(folder, oldName)).isEmpty()) {
            return;
        }
        List<String> folders =
                Splitter.on('/').splitToList(FilePaths.relative(linter.project().root(), folder));
        Yaml config = YamlFile.parse(file).root().get("models").get(project);
        for (String name : Iterables.skip(folders, 1)) {
            config = config.get(name);
        }
        config.entries().forEach(entry -> add(file, entry.key(), places));
    }

    private void add(SourceFile file, Yaml name, Set<Place> places) {
        int start = oldName.equals(name.text()) ? file.text().lastIndexOf(oldName, name.end() - oldName.length()) : -1;
        if (start >= name.start()) {
            places.add(new Place(file.path(), start, start + oldName.length()));
        }
    }
}
