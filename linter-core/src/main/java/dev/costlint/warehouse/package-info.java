/** What differs between warehouses, as data: one class for each. */
@NullMarked
package dev.costlint.warehouse;

import org.jspecify.annotations.NullMarked;
