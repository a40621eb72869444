package dev.costlint.analysis.summary;

import com.google.common.math.LongMath;
import dev.costlint.plan.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A known number by which rows are multiplied.
 *
 * @param what in words that follow the number: "literal rows"
 * @param span where, in the statement at hand; null where it is upstream
 * @param model the upstream model that has it
 */
public record Factor(
        long count,
        String what,
        @Nullable Span span,
        @Nullable String model) {
    public static final String UNPIVOTED = "unpivoted columns";

    public static long product(List<Factor> factors) {
        long product = 1;
        for (Factor factor : factors) {
            product = LongMath.saturatedMultiply(product, factor.count());
        }
        return product;
    }

    public String words() {
        return Size.words(count) + " " + what + (model == null ? "" : " in `" + model + "`");
    }
}
