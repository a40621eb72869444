/**
 * Has JSqlParser parse the tokens of any dialect.
 *
 * <p>JSqlParser's lexer never sees the text. The {@code *Rewrite} classes turn each dialect's spelling into the small
 * part of the grammar that it reads rightly and quickly, and what they take out travels with a token as a {@code Note}.
 * A subquery in an expression or in FROM is one such token, and is parsed when it is lowered. Where a parse fails,
 * {@code Repair} puts an unread token in place of the smallest piece that fails alone.
 */
@NullMarked
package dev.costlint.sql.parse;

import org.jspecify.annotations.NullMarked;
