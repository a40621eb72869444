package dev.costlint.jinja.render;

import dev.costlint.jinja.syntax.Delimiters;
import dev.costlint.jinja.syntax.Expr;
import dev.costlint.jinja.syntax.Source;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed template. It is immutable, and threads may share it. Parsing throws {@code TemplateException}. */
public final class Template {
    final Place place;

    /** The text of a template that has no Jinja, for which Jinjava need not even load. */
    final @Nullable Literal plain;

    /** The expression of a template that prints nothing else. */
    final @Nullable Expr only;

    final Body body;

    private Template(Source source, int start, int rangeEnd) {
        // As in jinja2, one trailing newline is dropped.
        int end = rangeEnd > start && source.text().charAt(rangeEnd - 1) == '\n' ? rangeEnd - 1 : rangeEnd;
        place = source.place(start, end);
        if (Delimiters.opening(source.text(), start, end) < 0) {
            plain = Literal.of(source, start, end);
            only = null;
            body = new Body(List.of());
        } else {
            Compiler.Result compiled = Compiler.compile(source, start, end);
            plain = null;
            only = !compiled.hasText()
                            && compiled.statements().size() == 1
                            && compiled.statements().get(0) instanceof PrintTag print
                            && print.prints
                    ? print.expression
                    : null;
            body = compiled.body();
        }
    }

    public static Template parse(SourceFile file) {
        return parse(file, new Place(file.path(), 0, file.text().length()));
    }

    /** Parses a range of a file, such as the body of a snapshot, as if it were the whole. */
    public static Template parse(SourceFile file, Place range) {
        return new Template(Source.of(file), range.start(), range.end());
    }

    /** Parses a string that stands in no file exactly so, such as a YAML value. All of it is said to be at a place. */
    public static Template parse(String text, Place place) {
        String lines =
                text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
        return new Template(new Source(place.path(), lines, place), 0, lines.length());
    }

    /** Returns whether a text has any tag, expression or comment. */
    public static boolean hasJinja(String text) {
        return Delimiters.opening(text, 0, text.length()) >= 0;
    }

    /** Loads Jinjava, which the first parse otherwise waits for. Call it early, on a thread with nothing else to do. */
    public static void warmUp() {
        new Renderer((name, render) -> null, Renderer.Mode.STRICT)
                .render(parse(
                        "{% for x in range(1) if x is defined %}{{ x ~ x | trim }}{% endfor %}", Place.startOf("")));
    }
}
