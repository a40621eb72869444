package dev.costlint.jinja.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Piece;
import dev.costlint.jinja.Rendered;
import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.ValueSet;
import dev.costlint.jinja.value.Values;
import dev.costlint.source.Place;
import dev.costlint.source.Placeholder;
import dev.costlint.source.SourceFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;

/** A template in the file {@code /model.sql}, rendered against a few globals. */
record Rendering(String template, Renderer renderer, Rendered output) {
    static final Unknown ROWS = Unknown.of(Placeholder.ofQuery(1), "the rows").withOncePer("row");
    static final Unknown COLUMNS = Unknown.of(Placeholder.UNKNOWN, "the columns");
    static final Unknown OTHER = Unknown.of(Placeholder.UNKNOWN, "something else");

    private static final Map<String, Object> GLOBALS = Map.of(
            "rows", ROWS,
            "columns", COLUMNS,
            "other", OTHER,
            "now", Unknown.of(Placeholder.CLOCK, "the time"),
            "set", (Callable) call -> ValueSet.of(Values.items(call.require(0, "items"))));

    static Rendering of(String template) {
        Renderer renderer = new Renderer((name, render) -> GLOBALS.get(name), Renderer.Mode.STRICT);
        return new Rendering(template, renderer, renderer.render(parse(template)));
    }

    static Template parse(String template) {
        return Template.parse(new SourceFile("/model.sql", template));
    }

    static TemplateException failureOf(String template) {
        return catchThrowableOfType(TemplateException.class, () -> of(template));
    }

    static String textAt(String template, Place place) {
        return template.substring(place.start(), place.end());
    }

    String text() {
        return output.text();
    }

    String source(Place place) {
        return textAt(template, place);
    }

    Piece pieceOf(String fragment) {
        assertThat(text()).contains(fragment);
        return output.pieceAt(text().indexOf(fragment));
    }

    /** Describes the frames of the piece that holds a fragment, outermost first, as in "macro > 0". */
    String framesOf(String fragment) {
        Deque<String> frames = new ArrayDeque<>();
        for (Frame frame = pieceOf(fragment).frame(); frame != null; frame = frame.parent()) {
            frames.push(frame instanceof Frame.MacroCall call ? call.macro() : "" + ((Frame.Iteration) frame).index());
        }
        return String.join(" > ", frames);
    }
}
