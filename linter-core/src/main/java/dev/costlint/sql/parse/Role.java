package dev.costlint.sql.parse;

import java.util.Arrays;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;

/**
 * The kinds of token that the parser is shown. It looks at images as well as kinds, so each has a fixed image, and
 * nothing that a user writes can steer it.
 */
enum Role {
    /** Any operand of one piece. NULL is the one that the grammar tries first, and it cannot be misread. */
    OPERAND(CCJSqlParserConstants.K_NULL, "null"),
    /** The name of a function, a table or a CTE. */
    NAME(CCJSqlParserConstants.S_IDENTIFIER, "_"),
    /** Any operator that binds tighter than a comparison. They come back as one chain, to be ranked by dialect. */
    ARITHMETIC(CCJSqlParserConstants.OP_CONCAT, "||"),
    COMPARISON(unnamed("="), "="),
    SIGN(unnamed("-"), "-"),
    OPEN(CCJSqlParserConstants.OPENING_BRACKET, "("),
    CLOSE(CCJSqlParserConstants.CLOSING_BRACKET, ")"),
    COMMA(CCJSqlParserConstants.K_COMMA, ","),
    AND(CCJSqlParserConstants.K_AND, "and"),
    OR(CCJSqlParserConstants.K_OR, "or"),
    NOT(CCJSqlParserConstants.K_NOT, "not"),
    IS(CCJSqlParserConstants.K_IS, "is"),
    IN(CCJSqlParserConstants.K_IN, "in"),
    LIKE(CCJSqlParserConstants.K_LIKE, "like"),
    BETWEEN(CCJSqlParserConstants.K_BETWEEN, "between"),
    CASE(CCJSqlParserConstants.K_CASE, "case"),
    WHEN(CCJSqlParserConstants.K_WHEN, "when"),
    THEN(CCJSqlParserConstants.K_THEN, "then"),
    ELSE(CCJSqlParserConstants.K_ELSE, "else"),
    END(CCJSqlParserConstants.K_END, "end"),
    WITH(CCJSqlParserConstants.K_WITH, "with"),
    AS(CCJSqlParserConstants.K_AS, "as"),
    SELECT(CCJSqlParserConstants.K_SELECT, "select"),
    FROM(CCJSqlParserConstants.K_FROM, "from"),
    JOIN(CCJSqlParserConstants.K_JOIN, "join"),
    ON(CCJSqlParserConstants.K_ON, "on"),
    WHERE(CCJSqlParserConstants.K_WHERE, "where"),
    GROUP(CCJSqlParserConstants.K_GROUP, "group"),
    HAVING(CCJSqlParserConstants.K_HAVING, "having"),
    QUALIFY(CCJSqlParserConstants.K_QUALIFY, "qualify"),
    ORDER(CCJSqlParserConstants.K_ORDER, "order"),
    BY(CCJSqlParserConstants.K_BY, "by"),
    DESC(CCJSqlParserConstants.K_DESC, "desc"),
    LIMIT(CCJSqlParserConstants.K_LIMIT, "limit"),
    SET_OPERATOR(CCJSqlParserConstants.K_UNION, "union"),
    /** Something out of place, which no production takes. */
    STRAY(CCJSqlParserConstants.ST_SEMICOLON, ";"),
    EOF(CCJSqlParserConstants.EOF, "");

    final int kind;
    final String image;

    Role(int kind, String image) {
        this.kind = kind;
        this.image = image;
    }

    private static int unnamed(String symbol) {
        return Arrays.asList(CCJSqlParserConstants.tokenImage)
                .indexOf("\"".concat(symbol).concat("\""));
    }
}
