package dev.costlint.sql.parse;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Span;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tokens for one parse, as they are written. A mark is the number of tokens that it had at some point. */
final class Feed {
    private final Tokens source;
    private final Grammar grammar;
    private final boolean repairing;
    private final List<FedToken> fed = new ArrayList<>();

    /** A repairing feed has each piece parsed alone as it is finished, which is slow, and is for a second attempt. */
    Feed(Tokens source, Grammar grammar, boolean repairing) {
        this.source = source;
        this.grammar = grammar;
        this.repairing = repairing;
    }

    /** Adds a token for the source's token at an index, and returns the next index. */
    int add(Role role, int index) {
        return add(role, "", null, index, index + 1);
    }

    /** Adds a token for some of the source's tokens, and returns their end. */
    int add(Role role, String text, @Nullable Note note, int from, int to) {
        int start = source.start(from);
        fed.add(new FedToken(role, text, note, start, to > from ? source.end(to - 1) : start));
        return to;
    }

    int operand(Note note, int from, int to) {
        return add(Role.OPERAND, "", note, from, to);
    }

    int constant(Expr value, int from, int to) {
        return operand(new Note.Constant(value), from, to);
    }

    /** Opens a call, and returns the mark of its arguments. */
    int openCall(String name, Note note, int index) {
        add(Role.NAME, name, note, index, index + 1);
        add(Role.OPEN, index);
        return fed.size();
    }

    /**
     * Closes a call with the token before an index, and returns that index. A call with no operator in it is shown as
     * one operand, since the parser would only look ahead at it a dozen times to find the same.
     */
    int closeCall(int arguments, int end) {
        if (fed.size() > arguments && !isLoneOperand(arguments)) {
            return close(end);
        }
        FedToken name = fed.get(arguments - 2);
        Note call = new Note.PlainCall(name, fed.size() > arguments ? fed.get(arguments) : null);
        cut(arguments - 2);
        fed.add(new FedToken(Role.OPERAND, "", call, name.start(), source.end(end - 1)));
        return end;
    }

    /** Closes a bracket with the token before an index, and returns that index. */
    int close(int end) {
        return add(Role.CLOSE, end - 1);
    }

    int mark() {
        return fed.size();
    }

    void cut(int mark) {
        while (fed.size() > mark) {
            fed.remove(fed.size() - 1);
        }
    }

    /** Puts in a token that could not be made until those after it were. */
    void set(int mark, Role role, Note note, Span span) {
        fed.set(mark, new FedToken(role, "", note, span.start(), span.end()));
    }

    Role lastRole() {
        return fed.isEmpty() ? Role.EOF : fed.get(fed.size() - 1).role;
    }

    boolean endsOperand() {
        Role last = lastRole();
        return last == Role.OPERAND || last == Role.CLOSE || last == Role.END;
    }

    void addSuffix(Suffix suffix) {
        fed.get(fed.size() - 1).add(suffix);
    }

    /** Starts an item of the list that began at a mark, and returns the item's own mark. */
    int startItem(int list, int index) {
        if (fed.size() > list) {
            add(Role.COMMA, index);
        }
        return fed.size();
    }

    /** Ends an item of a list. A run of lone operands is shown as one, which spares the parser long lists of literals and columns. */
    void endItem(int list, int item) {
        endItem(list, item, List.of());
    }

    void endItem(int list, int item, List<String> aliases) {
        endExpression(item);
        if (fed.size() > item) {
            fed.get(fed.size() - 1).aliases = aliases;
        }
        boolean afterLoneOperand = item - 2 == list || (item - 3 > list && fed.get(item - 3).role == Role.COMMA);
        if (afterLoneOperand && isLoneOperand(item) && fed.get(item - 2).role == Role.OPERAND) {
            fed.get(item - 2).addFollower(fed.remove(item));
            fed.remove(item - 1);
        }
    }

    void constantItem(int list, Expr value, int from, int to) {
        int item = startItem(list, from);
        constant(value, from, to);
        endItem(list, item);
    }

    void endExpression(int mark) {
        if (repairing && mark < fed.size() && !isLoneOperand(mark)) {
            List<FedToken> piece = new ArrayList<>(fed.subList(mark, fed.size()));
            cut(mark);
            fed.addAll(new Repair(source, grammar).expression(piece));
        }
    }

    /** Ends the query that began at a mark. */
    void endQuery(int mark, Range range) {
        if (repairing && grammar.parse(Grammar.Production.QUERY, fed, mark) == null) {
            cut(mark);
            standInQuery(new Note.Unread(range), range);
        }
    }

    /** Adds a SELECT that only holds the place of a query. */
    void standInQuery(Note note, Range range) {
        add(Role.SELECT, "", note, range.from(), range.to());
        operand(note, range.from(), range.to());
    }

    /** Returns the one operand that is all of the feed, which leaves nothing to parse. */
    @Nullable
    FedToken loneOperand() {
        return isLoneOperand(0) ? fed.get(0) : null;
    }

    private boolean isLoneOperand(int mark) {
        return fed.size() == mark + 1 && fed.get(mark).role == Role.OPERAND;
    }

    @Nullable
    Object parse(Grammar.Production production) {
        return grammar.parse(production, fed, 0);
    }
}
