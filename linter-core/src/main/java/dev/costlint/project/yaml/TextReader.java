package dev.costlint.project.yaml;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Feeds SnakeYAML's scanner from text that is already in memory. Unlike the stock reader it copies no windows, counts
 * offsets as a {@code String} does, and keeps no text in its marks, so that no error can quote a file. The scanner
 * decides on the characters of {@link Leniency}, but takes its values from the text itself.
 */
final class TextReader extends StreamReader {
    private static final int[] NO_SNIPPET = {};

    private final String text;
    private final char[] chars;
    private int index;
    private int line;
    private int lineStart;

    TextReader(String text) {
        super("");
        this.text = text;
        this.chars = Leniency.masked(text);
    }

    @Override
    public Mark getMark() {
        return new Mark("", index, line, index - lineStart, NO_SNIPPET, 0);
    }

    @Override
    public void forward() {
        forward(1);
    }

    @Override
    public void forward(int length) {
        int end = Math.min(index + length, chars.length);
        for (int at = index; at < end; at++) {
            if (chars[at] == '\n') {
                line++;
                lineStart = at + 1;
            }
        }
        index = end;
    }

    @Override
    public int peek() {
        return index < chars.length ? chars[index] : 0;
    }

    @Override
    public int peek(int ahead) {
        return index + ahead < chars.length ? chars[index + ahead] : 0;
    }

    @Override
    public String prefix(int length) {
        return length == 0 ? "" : text.substring(index, Math.min(index + length, chars.length));
    }

    @Override
    public String prefixForward(int length) {
        String prefix = prefix(length);
        index += prefix.length();
        return prefix;
    }

    @Override
    public int getColumn() {
        return index - lineStart;
    }

    @Override
    public int getLine() {
        return line;
    }

    @Override
    public int getIndex() {
        return index;
    }
}
