package dev.costlint.lint;

import dev.costlint.source.Place;
import java.util.Set;

/**
 * A name in an ignore comment, or under {@code meta}, that hides nothing.
 *
 * @param rule as written; empty where the comment has none
 * @param known the names of all rules
 */
public record IdleSuppression(Place place, String rule, Set<String> known) {}
