package dev.costlint.project.context;

import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.render.Macro;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.project.macros.Definition;
import dev.costlint.project.values.Faults;
import dev.costlint.source.Placeholder;

/** A macro in one render. Where it fails and a real run might not, its result is unknown and the render goes on. */
record BoundMacro(Context context, String packageName, Definition definition) implements Callable {
    @Override
    public Object call(Call call) {
        try {
            boolean isReference =
                    definition.name().equals("ref") || definition.name().equals("source");
            return isReference ? context.references.overridden(this::run, call) : run(call);
        } catch (TemplateException fault) {
            boolean doubtful = !context.isCertain() || fault.kind() == TemplateException.Kind.UNSUPPORTED;
            if (fault.kind() == TemplateException.Kind.LIMIT || (!doubtful && context.execution != null)) {
                throw fault;
            }
            if (!fault.touchedUnknown()) {
                context.report(fault);
            }
            String what = "the macro " + definition.name() + ", which failed: " + Faults.brief(fault.getMessage());
            context.guess(call, what, null, false);
            return Unknown.of(Placeholder.UNKNOWN, what);
        }
    }

    Object run(Call call) {
        Macro macro = definition.macro();
        if (macro == null) {
            // Its fault is reported once, with its file.
            String what = "the macro " + definition.name() + ", which cannot be parsed";
            context.guess(call, what, null, false);
            return Unknown.of(Placeholder.UNKNOWN, what);
        }
        if (Faults.isBuiltIn(definition.place().path())) {
            context.trail.enteredBuiltIn(definition.place(), call);
        }
        return context.namespaces.within(packageName, macro, call);
    }
}
