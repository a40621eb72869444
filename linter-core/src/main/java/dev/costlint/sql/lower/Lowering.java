package dev.costlint.sql.lower;

import dev.costlint.plan.Catalog;
import dev.costlint.plan.Columns;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Span;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.parse.Parser;
import dev.costlint.warehouse.Warehouse;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** The lowering of one text, and what all its parts share. */
public final class Lowering {
    /** How many columns the stars of one text may stand for in all. Each {@code select *, *} doubles them. */
    private static final int MAX_STAR_COLUMNS = 2_000_000;

    /** Up to this many names, a list is searched as quickly as a set is made. */
    private static final int SHORT_LIST = 12;

    final Tokens tokens;
    final Warehouse warehouse;
    final Catalog catalog;
    final Parser parser;

    private final BiConsumer<Span, String> gaps;
    private final BitSet opaque = new BitSet();
    private final IdentityHashMap<Columns, Set<String>> columnSets = new IdentityHashMap<>();
    private int starColumns;

    /** Each stretch that is not understood is handed to {@code gaps} with its cause, perhaps more than once. */
    public Lowering(Tokens tokens, Warehouse warehouse, Catalog catalog, BiConsumer<Span, String> gaps) {
        this.tokens = tokens;
        this.warehouse = warehouse;
        this.catalog = catalog;
        this.gaps = gaps;
        this.parser = new Parser(tokens, warehouse);
    }

    public Relation query(Range range) {
        return new QueryLowering(this).query(range, Context.root());
    }

    /** Lowers a list of expressions outside any query. */
    public List<Expr> expressions(Range range) {
        return new ExpressionLowering(this, new Scope(this, Context.root()), Map.of()).list(range);
    }

    public int opaqueTokens() {
        return opaque.cardinality();
    }

    void gap(Range range, String cause) {
        opaque.set(range.from(), Math.max(range.from(), range.to()));
        gaps.accept(tokens.span(range), cause);
    }

    /** Takes a part of a gap out of the count again, because it is lowered on its own. */
    void recover(Range range) {
        opaque.clear(range.from(), Math.max(range.from(), range.to()));
    }

    boolean has(Columns columns, String name) {
        List<String> names = columns.names();
        if (names.size() <= SHORT_LIST) {
            return names.contains(name);
        }
        Set<String> set = columnSets.get(columns);
        if (set == null) {
            set = new HashSet<>(names);
            columnSets.put(columns, set);
        }
        return set.contains(name);
    }

    /** Returns whether an unknown is written as a name, and so may be any columns. One in a string is one value. */
    boolean mayBeNames(Expr.Unknown unknown) {
        return !unknown.placeholder().isSymbolic()
                && tokens.isName(tokens.range(unknown.span()).from());
    }

    /** Returns whether a star may be written out as this many columns, and counts them if so. */
    boolean mayExpand(int columns) {
        if (columns > MAX_STAR_COLUMNS - starColumns) {
            return false;
        }
        starColumns += columns;
        return true;
    }
}
