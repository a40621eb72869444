package dev.costlint.jinja.value;

import dev.costlint.jinja.Frame;
import dev.costlint.source.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The render that is running, as callables and the host see it. */
public interface Render {
    /** Returns the path of the file whose code is running: a macro's own while that macro runs. */
    String path();

    /** Returns the macro whose code is running, which in the body of a call block is the one that holds the block. */
    @Nullable
    Callable macro();

    /** Returns the macro calls and loop iterations that are running. */
    @Nullable
    Frame frame();

    /** Returns whether undefined values absorb calls, attributes and items. */
    boolean isLenient();

    /** Calls a macro or any other value as a template would at that place. */
    Object call(Object callee, Place place, List<Object> positional, Map<String, Object> keywords);

    /**
     * Renders a string, such as a var's value, with the globals and no local names.
     *
     * @param place where its pieces and faults are said to be
     * @return a string, with or without spans
     */
    Object renderString(String template, Place place);

    /** Returns a filter, the host's or a built-in one, that takes the filtered value as its first argument. */
    @Nullable
    Callable filter(String name);

    /** Records that the host decided something on an unknown. Printing one is recorded without this. */
    void guessed(Guess guess);
}
