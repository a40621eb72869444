package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A star with the EXCEPT, REPLACE and the like that follow it, and the index after them. */
record StarModifiers(Note.Star star, int end) {
    static StarModifiers read(Tokens tokens, List<String> qualifier, int from, int to) {
        List<String> except = new ArrayList<>();
        Map<String, Range> replacements = new LinkedHashMap<>();
        Map<String, String> renames = new LinkedHashMap<>();
        boolean patterned = false;
        int index = from;
        while (index + 1 < to) {
            String word = tokens.key(index);
            if (word.equals("not") || word.equals("similar")) {
                index++;
                continue;
            }
            boolean bracketed = tokens.is(index + 1, "(");
            int end = bracketed ? tokens.after(index + 1) : unbracketedEnd(tokens, word, index + 1, to);
            List<Range> items = tokens.split(bracketed ? tokens.inside(index + 1) : new Range(index + 1, end), ",");
            switch (word) {
                case "except", "exclude" -> {
                    for (Range item : items) {
                        patterned |= tokens.placeholder(item.from()) != null;
                        except.add(tokens.text(item.to() - 1));
                    }
                }
                case "replace" -> {
                    for (Range item : items) {
                        int value = tokens.is(item.to() - 2, "as") ? item.to() - 2 : item.to() - 1;
                        patterned |= value <= item.from();
                        replacements.put(tokens.text(item.to() - 1), new Range(item.from(), value));
                    }
                }
                case "rename" ->
                    items.forEach(item -> renames.put(tokens.text(item.from()), tokens.text(item.to() - 1)));
                case "like", "ilike", "glob", "to" -> patterned = true;
                default -> {
                    return new StarModifiers(new Note.Star(qualifier, except, replacements, renames, patterned), index);
                }
            }
            index = end;
        }
        return new StarModifiers(new Note.Star(qualifier, except, replacements, renames, patterned), index);
    }

    private static int unbracketedEnd(Tokens tokens, String word, int from, int to) {
        if (word.equals("replace") || word.equals("rename")) {
            return Math.min(tokens.find("as", from, to) + 2, to);
        }
        int end = from + 1;
        while (end + 1 < to && tokens.is(end, ".")) {
            end += 2;
        }
        return end;
    }
}
