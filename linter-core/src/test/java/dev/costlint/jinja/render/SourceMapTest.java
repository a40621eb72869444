package dev.costlint.jinja.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Piece;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceMapTest {
    private static final String BRANCHES =
            "{% macro branches() %}{% for i in [1, 2] %} select c{{ i }}\n{% endfor %}{% endmacro %}";

    @Test
    void literalTextMapsToItselfAndAValueToItsWholeExpression() {
        Rendering rendering = Rendering.of("{# a\nb #}select {{\n 'x' | upper\n}}  {#- c -#}  , y\n");

        assertThat(rendering.output().pieces())
                .extracting(piece -> rendering.source(piece.source()), Piece::literal)
                .containsExactly(tuple("select ", true), tuple("{{\n 'x' | upper\n}}", false), tuple(", y", true));
    }

    @Test
    void framesNameTheCallAndTheLoopTag() {
        Rendering rendering = Rendering.of(BRANCHES + "{{ branches() | trim }}");

        Frame.Iteration iteration = (Frame.Iteration) rendering.pieceOf("2").frame();
        assertThat(rendering.source(iteration.site())).isEqualTo("{% for i in [1, 2] %}");
        assertThat(rendering.source(iteration.parent().site())).isEqualTo("branches()");
        assertThat(iteration.unknownValues()).isNull();
    }

    @Test
    void eachRunOfALoopHasItsOwnNumber() {
        Rendering rendering = Rendering.of("{% for a in 'xy' %}{% for b in 'pq' %}{{ a ~ b }}{% endfor %}{% endfor %}");

        List<Integer> runs = Stream.of("xp", "xq", "yp")
                .map(text -> ((Frame.Iteration) rendering.pieceOf(text).frame()).run())
                .toList();
        assertThat(runs.get(0)).isEqualTo(runs.get(1)).isNotEqualTo(runs.get(2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{{ branches() }}",
                "{% set s = branches() %}{{ s }}",
                "{% set s %}{{ branches() }}{% endset %}{% for x in 'a' %}{{ s }}{% endfor %}",
                "{{ [branches()][0] }}",
                "{{ {'k': branches()}.k }}",
                "{{ 'a' ~ branches() + 'b' }}",
                "{{ branches().strip() }}",
                "{{ branches()[2:-1] }}",
                "{{ branches() | indent(2) | upper }}",
                "{{ branches() | replace('select', 'pick') }}",
                "{{ branches().split('\\n') | map('trim') | join(' union ') }}",
                "{{ ' '.join(['a', branches()]) }}",
                "{{ ['a', 'b'] | join(branches()) }}",
                "{{ '(%s)' % branches() }}",
                "{{ '({})'.format(branches()) }}",
                "{% filter trim %}{{ branches() }}{% endfilter %}"
            })
    void framesSurvive(String use) {
        Rendering rendering = Rendering.of(BRANCHES + use);

        assertThat(rendering.framesOf("1")).isEqualTo("branches > 0");
        assertThat(rendering.framesOf("2")).isEqualTo("branches > 1");
    }

    @Test
    void framesSurviveReturn() {
        Rendering rendering =
                Rendering.of(BRANCHES + "{% macro outer() %}{{ return(branches()) }}{% endmacro %}{{ outer() }}");

        assertThat(rendering.framesOf("2")).isEqualTo("outer > branches > 1");
    }

    @Test
    void aReturnedStringIsUnderItsMacro() {
        Rendering rendering = Rendering.of("{% macro m() %}{% do return('abc') %}{% endmacro %}{{ m() }}");

        assertThat(rendering.framesOf("abc")).isEqualTo("m");
        assertThat(rendering.source(rendering.pieceOf("abc").source())).isEqualTo("return('abc')");
    }

    @Test
    void aCallBlockRunsInsideTheLoopOfItsMacro() {
        Rendering rendering = Rendering.of(
                "{% macro each() %}{% for i in [1, 2] %}{{ caller(i) }}{% endfor %}{% endmacro %}{% call(i) each() %}c{{ i }}{% endcall %}");

        assertThat(rendering.framesOf("c2")).isEqualTo("each > 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'select ' ~ c",
                "'select ' + c",
                "'select %s' % c",
                "'select {}'.format(c)",
                "'select %s' | format(c)",
                "'select ?'.replace('?', c)"
            })
    void aStringBuiltInALoopKeepsItsIterationWhenJoinedLater(String building) {
        Rendering rendering = Rendering.of("{% set parts = [] %}{% for c in 'xy' %}{% do parts.append(" + building
                + ") %}{% endfor %}{{ parts | join(' union ') }}");

        assertThat(rendering.framesOf("select x")).isEqualTo("0");
        assertThat(rendering.framesOf("select y")).isEqualTo("1");
        assertThat(rendering.framesOf("union")).isEmpty();
        assertThat(rendering.source(rendering.pieceOf("select y").source())).isEqualTo(building);
    }

    @Test
    void aNameBuiltBeforeALoopBelongsToTheIterationThatUsesIt() {
        Rendering rendering = Rendering.of(
                "{% set table = 'raw.' ~ 'events' %}{% for i in [1, 2] %}{{ i }}{{ table if loop.last }}{% endfor %}");

        assertThat(rendering.framesOf("raw.events")).isEqualTo("1");
    }

    @Test
    void aStringGrownInALongLoopKeepsEveryIteration() {
        Rendering rendering = Rendering.of(
                "{% set ns = namespace(s='') %}{% for i in range(100000) %}{% set ns.s = ns.s ~ '<' ~ i ~ '>' %}{% endfor %}{{ ns.s }}");

        assertThat(rendering.output().pieces()).hasSize(100_000);
        assertThat(rendering.framesOf("<54321>")).isEqualTo("54321");
    }
}
