/**
 * The parts of Python's library that dbt gives templates as {@code modules}. Every object here is immutable, and local
 * time is UTC, so that a render does not depend on the machine.
 */
@NullMarked
package dev.costlint.project.modules;

import org.jspecify.annotations.NullMarked;
