package dev.costlint.rules;

import dev.costlint.analysis.Branches;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Term;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The phrases that rules share. */
final class Words {
    private static final int MOST_NAMED = 4;

    private Words() {}

    static String code(String text) {
        return "`" + text + "`";
    }

    /** Returns "`a`, `b` and `c`", or the first few and how many more. */
    static String list(Collection<String> names) {
        List<String> parts = new ArrayList<>(
                names.stream().limit(MOST_NAMED).map(Words::code).toList());
        if (names.size() > MOST_NAMED) {
            parts.add(names.size() - MOST_NAMED + " more");
        }
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }

    static String count(long count, String noun) {
        return Size.words(count) + " " + noun + (count == 1 ? "" : "s");
    }

    static String times(long count) {
        return count == 2 ? "twice" : Size.words(count) + " times";
    }

    /** Returns how to get what these union branches give in one pass. */
    static String readOnce(Branches branches, Warehouse warehouse) {
        String split = branches.splitColumn();
        List<String> melted = branches.meltedColumns();
        if (split != null) {
            return "read it once: filter on all the branches' values of " + code(split)
                    + " together, and tell them apart with CASE" + (branches.aggregates() ? " or GROUP BY" : "");
        } else if (branches.aggregates()) {
            return "read it once: work out all the aggregates in one SELECT, with GROUPING SETS where the groups differ, and unpivot the result";
        } else if (melted.size() > 1) {
            return "read it once: " + warehouse.costs().execution().melt().replace("%s", list(melted))
                    + (branches.filters() ? ", and move each branch's filter after it" : "");
        }
        return "read it once: pair each row with a short list of the branches, and pick each branch's filter and values with CASE";
    }

    /** Returns the columns that some terms are made of, as a list. */
    static String columns(List<Term> terms) {
        return list(terms.stream()
                .flatMap(term -> term.columns().stream())
                .map(Term::sql)
                .distinct()
                .toList());
    }
}
