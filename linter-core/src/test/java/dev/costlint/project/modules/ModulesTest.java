package dev.costlint.project.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.render.Host;
import dev.costlint.jinja.render.Renderer;
import dev.costlint.jinja.render.Template;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.source.Place;
import dev.costlint.source.Placeholder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModulesTest {
    private static final Instant NOW = Instant.parse("2024-05-06T23:30:00.123456789Z");

    @ParameterizedTest
    @CsvFileSource(resources = "python.tsv", delimiter = '\t', quoteCharacter = '`', numLinesToSkip = 1)
    void givesWhatPythonGives(String expression, String expected) {
        if (expected.equals("ERROR")) {
            assertFails(expression, TemplateException.Kind.ERROR);
        } else {
            assertThat(print(expression, null)).isEqualTo(expected);
        }
    }

    @Test
    void readsTheClockOfTheRun() {
        assertThat(print("run_started_at", NOW)).isEqualTo("2024-05-06 23:30:00.123456+00:00");
        assertThat(print("datetime.utcnow()", NOW)).isEqualTo("2024-05-06 23:30:00.123456");
        assertThat(print("datetime.now(pytz.timezone('Asia/Tokyo')).date()", NOW))
                .isEqualTo("2024-05-07");
        assertThat(print("date.today()", NOW)).isEqualTo("2024-05-06");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run_started_at.strftime('%Y')",
                "datetime.now() - timedelta(days=1)",
                "timedelta(days=1) + datetime.utcnow()",
                "(date(2020, 1, 1) - date.today()).days",
                "date(date.today().year, 1, 1)",
                "datetime.combine(date.today(), time.min)",
                "datetime.strptime(date.today().year ~ '-01', '%Y-%m')"
            })
    void whatIsMadeFromASymbolicClockIsThatClock(String expression) {
        assertThat(print(expression, null)).isEqualTo(Placeholder.CLOCK.word());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "re.match('(.*a){30}b', 'a' * 60)",
                "re.match('(|)' * 60 ~ '(?!)', '')",
                "re.compile('a' * 20001)",
                "re.sub('', 'x' * 10000, 'y' * 10000)",
                "itertools.product(range(100), repeat=9)",
                "itertools.permutations(range(20))",
                "itertools.repeat(1, 10 ** 12)"
            })
    void refusesWorkPastTheLimits(String expression) {
        assertFails(expression, TemplateException.Kind.LIMIT);
    }

    private static void assertFails(String expression, TemplateException.Kind kind) {
        assertThatExceptionOfType(TemplateException.class)
                .isThrownBy(() -> print(expression, null))
                .extracting(TemplateException::kind)
                .isEqualTo(kind);
    }

    /** Prints an expression in which the modules, and the classes of datetime, go by their bare names. */
    private static String print(String expression, @Nullable Instant now) {
        HostObject modules = (HostObject) Modules.of(now);
        Host host = (name, render) -> switch (name) {
            case "run_started_at" -> Modules.runStartedAt(now);
            case "date", "datetime", "time", "timedelta" -> new DatetimeModule(now).attribute(name);
            default -> modules.attribute(name);
        };
        Template template = Template.parse("{{ " + expression + " }}", Place.startOf("model.sql"));
        return new Renderer(host, Renderer.Mode.STRICT).render(template).text();
    }
}
