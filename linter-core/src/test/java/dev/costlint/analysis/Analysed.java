package dev.costlint.analysis;

import dev.costlint.lint.Linter;
import dev.costlint.lint.Settings;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.Options;
import dev.costlint.project.facade.Project;
import dev.costlint.source.FilePaths;
import dev.costlint.source.OverlayTree;
import dev.costlint.warehouse.Warehouses;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Analyses SQL as the one model of a project. */
final class Analysed {
    private Analysed() {}

    static Statement of(String adapter, String sql) {
        String root = FilePaths.of(Path.of("/loose"));
        String path = root + "/model.sql";
        Options options = new Options(Warehouses.named(adapter), null, null, null, Map.of(), null, null);
        Linter linter = new Linter(Project.ofLooseFiles(root, List.of(path), options), Settings.DEFAULT, List.of());
        return new Snapshot(OverlayTree.withTexts(OverlayTree.EMPTY, Map.of(path, sql)))
                .run(query -> linter.analyse(
                                query,
                                linter.project().declarations(query).nodes().get(0))
                        .usual()
                        .main());
    }
}
