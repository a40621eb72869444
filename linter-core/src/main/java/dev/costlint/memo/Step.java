package dev.costlint.memo;

import java.util.function.BiFunction;

/**
 * A computation whose result depends only on its key and on what it reads through its {@link Query}. Steps are told
 * apart by identity, so settings that a step closes over are part of what it is.
 *
 * <p>A result must be immutable and must not keep the query. Where a recomputed result equals the previous one, its
 * readers are not recomputed. Steps must not read each other in a cycle.
 */
public final class Step<K, V> {
    private final String name;
    private final BiFunction<Query, K, V> compute;

    public Step(String name, BiFunction<Query, K, V> compute) {
        this.name = name;
        this.compute = compute;
    }

    V compute(Query query, K key) {
        return compute.apply(query, key);
    }

    @Override
    public String toString() {
        return name;
    }
}
