package dev.costlint.project.passes;

import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.render.Template;
import dev.costlint.memo.Query;
import dev.costlint.memo.Step;
import dev.costlint.project.Problem;
import dev.costlint.project.config.MergedConfig;
import dev.costlint.project.nodes.Body;
import dev.costlint.project.values.Faults;
import dev.costlint.source.Content;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The steps that parse templates, once for all passes. */
final class Templates {
    /** A template, or why there is none. */
    record Parsed(@Nullable Template template, @Nullable Problem problem) {}

    private final Step<Body.Sql, Parsed> bodies = new Step<>("template", Templates::parseBody);
    private final Step<MergedConfig.Hook, Parsed> hooks =
            new Step<>("hook", (query, hook) -> parse(() -> Template.parse(hook.sql(), hook.place())));

    Parsed of(Query query, Body.Sql body) {
        return query.get(bodies, body);
    }

    Parsed of(Query query, MergedConfig.Hook hook) {
        return query.get(hooks, hook);
    }

    private static Parsed parseBody(Query query, Body.Sql body) {
        if (body instanceof Body.SelectAll select) {
            return parse(() -> Template.parse("select * from {{ " + select.expression() + " }}", select.place()));
        }
        String path = body instanceof Body.SqlBlock block ? block.range().path() : ((Body.SqlFile) body).path();
        Content content = query.read(path);
        if (content instanceof Content.Text text) {
            return parse(() -> body instanceof Body.SqlBlock block
                    ? Template.parse(text.file(), block.range())
                    : Template.parse(text.file()));
        }
        Content.Unreadable cause = content instanceof Content.Unreadable unreadable
                ? unreadable
                : new Content.Unreadable("is missing, or is a link to nothing");
        return new Parsed(null, Problem.unreadable(path, cause));
    }

    static Parsed parse(Supplier<Template> parser) {
        try {
            return new Parsed(parser.get(), null);
        } catch (TemplateException fault) {
            return new Parsed(null, Faults.problem(fault, true));
        }
    }
}
