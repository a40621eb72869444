package dev.costlint.project.passes;

import dev.costlint.jinja.Rendered;
import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.render.Template;
import dev.costlint.memo.Query;
import dev.costlint.project.Compiled;
import dev.costlint.project.Problem;
import dev.costlint.project.config.MergedConfig;
import dev.costlint.project.context.Context;
import dev.costlint.project.context.Manifest;
import dev.costlint.project.context.Trail;
import dev.costlint.project.nodes.Body;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.nodes.Reference;
import java.util.List;

/** Compiles one run of one model or snapshot. */
record CompilePass(Query query, Templates templates, Manifest manifest, Context context) {
    Compiled compile(Declared node, Body.Sql body) {
        Trail trail = context.trail();
        Template template = templates.of(query, body).template();
        Rendered sql = null;
        if (template != null) {
            try {
                sql = context.renderer().render(template);
            } catch (TemplateException fault) {
                context.report(fault);
            }
        }
        if (trail.problems().isEmpty()) {
            node.problems().forEach(trail::add);
        }
        if (node.isSurelyEnabled()) {
            node.mentions().forEach(this::check);
        }
        // Taken before the hooks run, since nothing that they do makes the model's own SQL less exact.
        List<Compiled.Guess> guesses = context.guesses();
        List<Problem> problems = trail.problems();
        if (sql != null) {
            node.config().hooks().stream().filter(MergedConfig.Hook::before).forEach(this::capture);
        }
        return new Compiled(sql, trail.relations(), trail.queries(), trail.certainQueries(), guesses, problems);
    }

    private void check(Declared.Mention mention) {
        Reference reference = mention.reference();
        String refusal = mention.certain() ? manifest.resolve(query, reference).refusal() : null;
        if (refusal != null) {
            String help = reference.source() == null
                    ? "name an enabled model, seed or snapshot"
                    : "name an enabled table under `sources:` in a properties file";
            context.trail()
                    .add(new Problem(
                            Problem.Kind.INVALID, mention.place(), reference.described() + " " + refusal, help));
        }
    }

    private void capture(MergedConfig.Hook hook) {
        Template template = templates.of(query, hook).template();
        try {
            Rendered sql = template == null ? null : context.renderer().render(template);
            if (sql != null && !sql.text().isBlank()) {
                context.trail().addQuery(sql);
            }
        } catch (TemplateException fault) {
            // A hook runs inside a materialization, with more in scope than is here, so its failure shows nothing.
        }
    }
}
