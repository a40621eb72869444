package dev.costlint.jinja.library;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Text;
import dev.costlint.jinja.value.Values;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a string. Parts that know their source keep it, and the rest get the expression that builds it. */
public final class Concatenation {
    private final Place place;
    private final @Nullable Frame frame;
    private final List<Text> parts = new ArrayList<>(2);
    private final StringBuilder plain = new StringBuilder();
    private long length;

    public Concatenation(Place place, @Nullable Frame frame) {
        this.place = place;
        this.frame = frame;
    }

    public Concatenation(Call call) {
        this(call.place(), call.render().frame());
    }

    /** Adds {@code str(value)}. */
    public void add(Object value) {
        if (value instanceof Text text) {
            grow(text.length());
            flush();
            parts.add(Text.of(text, place, frame));
        } else {
            String string = Values.str(value);
            grow(string.length());
            plain.append(string);
        }
    }

    private void grow(int added) {
        length += added;
        Ledger.checkCharacters(length);
    }

    private void flush() {
        if (plain.length() > 0) {
            Ledger.spendCharacters(plain.length());
            parts.add(Text.computed(plain.toString(), place, frame));
            plain.setLength(0);
        }
    }

    public Text build() {
        flush();
        return Text.concat(parts);
    }
}
