package dev.costlint.sql.parse;

import java.util.List;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserTokenManager;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.parser.Token;
import net.sf.jsqlparser.parser.feature.Feature;
import org.jspecify.annotations.Nullable;

/**
 * JSqlParser, run on tokens that are linked in advance. It so needs no token manager, whose tables are slow to load.
 * One instance serves all the parses of a text.
 */
final class Grammar extends CCJSqlParser {
    enum Production {
        QUERY,
        EXPRESSION,
        EXPRESSIONS,
        ORDER_BY
    }

    private final NodeWatch nodes = new NodeWatch();

    Grammar() {
        super((CCJSqlParserTokenManager) null);
        jjtree = nodes;
    }

    /** Returns the tree of the tokens from an index on, or null unless the production takes them all. */
    @Nullable
    Object parse(Production production, List<FedToken> tokens, int from) {
        FedToken head = new FedToken(Role.EOF, "", null, 0, 0);
        FedToken last = head;
        for (int index = from; index < tokens.size(); index++) {
            FedToken fed = tokens.get(index);
            fed.previous = last;
            last.next = fed;
            last = fed;
        }
        FedToken end = new FedToken(Role.EOF, "", null, 0, 0);
        last.next = end;
        end.next = end;
        // Stepping onto the head clears the parser's cached lookahead, at a fraction of the cost of ReInit.
        token = new Token();
        token.next = head;
        getNextToken();
        nodes.reset();
        try {
            Object tree = switch (production) {
                case QUERY -> Select();
                case EXPRESSION -> Expression();
                case EXPRESSIONS -> ComplexExpressionList();
                case ORDER_BY -> OrderByElements();
            };
            return token.next.kind == Role.EOF.kind && !nodes.misread() ? tree : null;
        } catch (ParseException e) {
            return null;
        }
    }

    /** The stock message replays every lookahead, and points at the wrong token. */
    @Override
    public ParseException generateParseException(String location) {
        return new Mismatch();
    }

    @Override
    public boolean getAsBoolean(Feature feature) {
        return feature == Feature.allowComplexParsing;
    }

    @Override
    public @Nullable String getAsString(Feature feature) {
        return null;
    }

    @Override
    protected boolean isFunctionAhead() {
        Token name = getToken(1);
        return name.kind == Role.NAME.kind && name.next.kind == Role.OPEN.kind;
    }

    /** No query is inline where the grammar asks this, and its own answer takes cubic time in nested brackets. */
    @Override
    protected boolean isNestedSetOperationAhead() {
        return false;
    }

    private static final class Mismatch extends ParseException {
        private static final long serialVersionUID = 1;

        @Override
        public synchronized Throwable fillInStackTrace() {
            return this;
        }
    }
}
