package dev.costlint.sql.parse;

import java.util.List;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.Function;
import org.jspecify.annotations.Nullable;

/**
 * A call, whether the parser read it or was shown one operand for it.
 *
 * @param name its note is a {@link Note.Call} or a {@link Note.Lambda}
 */
public record Invocation(FedToken name, List<? extends Expression> arguments) {
    /** Returns the call that an expression is, if it has no suffix. */
    public static @Nullable Invocation plain(Expression expression) {
        if (expression instanceof Function function) {
            return Trees.tail(function).suffixes().isEmpty() ? of(function) : null;
        }
        return Trees.plain(expression) instanceof Note.PlainCall call ? of(call) : null;
    }

    public static Invocation of(Function function) {
        return new Invocation(Trees.head(function), Trees.items(function.getParameters()));
    }

    public static Invocation of(Note.PlainCall call) {
        FedToken first = call.arguments();
        return new Invocation(call.name(), first == null ? List.of() : List.of(Trees.operand(first)));
    }
}
