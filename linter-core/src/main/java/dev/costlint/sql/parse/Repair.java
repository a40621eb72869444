package dev.costlint.sql.parse;

import dev.costlint.plan.Span;
import dev.costlint.sql.lex.Tokens;
import java.util.ArrayList;
import java.util.List;

/** Makes an expression parse, and gives up as little of it as it can. What its brackets hold parses already. */
final class Repair {
    /** How many predicates may be chained, as in {@code a is null = b is null}. */
    private static final int MAX_CHAIN = 4;

    private final Tokens source;
    private final Grammar grammar;

    Repair(Tokens source, Grammar grammar) {
        this.source = source;
        this.grammar = grammar;
    }

    List<FedToken> expression(List<FedToken> tokens) {
        if (parses(tokens)) {
            return tokens;
        }
        List<FedToken> repaired = new ArrayList<>();
        int from = 0;
        boolean inBetween = false;
        for (int index : outermost(tokens)) {
            Role role = tokens.get(index).role;
            if (role == Role.BETWEEN || (role == Role.AND && inBetween)) {
                inBetween = role == Role.BETWEEN;
            } else if ((role == Role.AND || role == Role.OR) && index > from && index + 1 < tokens.size()) {
                repaired.addAll(predicate(tokens.subList(from, index)));
                repaired.add(tokens.get(index));
                from = index + 1;
            }
        }
        repaired.addAll(predicate(tokens.subList(from, tokens.size())));
        return repaired;
    }

    private List<FedToken> predicate(List<FedToken> tokens) {
        List<FedToken> bracketed = unchained(tokens, MAX_CHAIN);
        if (parses(bracketed)) {
            return bracketed;
        }
        Span span = new Span(tokens.get(0).start(), last(tokens).end());
        return List.of(new FedToken(Role.OPERAND, "", new Note.Unread(source.range(span)), span.start(), span.end()));
    }

    /** The grammar takes one predicate at a time, so brackets are put around both sides of the last comparison. */
    private List<FedToken> unchained(List<FedToken> tokens, int depth) {
        if (depth == 0 || parses(tokens)) {
            return tokens;
        }
        int comparison = 0;
        int test = 0;
        for (int index : outermost(tokens)) {
            Role role = tokens.get(index).role;
            comparison = role == Role.COMPARISON && index + 1 < tokens.size() ? index : comparison;
            test = role == Role.IS ? index : test;
        }
        boolean testsComparison = comparison == 0 || (test > comparison && parses(tokens.subList(0, test)));
        int split = testsComparison ? test : comparison;
        int first = tokens.get(0).role == Role.NOT ? 1 : 0;
        if (split <= first) {
            return tokens;
        }
        List<FedToken> result = new ArrayList<>(tokens.subList(0, first));
        bracket(unchained(tokens.subList(first, split), depth - 1), result);
        if (testsComparison) {
            result.addAll(tokens.subList(split, tokens.size()));
        } else {
            result.add(tokens.get(split));
            bracket(tokens.subList(split + 1, tokens.size()), result);
        }
        return result;
    }

    private static void bracket(List<FedToken> tokens, List<FedToken> result) {
        int start = tokens.get(0).start();
        int end = last(tokens).end();
        result.add(new FedToken(Role.OPEN, "", null, start, start));
        result.addAll(tokens);
        result.add(new FedToken(Role.CLOSE, "", null, end, end));
    }

    /** Returns the indexes of the tokens outside brackets and CASE. */
    private static List<Integer> outermost(List<FedToken> tokens) {
        List<Integer> indexes = new ArrayList<>();
        int depth = 0;
        for (int index = 0; index < tokens.size(); index++) {
            Role role = tokens.get(index).role;
            if (role == Role.OPEN || role == Role.CASE) {
                depth++;
            } else if (role == Role.CLOSE || role == Role.END) {
                depth--;
            } else if (depth == 0) {
                indexes.add(index);
            }
        }
        return indexes;
    }

    private boolean parses(List<FedToken> tokens) {
        return grammar.parse(Grammar.Production.EXPRESSION, tokens, 0) != null;
    }

    private static FedToken last(List<FedToken> tokens) {
        return tokens.get(tokens.size() - 1);
    }
}
