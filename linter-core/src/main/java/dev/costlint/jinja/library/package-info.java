/**
 * What templates do with values: Python's operators and methods, and jinja2's filters, tests and globals. Each table
 * is closed, so a template reaches nothing of Java, and is a switch, so an entry costs nothing until it is used.
 */
@NullMarked
package dev.costlint.jinja.library;

import org.jspecify.annotations.NullMarked;
