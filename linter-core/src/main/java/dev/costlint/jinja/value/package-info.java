/**
 * Python's values, and the interfaces through which a host adds its own. A value is an {@code Object}, never null:
 *
 * <ul>
 *   <li>{@link None}, {@link Undefined}, {@code Boolean};
 *   <li>an int: {@code Long}, or {@code BigInteger} where it does not fit, and never {@code Integer};
 *   <li>a float: {@code Double};
 *   <li>a str: {@code String}, or {@link Text} where it knows its source, so ask {@link Values#isString};
 *   <li>a list: a mutable {@code java.util.List}; {@link Tuple}, {@link Dict}, {@link ValueSet};
 *   <li>{@link Unknown}, {@link Callable}, {@link HostObject}.
 * </ul>
 *
 * <p>Templates change lists and dicts in place, so renders must not share one: {@link JavaValues#toValue} copies.
 */
@NullMarked
package dev.costlint.jinja.value;

import org.jspecify.annotations.NullMarked;
