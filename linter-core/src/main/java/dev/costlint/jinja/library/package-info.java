/**
 * Python's operators, methods and string formatting, and jinja2's global functions. Each table is closed, so a template
 * reaches nothing of Java, and is a switch, so an entry costs nothing until it is used.
 */
@NullMarked
package dev.costlint.jinja.library;

import org.jspecify.annotations.NullMarked;
