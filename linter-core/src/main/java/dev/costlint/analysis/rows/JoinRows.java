package dev.costlint.analysis.rows;

import com.google.common.math.LongMath;
import dev.costlint.analysis.summary.Factor;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Size.Basis;
import dev.costlint.analysis.summary.Thresholds;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one join, from those of its sides. */
final class JoinRows {
    private final Plan.Join join;
    private final Matching matching;
    private final Rows left;
    private final Rows right;
    private final Thresholds thresholds;

    /** The key by which a row of the other side meets at most one row of this side. */
    private final @Nullable Key leftKey;

    private final @Nullable Key rightKey;

    JoinRows(Plan.Join join, Matching matching, Rows left, Rows right, Thresholds thresholds) {
        this.join = join;
        this.matching = matching;
        this.left = left;
        this.right = right;
        this.thresholds = thresholds;
        this.leftKey = matching.kind() == Matching.Kind.LATERAL ? null : left.keyWithin(matching.matched(true));
        this.rightKey = join.kind() == Plan.Join.Kind.NEAREST ? Key.ONE_ROW : right.keyWithin(matching.matched(false));
    }

    Cardinality cardinality() {
        if (rightKey != null) {
            return leftKey != null ? Cardinality.ONE_TO_ONE : Cardinality.MANY_TO_ONE;
        } else if (leftKey != null || matching.kind() == Matching.Kind.LATERAL) {
            return Cardinality.ONE_TO_MANY;
        }
        return left.keys().isEmpty() || right.keys().isEmpty() ? Cardinality.UNKNOWN : Cardinality.MANY_TO_MANY;
    }

    Rows rows() {
        return switch (join.kind()) {
            case SEMI, ANTI, NEAREST -> left;
            case INNER ->
                new Rows(
                        size(),
                        keys(true, true),
                        factors(),
                        left.recent() || (right.recent() && !right.isOneRow()),
                        equal());
            case LEFT -> new Rows(size(), keys(true, false), factors(), left.recent(), left.equal());
            case RIGHT -> new Rows(size(), keys(false, true), right.factors(), right.recent(), right.equal());
            case FULL -> new Rows(size(), List.of(), left.factors(), left.recent() && right.recent(), List.of());
        };
    }

    private List<Link> equal() {
        List<Link> equal = new ArrayList<>(left.equal());
        equal.addAll(right.equal());
        equal.addAll(matching.equalities());
        return equal;
    }

    /** A side that may be padded with nulls keeps no key of its own. */
    private List<Key> keys(boolean leftMayStay, boolean rightMayStay) {
        List<Key> keys = new ArrayList<>();
        if (rightKey != null && leftMayStay) {
            keys.addAll(Keys.weakened(left.keys(), rightKey.proof()));
        }
        if (leftKey != null && rightMayStay) {
            keys.addAll(Keys.weakened(right.keys(), leftKey.proof()));
        }
        return Keys.tidied(keys.isEmpty() ? Keys.paired(left.keys(), right.keys()) : keys);
    }

    private Size size() {
        Long leftRows = left.size().maxRows();
        Long rightRows = right.size().maxRows();
        boolean keepsLeft = join.kind() == Plan.Join.Kind.LEFT || join.kind() == Plan.Join.Kind.FULL;
        boolean keepsRight = join.kind() == Plan.Join.Kind.RIGHT || join.kind() == Plan.Join.Kind.FULL;
        if (rightKey != null
                && !keepsRight
                && (leftRows == null || rightKey.proof().isProven())) {
            return built(left.size());
        } else if (leftKey != null
                && !keepsLeft
                && (rightRows == null || leftKey.proof().isProven())) {
            return built(right.size());
        } else if (leftRows != null && rightRows != null) {
            long pairs = LongMath.saturatedMultiply(Math.max(leftRows, 1), Math.max(rightRows, 1));
            long most = keepsLeft && keepsRight ? Math.max(pairs, LongMath.saturatedAdd(leftRows, rightRows)) : pairs;
            Size bound = Size.counted(most, "it has at most " + Size.words(most) + " rows", thresholds);
            // A bound on pairs that a condition filters says how few there are, never how many.
            return bound.isSmall() || matching.kind() == Matching.Kind.PRODUCT
                    ? bound
                    : Size.small(Basis.FEW, "it joins literal rows");
        } else if (matching.kind() == Matching.Kind.LATERAL) {
            return ofLateral(rightRows);
        }
        return ofMany(keepsLeft && !keepsRight);
    }

    private Size ofLateral(@Nullable Long perRow) {
        if (perRow != null) {
            return left.size().times(Math.max(perRow, 1), thresholds);
        }
        if (left.size().basis() == Basis.COUNTED) {
            return right.size().basis() == Basis.CALENDAR
                    ? right.size()
                    : Size.small(Basis.FEW, "it is made from a few rows");
        }
        return left.size();
    }

    private Size ofMany(boolean onlyLeftIsKept) {
        Size larger = left.size().larger(right.size());
        if (onlyLeftIsKept && !left.size().isLarge() && larger.isLarge()) {
            return Size.unknown(Basis.NONE, "how many rows its join matches is not known");
        }
        if (matching.kind() == Matching.Kind.PRODUCT) {
            Long other = (larger.equals(left.size()) ? right : left).size().maxRows();
            return built(other == null ? larger : larger.times(other, thresholds));
        }
        // Rows that must match a few picked ones are no longer the whole of a large input.
        Size smaller = larger.equals(left.size()) ? right.size() : left.size();
        boolean picks = join.kind() == Plan.Join.Kind.INNER
                && (smaller.basis() == Basis.PICKED || smaller.basis() == Basis.COUNTED);
        return picks && larger.isLarge() && !larger.isMeasured()
                ? Size.unknown(Basis.PICKED, "a join picks some rows of a large input")
                : built(larger);
    }

    /** Seeds stand for real data in demos, so what is joined from them is no longer taken for small. */
    private Size built(Size size) {
        return size.isSmall()
                        && left.size().basis() == Basis.SEED
                        && right.size().basis() == Basis.SEED
                ? Size.unknown(Basis.SEED, "it is built from seeds")
                : size;
    }

    private List<Factor> factors() {
        boolean isProduct = matching.kind() == Matching.Kind.PRODUCT;
        boolean leftIsMain = matching.kind() == Matching.Kind.LATERAL
                || left.size().larger(right.size()).equals(left.size());
        Rows main = leftIsMain ? left : right;
        Size other = (leftIsMain ? right : left).size();
        Long count = other.isSmall() ? other.rows() : other.maxRows();
        boolean repeats = isProduct
                || (matching.kind() == Matching.Kind.LATERAL
                        && matching.links().isEmpty()
                        && Labels.drivers(join.right()).isEmpty());
        if (!repeats || count == null || count < 2 || main.size().basis() == Basis.COUNTED) {
            return main.factors();
        }
        Plan side = leftIsMain ? join.right() : join.left();
        String name = side instanceof Plan.From from && !from.name().isEmpty()
                ? "rows of `" + Labels.of(from) + "`"
                : "listed rows";
        if (side instanceof Plan.From from
                && from.input() instanceof Plan.Unnest unnest
                && unnest.function().equals("unpivot")) {
            name = Factor.UNPIVOTED;
        }
        return RowModel.extended(main.factors(), new Factor(count, name, join.span(), null));
    }
}
