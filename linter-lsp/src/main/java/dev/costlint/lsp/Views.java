package dev.costlint.lsp;

import dev.costlint.lint.Renderer;
import dev.costlint.lint.editor.Explainer;
import dev.costlint.lint.editor.Session;
import dev.costlint.project.Run;
import dev.costlint.project.SetupException;
import dev.costlint.source.FilePaths;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;

/** The texts that an editor shows beside a model. What goes wrong is said in the text. */
record Views(Projects projects, Explainer explainer) {
    private static final String NO_MODEL = "-- This file has no SQL model of a dbt project.";

    String rendered(String uri, Run run) {
        return view(
                uri,
                (session, path) ->
                        session.render(path, run).stream().map(Views::text).toList());
    }

    String explained(String uri) {
        return view(uri, (session, path) -> session.explain(path, explainer));
    }

    private String view(String uri, BiFunction<Session, String, List<String>> ofModels) {
        String path = Uris.pathOf(uri);
        try {
            List<String> texts = path == null
                    ? List.of()
                    : projects.around(path)
                            .map(session -> ofModels.apply(session, path))
                            .orElse(List.of());
            return texts.isEmpty() ? NO_MODEL : String.join("\n\n", texts);
        } catch (SetupException refusal) {
            return "-- " + refusal.getMessage();
        }
    }

    private static String text(Renderer.Result result) {
        String sql = result.sql();
        if (sql != null) {
            return sql;
        }
        StringJoiner lines =
                new StringJoiner("\n-- ", "-- ", "").add(result.node().label() + " cannot be rendered.");
        result.problems().forEach((at, problem) -> lines.add(at.words(FilePaths::name) + ": " + problem.message()));
        return lines.toString();
    }
}
