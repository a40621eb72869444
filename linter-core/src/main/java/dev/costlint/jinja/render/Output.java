package dev.costlint.jinja.render;

import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Text;
import java.util.ArrayList;
import java.util.List;

/** The text that a template, macro or block has written so far. */
final class Output {
    private final List<Text> parts = new ArrayList<>();
    private final boolean kept;
    private long length;

    Output(boolean kept) {
        this.kept = kept;
    }

    boolean isKept() {
        return kept;
    }

    void write(Text text) {
        length += text.length();
        Ledger.checkCharacters(length);
        parts.add(text);
    }

    Text text() {
        return Text.concat(parts);
    }
}
