package dev.costlint.jinja.filter;

import dev.costlint.jinja.library.Splitting;
import dev.costlint.jinja.library.Strings;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The filter {@code wordwrap}. It breaks at spaces and, unlike Python's, never after a hyphen. */
final class WordWrap {
    private WordWrap() {}

    static Object apply(Call call) {
        String text = Strings.read(Strings.required(Filters.subject(call)));
        int width = Values.toInt(call.get(1, "width", 79L));
        if (width <= 0) {
            throw Failure.error("the width must be positive");
        }
        boolean breakWords = Values.truth(call.get(2, "break_long_words", true));
        List<Object> lines = new ArrayList<>();
        for (Object paragraph : Strings.cut(text, Splitting.lines(text, false))) {
            wrap(paragraph.toString().stripTrailing(), width, breakWords, lines);
        }
        return Strings.join(call, Objects.requireNonNullElse(call.given(3, "wrapstring"), "\n"), lines);
    }

    private static void wrap(String text, int width, boolean breakWords, List<Object> lines) {
        int start = 0;
        while (text.length() - start > width) {
            int limit = start + width;
            int wordStart = limit;
            while (wordStart > start && text.charAt(limit) != ' ' && text.charAt(wordStart - 1) != ' ') {
                wordStart--;
            }
            int wordEnd = limit;
            while (wordEnd < text.length()
                    && text.charAt(wordEnd) != ' '
                    && (!breakWords || wordEnd - wordStart <= width)) {
                wordEnd++;
            }
            boolean split = breakWords && wordEnd - wordStart > width;
            int end = split ? limit : wordStart > start ? wordStart : wordEnd;
            String line = split && wordStart < limit
                    ? text.substring(start, end)
                    : text.substring(start, end).stripTrailing();
            if (!line.isEmpty()) {
                Ledger.spend(1);
                lines.add(line);
            }
            start = end;
            while (start < text.length() && text.charAt(start) == ' ') {
                start++;
            }
        }
        if (start < text.length() || text.isEmpty()) {
            lines.add(text.substring(start));
        }
    }
}
