package dev.costlint.lint.relations;

import dev.costlint.memo.Query;
import dev.costlint.project.SetupException;
import dev.costlint.source.Content;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Searches a project's repository for what still reads its orphans, and for another project that now builds them. */
final class Surroundings {
    private static final int MOST_FILES = 100_000;

    private final Revision now;
    private final Query query;
    private final List<String> files = new ArrayList<>();
    private final List<String> siblings = new ArrayList<>();

    Surroundings(Revision now) {
        this.now = now;
        this.query = now.query();
        String top = now.project().root();
        while (top != null && query.head(FilePaths.child(top, ".git")) instanceof Content.Missing) {
            top = FilePaths.parent(top);
        }
        walk(top == null ? now.project().root() : top);
    }

    private void walk(String folder) {
        for (FileTree.Entry entry : query.list(folder)) {
            String path = FilePaths.child(folder, entry.name());
            if (FilePaths.isToolOutput(entry.name()) || files.size() >= MOST_FILES) {
                continue;
            }
            if (entry.kind() == FileTree.Kind.FOLDER) {
                walk(path);
            } else if (!entry.name().equals("dbt_project.yml")) {
                files.add(path);
            } else if (!folder.equals(now.project().root())) {
                siblings.add(folder);
            }
        }
    }

    /** Returns the orphans that no other project has taken over, with their readers. */
    List<Orphan> complete(List<Orphan> orphans) {
        List<Claims> others = heirs(orphans);
        List<Orphan> left = orphans.stream()
                .filter(orphan -> others.stream().noneMatch(claims -> claims.has(orphan.relation())))
                .toList();
        Mentions mentions = new Mentions(query, now.project().root(), left);
        files.forEach(mentions::search);
        return left.stream().map(orphan -> orphan.readBy(mentions.of(orphan))).toList();
    }

    /** Only a project that has a file of a deleted node's name is worth declaring. */
    private List<Claims> heirs(List<Orphan> orphans) {
        Set<String> names = orphans.stream()
                .filter(orphan -> orphan.after() == null)
                .map(orphan -> FilePaths.name(orphan.before().place().path()))
                .collect(Collectors.toSet());
        List<String> namesakes = files.stream()
                .filter(path -> names.contains(FilePaths.name(path)))
                .toList();
        return siblings.stream()
                .filter(root -> namesakes.stream().anyMatch(path -> FilePaths.isWithin(path, root)))
                .flatMap(root -> claimsOf(root).stream())
                .toList();
    }

    private Optional<Claims> claimsOf(String root) {
        try {
            return Optional.of(new Claims(query, now.project().sibling(root)));
        } catch (SetupException unreadable) {
            return Optional.empty();
        }
    }
}
