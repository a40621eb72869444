package dev.costlint.project.context;

import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.values.Attributes;
import dev.costlint.project.values.Faults;
import java.util.List;

/** {@code exceptions}. An error that a real run may not raise is passed over, so that the model still gets its SQL. */
final class Exceptions {
    private Exceptions() {}

    static Object of(Context context) {
        return new Attributes(
                "module", name -> (Callable) call -> name.startsWith("warn") ? "" : raise(context, name, call));
    }

    private static Object raise(Context context, String name, Call call) {
        String message = Faults.brief(Values.str(call.get(0, "msg", name)));
        if (context.isCertain()) {
            throw Failure.error(message);
        }
        if (!context.renderer().touchedUnknown()) {
            context.report(new TemplateException(
                    TemplateException.Kind.ERROR,
                    message,
                    call.place(),
                    call.render().frame(),
                    false));
        }
        context.guess(call, "a check that failed: " + message, null, true);
        return "";
    }

    static Object tryCalling(Call call) {
        Object function = call.require(1, "func");
        List<Object> arguments = call.positional().stream().skip(2).toList();
        return call.render().call(function, call.place(), arguments, call.keywords());
    }
}
