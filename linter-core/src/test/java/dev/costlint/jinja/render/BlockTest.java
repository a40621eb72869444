package dev.costlint.jinja.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.costlint.jinja.Rendered;
import dev.costlint.jinja.TemplateException;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlockTest {
    private static final SourceFile FILE = new SourceFile("/macros.sql", """
            {# {% macro commented() %}{% endmacro %} #}
            {% raw %}{% macro quoted() %}{% endraw %}
            {%- macro first(a, b='{% endmacro %}') -%}
              {% macro nested() %}n{% endmacro %}{{ a }}{{ nested() }}
            {%- endmacro %}
            {% macro broken() %}{{ f(1 }}{% endmacro %}
            {% test positive(model) %}t{% endtest %}
            {% materialization lake, adapter='duckdb', supported_languages=['sql'] %}m{% endmaterialization %}
            {% snapshot orders -%}
              select {{ 1 + 1 }}
            {% endsnapshot %}
            {% docs notes %}It's text.{% enddocs %}
            {% macro unclosed() %}
            """);

    @Test
    void findsTopLevelBlocksPastCommentsStringsAndFaults() {
        assertThat(Block.scan(FILE))
                .extracting(Block::kind, block -> Rendering.textAt(FILE.text(), block.namePlace()), Block::isClosed)
                .containsExactly(
                        tuple(Block.Kind.MACRO, "first", true),
                        tuple(Block.Kind.MACRO, "broken", true),
                        tuple(Block.Kind.TEST, "positive", true),
                        tuple(Block.Kind.MATERIALIZATION, "lake", true),
                        tuple(Block.Kind.SNAPSHOT, "orders", true),
                        tuple(Block.Kind.DOCS, "notes", true),
                        tuple(Block.Kind.MACRO, "unclosed", false));
    }

    @ParameterizedTest
    @CsvSource({"first, n", "positive, t", "lake, m"})
    void aBlockIsParsedAloneAndCalled(String name, String output) {
        Macro macro = Macro.parse(FILE, block(name));

        assertThat(renderer().call(macro, Place.startOf("/caller.sql"), List.of(), Map.of()))
                .hasToString(output);
    }

    @ParameterizedTest
    @ValueSource(strings = {"broken", "unclosed"})
    void aFaultIsReportedInsideItsBlock(String name) {
        TemplateException failure = catchThrowableOfType(TemplateException.class, () -> Macro.parse(FILE, block(name)));

        assertThat(block(name).place().contains(failure.place())).isTrue();
    }

    @Test
    void aSnapshotsBodyKeepsItsPlaceInTheFile() {
        Rendered output = renderer().render(Template.parse(FILE, block("orders").body()));

        assertThat(output.text()).isEqualTo("select 2");
        assertThat(output.pieceAt(0).source().start()).isEqualTo(FILE.text().indexOf("select"));
    }

    private static Block block(String name) {
        return Block.scan(FILE).stream()
                .filter(block -> block.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Renderer renderer() {
        return new Renderer((name, render) -> null, Renderer.Mode.STRICT);
    }
}
