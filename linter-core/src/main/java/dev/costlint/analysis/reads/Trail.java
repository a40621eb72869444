package dev.costlint.analysis.reads;

import dev.costlint.plan.Plan;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The way from a plan's node up to where a walk began. */
public record Trail(Plan node, @Nullable Trail above) {
    /** Returns the lowest node on the way that passes the test. */
    public @Nullable Plan nearest(Predicate<Plan> test) {
        for (Trail at = this; at != null; at = at.above) {
            if (test.test(at.node)) {
                return at.node;
            }
        }
        return null;
    }

    public <T extends Plan> @Nullable T nearest(Class<T> type) {
        return type.cast(nearest(type::isInstance));
    }
}
