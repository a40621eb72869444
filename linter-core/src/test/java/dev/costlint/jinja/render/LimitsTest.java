package dev.costlint.jinja.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.TemplateException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
    private static final String FOREVER =
            "{% for a in range(100000) %}{% for b in range(100000) %}BODY{% endfor %}{% endfor %}";

    static Stream<Arguments> excesses() {
        return Stream.of(
                Arguments.of("steps", forever("")),
                Arguments.of("steps", "{% set s = 'a' * 9000000 %}" + forever("{% do s | upper %}")),
                Arguments.of("steps", "{% set l = range(100000) | list %}" + forever("{% do -1 in l %}")),
                Arguments.of("steps", "{{ 'a' * 3000000 + 'b' in 'a' * 9000000 }}"),
                Arguments.of(
                        "steps",
                        doubled("[1]", "[n.a, n.a]") + "{% set a = n.a %}" + doubled("[1]", "[n.a, n.a]")
                                + "{{ a == n.a }}"),
                Arguments.of("steps", doubled("[]", "[n.a, n.a]") + "{{ n.a }}"),
                Arguments.of("calls", "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}"),
                Arguments.of("calls", "{% for x in [1] recursive %}{{ loop([1]) }}{% endfor %}"),
                Arguments.of("characters", forever("x".repeat(1000))),
                Arguments.of("characters", doubled("'a'", "n.a ~ n.a")),
                Arguments.of("characters", "{{ 'ab' * 10 ** 12 }}"),
                Arguments.of("characters", "{{ '%2000000000d' % 1 }}"),
                Arguments.of("characters", "{{ ('a' * 9000) | replace('a', 'b' * 9000) }}"),
                Arguments.of("characters", "{{ " + "1+".repeat(3_000_000) + "1 }}"),
                Arguments.of("items", doubled("[1]", "n.a + n.a")),
                Arguments.of("items", "{{ [1] * 10 ** 9 }}"),
                Arguments.of("items", "{{ (',' * 9000000).split(',') }}"),
                Arguments.of("range", "{{ range(100001) }}"),
                Arguments.of("bits", "{{ 9 ** (9 ** 9) }}"),
                Arguments.of("bits", doubled("3", "n.a * n.a")),
                Arguments.of("bits", "{{ " + "9".repeat(100_000) + " }}"),
                Arguments.of("brackets", "{{ " + "(".repeat(5000) + "1" + ")".repeat(5000) + " }}"),
                Arguments.of("expressions", "{{ " + "not ".repeat(5000) + "1 }}"),
                Arguments.of("blocks", "{% if 1 %}".repeat(5000) + "{% endif %}".repeat(5000)),
                Arguments.of("depth", "{{ 1" + " | abs".repeat(50_000) + " }}"),
                Arguments.of("collections", "{% set a, b = [], [] %}{% do a.append(a), b.append(b) %}{{ a == b }}"),
                Arguments.of("collections", "{% set n = namespace() %}{% set n.a = n %}{{ n }}"));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("excesses")
    void stopsWithThePlaceAndTheLimit(String limit, String template) throws Exception {
        TemplateException failure = onLargeStack(() -> Rendering.failureOf(template));

        assertThat(failure).hasMessageContaining("is over the limit of").hasMessageContaining(limit);
        assertThat(failure.kind()).isEqualTo(TemplateException.Kind.LIMIT);
        assertThat(Rendering.textAt(template, failure.place())).isNotEmpty();
    }

    @Test
    void allowsWhatIsJustWithin() throws Exception {
        String template = "{% macro m(n) %}{{ m(n - 1) if n else range(100000) | sum }}{% endmacro %}{{ m(190) }}";

        assertThat(onLargeStack(() -> Rendering.of(template)).text()).isEqualTo("4999950000");
    }

    @Test
    void textInTooManyPiecesIsMappedAsAWhole() {
        Rendering rendering = Rendering.of(
                "{% set n = namespace(a='a' ~ '') %}{% for i in range(23) %}{% set n.a = n.a ~ n.a %}{% endfor %}{{ n.a }}");

        assertThat(rendering.text()).hasSize(1 << 23);
        assertThat(rendering.output().pieces()).hasSizeLessThanOrEqualTo(Limits.PIECES);
    }

    private static String forever(String body) {
        return FOREVER.replace("BODY", body);
    }

    private static String doubled(String first, String next) {
        return "{% set n = namespace(a=" + first + ") %}{% for i in range(60) %}{% set n.a = " + next
                + " %}{% endfor %}";
    }

    private static <T> T onLargeStack(Supplier<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work::get);
        new Thread(null, task, "render", 64 << 20).start();
        return task.get();
    }
}
