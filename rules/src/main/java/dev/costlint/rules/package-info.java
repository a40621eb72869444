/** The built-in rules. Each is one class, with its manual page as a resource of the same package. */
@NullMarked
package dev.costlint.rules;

import org.jspecify.annotations.NullMarked;
