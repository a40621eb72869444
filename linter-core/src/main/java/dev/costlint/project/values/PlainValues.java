package dev.costlint.project.values;

import dev.costlint.jinja.render.Renderer;
import dev.costlint.jinja.value.Guess;
import dev.costlint.jinja.value.JavaValues;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.source.Placeholder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts between template values and those of a {@code Setting}, in which an unknown is its placeholder. */
public final class PlainValues {
    private PlainValues() {}

    public static @Nullable Object of(Object value) {
        return settled(JavaValues.toPlain(value), 0);
    }

    /** Returns whether an unknown has decided a branch, so that a real run may arrive at another value. */
    public static boolean isGuessed(Renderer renderer) {
        return renderer.guesses().stream().anyMatch(guess -> guess.use() == Guess.Use.BRANCH);
    }

    private static @Nullable Object settled(@Nullable Object plain, int depth) {
        Ledger.checkNesting(depth);
        if (plain instanceof LazyMapping lazy) {
            return settled(JavaValues.toPlain(lazy.toDict()), depth + 1);
        }
        if (plain instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(String.valueOf(key), settled(item, depth + 1)));
            return copy;
        }
        if (plain instanceof List<?> list) {
            List<@Nullable Object> copy = new ArrayList<>();
            list.forEach(item -> copy.add(settled(item, depth + 1)));
            return copy;
        }
        boolean kept = plain == null || plain instanceof Long || plain instanceof Double || plain instanceof Boolean;
        return kept ? plain : Values.str(Objects.requireNonNull(plain));
    }

    /** Returns a fresh template value. One that is only a placeholder is an unknown again, with this description. */
    public static Object toValue(@Nullable Object plain, String what) {
        if (plain instanceof String text) {
            Placeholder placeholder = Placeholder.in(text);
            if (placeholder != null && text.equals(placeholder.word())) {
                return Unknown.of(placeholder, what);
            }
        }
        return JavaValues.toValue(plain);
    }
}
