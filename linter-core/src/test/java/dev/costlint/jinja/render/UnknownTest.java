package dev.costlint.jinja.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.value.Guess;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnknownTest {
    private static final String WORD = Rendering.ROWS.placeholder().word();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rows.a",
                "rows[0]",
                "rows[1:]",
                "rows.f(1)",
                "rows | upper",
                "rows | default(1)",
                "rows * 2",
                "1 - rows",
                "-rows",
                "'a'.split(rows)",
                "{'a': 1}[rows]",
                "{'a': 1}.get(rows)",
                "[1][rows]",
                "range(1, rows)",
                "[1, rows] | sum",
                "[1, rows] | max",
                "rows or 1"
            })
    void spreadsThroughOperations(String expression) {
        Rendering rendering = Rendering.of("{{ " + expression + " }}");

        assertThat(rendering.text()).isEqualTo(WORD);
        assertThat(rendering.renderer().guesses())
                .extracting(Guess::unknown, Guess::use)
                .containsExactly(tuple(Rendering.ROWS, Guess.Use.PRINTED));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'a' ~ rows",
                "'a' + rows",
                "'a%d' % rows",
                "'a{:d}'.format(rows)",
                "['a', rows] | join",
                "'ab' | replace('b', rows)",
                "('A' ~ rows) | lower"
            })
    void becomesItsWordInAString(String expression) {
        Rendering rendering = Rendering.of("{{ " + expression + " }}");

        assertThat(rendering.text()).isEqualTo("a" + WORD);
        assertThat(rendering.renderer().guesses()).extracting(Guess::use).containsExactly(Guess.Use.PRINTED);
    }

    @Test
    void onlyWhatReachesTheOutputIsAGuess() {
        Rendering rendering = Rendering.of(
                "{% set a = 'x' ~ other %}{% set b %}{{ rows }}{% endset %}{% set c = 'y' ~ columns %}{{ c }} {{ now }}");

        assertThat(rendering.renderer().guesses())
                .extracting(Guess::unknown, guess -> rendering.source(guess.place()))
                .containsExactly(tuple(Rendering.COLUMNS, "'y' ~ columns"));
    }

    @Test
    void isStillAGuessWhereTheSourceMapLosesIt() {
        Rendering rendering = Rendering.of("{{ [('a' ~ columns) | upper] }}");

        assertThat(rendering.renderer().guesses()).extracting(Guess::unknown).containsExactly(Rendering.COLUMNS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            rows; T; true
            not rows; F; true
            rows == 1; F; true
            rows != 1; F; true
            1 in rows; F; true
            rows | length > 0; F; true
            not rows == 1; T; true
            rows is string; F; true
            rows is not iterable; F; true
            rows and true; T; true
            rows == 1 or false; F; true
            rows == 1 or true; T; false
            rows and false; F; false
            rows is defined; T; false
            rows is none; F; false
            """)
    void decidesABranch(String condition, String taken, boolean guessed) {
        Rendering rendering = Rendering.of("{% if " + condition + " %}T{% else %}F{% endif %}");

        assertThat(rendering.text()).isEqualTo(taken);
        assertThat(rendering.renderer().guesses())
                .extracting(Guess::use)
                .isEqualTo(guessed ? List.of(Guess.Use.BRANCH) : List.of());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"x in rows", "x in range(rows | length)", "k, x in rows.items()", "x in rows if x.kind == 1"})
    void aLoopOverItRunsOnce(String header) {
        Rendering rendering =
                Rendering.of("{% for " + header + " %}{{ loop.first and loop.last }} {{ x }}{% endfor %}");

        assertThat(rendering.text()).isEqualTo("True " + WORD);
        assertThat(((Frame.Iteration) rendering.pieceOf("True").frame()).unknownValues())
                .isEqualTo("row");
        assertThat(rendering.renderer().guesses())
                .extracting(Guess::use)
                .containsExactly(Guess.Use.LOOP, Guess.Use.PRINTED);
    }

    @Test
    void anErrorSaysWhetherAnUnknownCameBefore() {
        assertThat(Rendering.failureOf("{% set a = rows %}{{ 1 / 0 }}").touchedUnknown())
                .isTrue();
        assertThat(Rendering.failureOf("{{ 1 / 0 }}{% set a = rows %}").touchedUnknown())
                .isFalse();
    }
}
