package dev.costlint.jinja.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Rendered;
import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.JavaValues;
import dev.costlint.jinja.value.Render;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Values;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HostTest {
    private static final Place YAML = new Place("/project.yml", 10, 20);
    private static final SourceFile MACROS = new SourceFile(
            "/macros.sql",
            "{% macro where() %}{{ here }}{% endmacro %}{% macro upto(n) %}{% for i in range(n) %}{{ i }}{% endfor %}{% endmacro %}");

    private record Metres(long size) implements HostObject {
        @Override
        public String typeName() {
            return "Metres";
        }

        @Override
        public String text() {
            return size + "m";
        }

        @Override
        public Object attribute(String name) {
            return name.equals("size") ? size : null;
        }

        @Override
        public Integer compare(Object other) {
            return other instanceof Long number ? Long.compare(size, number) : null;
        }

        @Override
        public Object arithmetic(String operator, Object other, boolean reflected) {
            return operator.equals("*") && other instanceof Long factor ? new Metres(size * factor) : null;
        }
    }

    @Test
    void aHostObjectAnswersOperators() {
        assertThat(render(
                                "{{ [m.size, m['size'], 2 * m, 1 < m, m * 1 == m, m.other is defined, m is mapping] }}",
                                Map.of("m", new Metres(3)))
                        .text())
                .isEqualTo("[3, 3, 6m, True, True, False, False]");
    }

    @Test
    void aCallableReadsArgumentsByPositionOrName() {
        Callable pair = call -> Tuple.of(call.accept("a", "b").require(0, "a"), call.get(1, "b", 0L));

        assertThat(render("{{ f(1) }}{{ f(1, 2) }}{{ f(b=3, a=4) }}", Map.of("f", pair))
                        .text())
                .isEqualTo("(1, 0)(1, 2)(4, 3)");
        assertThatThrownBy(() -> render("{{ f(1, a=2) }}", Map.of("f", pair)))
                .isInstanceOf(TemplateException.class)
                .hasMessageContaining("'a'");
    }

    @Test
    void aCallableRunsTheBodyOfItsCallBlock() {
        Callable length = call -> (long) Values.length(call.caller().call(call.with(List.of(), Map.of())));

        assertThat(render("{% call f() %}abc{% endcall %}", Map.of("f", length)).text())
                .isEqualTo("3");
    }

    @Test
    void theHostSeesWhichFileAndMacroAsk() {
        Macro where = Macro.parse(MACROS, Block.scan(MACROS).get(0));
        Host host = (name, render) -> name.equals("where") ? where : render.path() + ":" + where.equals(render.macro());

        assertThat(new Renderer(host, Renderer.Mode.STRICT)
                        .render(Rendering.parse("{{ where() }} {{ here }}"))
                        .text())
                .isEqualTo("/macros.sql:true /model.sql:false");
    }

    @Test
    void aStringRenderedInsideARenderSeesNoLocalsAndIsPutAtItsPlace() {
        Callable variable = call -> call.render().renderString("a{{ g }}{{ i }}", YAML);
        Rendered output = render("{% for i in [1] %}{{ v() }}{% endfor %}", Map.of("v", variable, "g", "b"));

        assertThat(output.text()).isEqualTo("ab");
        assertThat(output.pieces())
                .allMatch(piece ->
                        piece.source().equals(YAML) && !piece.literal() && piece.frame() instanceof Frame.Iteration);
    }

    @Test
    void anotherRenderMayRunInsideOne() {
        Callable inner = call -> render("{% if true %}in{% endif %}", Map.of()).text();

        assertThat(render("{% if true %}<{{ f() }}>{% endif %}", Map.of("f", inner))
                        .text())
                .isEqualTo("<in>");
    }

    @Test
    void aRenderGoesOnAfterTheHostCatchesAFault() {
        Callable attempt = call -> catchThrowableOfType(
                        TemplateException.class,
                        () -> call.render().call(call.require(0, "macro"), call.place(), List.of(), Map.of()))
                .getMessage();
        Rendered output = render(
                "{% macro bad() %}x{% for i in [1] %}{{ 1 / 0 }}{% endfor %}{% endmacro %}<{{ attempt(bad) }}>",
                Map.of("attempt", attempt));

        assertThat(output.text()).isEqualTo("<division by zero>");
        assertThat(output.pieces()).allMatch(piece -> piece.frame() == null);
    }

    @Test
    void oneExpressionEvaluatesToItsValue() {
        Renderer renderer = new Renderer((name, render) -> null, Renderer.Mode.STRICT);

        assertThat(JavaValues.toPlain(renderer.evaluate(Template.parse("{{ {'a': (1, none, 'x' ~ 1)} }}", YAML))))
                .isEqualTo(Map.of("a", Arrays.asList(1L, null, "x1")));
        assertThat(renderer.evaluate(Template.parse("{{ 1 }} ", YAML))).hasToString("1 ");
    }

    @Test
    void plainJavaIsCopiedSoThatATemplateCannotChangeIt() {
        Object value = JavaValues.toValue(Map.of("a", Arrays.asList(1, null, 0.5f)));

        assertThat(render("{% do v.a.append(v.a[0] + 1) %}{{ v }}", Map.of("v", value))
                        .text())
                .isEqualTo("{'a': [1, None, 0.5, 2]}");
    }

    @Test
    void theHostAddsFilters() {
        Host host = new Host() {
            @Override
            public Object global(String name, Render render) {
                return null;
            }

            @Override
            public Callable filter(String name) {
                return call -> call.require(0, "value") instanceof List;
            }
        };

        assertThat(new Renderer(host, Renderer.Mode.STRICT)
                        .render(Rendering.parse("{{ [[], 1] | map('is_list') | list }}"))
                        .text())
                .isEqualTo("[True, False]");
    }

    @Test
    void undefinedNamesAbsorbUseWhenLenient() {
        List<Object> seen = new ArrayList<>();
        Callable note = call -> seen.add(Values.str(call.require(0, "value")));
        Template template = Rendering.parse("{{ a.b(note(1))['c'].d() }}{% set s %}x{{ 2 }}{% endset %}{{ note(s) }}");

        new Renderer((name, render) -> name.equals("note") ? note : null, Renderer.Mode.LENIENT).run(template);

        assertThat(seen).containsExactly("1", "x2");
    }

    @Test
    void cancellationReachesTheCallerAsItIs() {
        CancellationException cancelled = new CancellationException();
        Host host = new Host() {
            private int polls;

            @Override
            public Object global(String name, Render render) {
                return null;
            }

            @Override
            public void checkCancelled() {
                if (++polls > 3) {
                    throw cancelled;
                }
            }
        };
        Template template = Rendering.parse("{% for i in range(50000) %}{% if i %}x{% endif %}{% endfor %}");

        assertThatThrownBy(() -> new Renderer(host, Renderer.Mode.STRICT).render(template))
                .isSameAs(cancelled);
    }

    @Test
    void threadsShareAMacro() {
        Macro upto = Macro.parse(MACROS, Block.scan(MACROS).get(1));

        assertThat(IntStream.range(0, 400)
                        .parallel()
                        .mapToObj(i -> render("{{ upto(" + i % 11 + ") }}", Map.of("upto", upto))
                                .text())
                        .toList())
                .isEqualTo(IntStream.range(0, 400)
                        .mapToObj(i -> "0123456789".substring(0, i % 11))
                        .toList());
    }

    private static Rendered render(String template, Map<String, Object> globals) {
        return new Renderer((name, render) -> globals.get(name), Renderer.Mode.STRICT)
                .render(Rendering.parse(template));
    }
}
