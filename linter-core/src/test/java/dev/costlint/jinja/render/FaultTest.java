package dev.costlint.jinja.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.TemplateException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            a {% if x %} b; SYNTAX; {% if x %}; 'if' is never closed by 'endif'
            {% for a in b %}{% if x %}{% endfor %}; SYNTAX; {% endfor %}; 'if' is open and needs 'endif'
            a {% endif %}; SYNTAX; {% endif %}; no block is open
            {% set x %}{% else %}{% endset %}; SYNTAX; {% else %}; unexpected 'else'
            a {{ b; SYNTAX; {{; never closed
            a {# b; SYNTAX; {#; never closed
            {{ 'a }} b; SYNTAX; '; the string is never closed
            {{ f(1 }} b; SYNTAX; }; expected ')'
            {{ f(1 b) }}; SYNTAX; b; expected ',' or ')' but found 'b'
            {% loop %}; SYNTAX; {% loop %}; no tag named 'loop'
            {% break %}; SYNTAX; {% break %}; outside a loop
            {{ 1 + a.b }}; ERROR; a.b; 'a' is undefined
            {{ [1 + 'a'] }}; ERROR; 1 + 'a'; 'int' and 'str'
            {{ 1 | shout }}; ERROR; 1 | shout; no filter named 'shout'
            {% for a in 1 %}{% endfor %}; ERROR; {% for a in 1 %}; not iterable
            {{ 'a'.getClass() }}; ERROR; 'a'.getClass(); no attribute 'getClass'
            {{ 'a' | urlize }}; UNSUPPORTED; 'a' | urlize; not supported
            {% include 'a' %}; UNSUPPORTED; {% include 'a' %}; refused
            {% import 'a' as b %}; UNSUPPORTED; {% import 'a' as b %}; refused
            {% from 'a' import b %}; UNSUPPORTED; {% from 'a' import b %}; refused
            {% extends 'a' %}; UNSUPPORTED; {% extends 'a' %}; refused
            """)
    void hasAKindAPlaceAndACause(String template, TemplateException.Kind kind, String source, String cause) {
        TemplateException failure = Rendering.failureOf(template);

        assertThat(failure).hasMessageContaining(cause);
        assertThat(failure.kind()).isEqualTo(kind);
        assertThat(Rendering.textAt(template, failure.place())).isEqualTo(source);
    }

    @Test
    void listsTheMacroCallsInnermostFirst() {
        TemplateException failure = Rendering.failureOf("{% macro inner() %}{{ 1 / 0 }}{% endmacro %}"
                + "{% macro outer() %}{% for i in [1] %}{{ inner() }}{% endfor %}{% endmacro %}{{ outer() }}");

        assertThat(failure.calls()).extracting(Frame.MacroCall::macro).containsExactly("inner", "outer");
    }
}
