package dev.costlint.sql;

import dev.costlint.plan.Catalog;
import dev.costlint.plan.Columns;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Span;
import dev.costlint.plan.Table;
import dev.costlint.sql.Planned.Gap;
import dev.costlint.sql.lex.Lexer;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.UnreadableException;
import dev.costlint.sql.lower.Lowering;
import dev.costlint.sql.lower.Relation;
import dev.costlint.sql.parse.Statement;
import dev.costlint.warehouse.Warehouse;
import dev.costlint.warehouse.Warehouses;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Turns rendered SQL into a plan. */
public final class Planner {
    private Planner() {}

    /**
     * Plans the last query of a text. It never throws: what cannot be read is a gap. For an unknown warehouse, SQL with
     * gaps is tried in each dialect, and the reading with the fewest opaque tokens wins.
     */
    public static Planned plan(String sql, Warehouse warehouse, Catalog catalog) {
        Planned best = planIn(sql, warehouse, catalog);
        for (Warehouse dialect : otherDialects(warehouse)) {
            if (best.gaps().isEmpty()) {
                break;
            }
            Planned other = planIn(sql, dialect, catalog);
            if (other.plan() != null && (best.plan() == null || other.opaqueTokens() < best.opaqueTokens())) {
                best = other;
            }
        }
        return best;
    }

    /** Reads one expression, whose columns belong to no FROM item. Returns null where the text is not one. */
    public static @Nullable Expr expression(String sql, Warehouse warehouse) {
        Expr expression = expressionIn(sql, warehouse);
        for (Warehouse dialect : otherDialects(warehouse)) {
            expression = expression != null ? expression : expressionIn(sql, dialect);
        }
        return expression;
    }

    private static List<Warehouse> otherDialects(Warehouse warehouse) {
        return warehouse.isKnown() ? List.of() : Warehouses.ALL;
    }

    private static Planned planIn(String sql, Warehouse warehouse, Catalog catalog) {
        Tokens tokens;
        try {
            tokens = Lexer.read(sql, warehouse);
        } catch (UnreadableException e) {
            return unplanned(e.tokens(), new Gap(e.span(), e.reason()), List.of());
        }
        Statement statement = Statement.last(tokens, warehouse);
        if (statement == null) {
            return unplanned(tokens, tokens.count() == 0 ? "there is no SQL" : "the SQL has no query");
        }
        Map<Integer, Gap> gaps = new TreeMap<>();
        Lowering lowering =
                new Lowering(tokens, warehouse, catalog, (span, cause) -> gaps.put(span.start(), new Gap(span, cause)));
        Relation query;
        try {
            query = lowering.query(statement.query());
        } catch (StackOverflowError e) {
            return unplanned(tokens, "the SQL is nested too deeply");
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            // The parser's actions throw unchecked exceptions on some input, and one model must not sink a run.
            return unplanned(tokens, "the planner failed on this SQL (" + e + ")");
        }
        return new Planned(
                query.plan(),
                query.columns(),
                statement.creates(),
                tokens.count(),
                lowering.opaqueTokens(),
                List.copyOf(gaps.values()),
                tokens.comments());
    }

    private static @Nullable Expr expressionIn(String sql, Warehouse warehouse) {
        try {
            Tokens tokens = Lexer.read(sql, warehouse);
            List<Span> gaps = new ArrayList<>();
            Lowering lowering = new Lowering(tokens, warehouse, Planner::unknownTable, (span, cause) -> gaps.add(span));
            List<Expr> list = lowering.expressions(new Range(0, tokens.count()));
            return list.size() == 1 && gaps.isEmpty() ? list.get(0) : null;
        } catch (UnreadableException | StackOverflowError e) {
            return null;
        }
    }

    private static Table unknownTable(List<String> name) {
        String joined = String.join(".", name);
        return new Table(joined, joined, Columns.UNKNOWN);
    }

    private static Planned unplanned(Tokens tokens, String cause) {
        return unplanned(tokens.count(), new Gap(tokens.span(0, tokens.count()), cause), tokens.comments());
    }

    private static Planned unplanned(int tokens, Gap gap, List<Span> comments) {
        return new Planned(null, Columns.UNKNOWN, List.of(), tokens, tokens, List.of(gap), comments);
    }
}
