package dev.costlint.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.memo.Snapshot;
import dev.costlint.project.Problem.Kind;
import dev.costlint.project.facade.Project;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FilePaths;
import dev.costlint.source.Placeholder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemsTest {
    private static final String UNKNOWN = Placeholder.UNKNOWN.word();

    private final Sample sample = Sample.on("postgres");

    private static List<Kind> kinds(Compiled compiled) {
        return compiled.problems().stream().map(Problem::kind).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{% if true %}",
                "{{ 1 + 'a' }}",
                "{{ ref('nothing') }}",
                "{{ ref('off') }}",
                "{{ source('no', 'thing') }}",
                "{{ no_such_macro(1) }}",
                "{{ config('table') }}",
                "{{ exceptions.raise_compiler_error('always') }}"
            })
    void whatDbtSurelyRefusesIsInvalid(String sql) {
        assertThat(kinds(sample.model("off", "{{ config(enabled=false) }}").compile(sql)))
                .containsExactly(Kind.INVALID);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{{ var('missing') }} {{ env_var('MISSING') }}",
                "{{ ref('other_project', 'orders') }}",
                "{{ ref('optional') }}",
                "{{ ref('x_' ~ var('missing')) }}",
                "{% if var('missing') %}{{ ref('nothing') }}{{ no_such_macro() }}{% endif %}",
                "{% if run_query('select 1') %}{{ exceptions.raise_compiler_error('maybe') }}{% endif %}",
                "{{ get_merge_sql() }} {{ dbt.something_new() }} {{ some_package.tool() }}",
                "{% if optional_macro is defined %}{{ optional_macro() }}{% endif %}",
                "{{ fails(run_query('select 1')) if execute }}"
            })
    void nothingUnknownIsAProblem(String sql) {
        Compiled compiled = sample.model("optional", "{{ config(enabled=var('on', false)) }}")
                .macros("{% macro fails(x) %}{{ x }}{{ 1 + 'a' }}{% endmacro %}")
                .compile(sql);
        assertThat(compiled.problems()).isEmpty();
        assertThat(compiled.sql()).isNotNull();
    }

    @Test
    void aCheckOfVarsIsAGapAndIsSurvived() {
        Compiled compiled = sample.compile(
                "{% if not var('key', none) %}{{ exceptions.raise_compiler_error('set key') }}{% endif %}select 1");
        assertThat(Sample.text(compiled)).isEqualTo("select 1");
        assertThat(kinds(compiled)).containsExactly(Kind.GAP);
    }

    @Test
    void aMissingPackageMayHaveAnyMacroOrModel() {
        Compiled compiled = sample.file("packages.yml", "packages: [{package: acme/kit}]")
                .compile("{{ ref('theirs') }} {{ kit.tool() }} {{ bare() }}");
        assertThat(Sample.text(compiled)).isEqualTo("theirs " + UNKNOWN + " " + UNKNOWN);
        assertThat(compiled.problems()).isEmpty();
        assertThat(compiled.unknowns())
                .extracting(Compiled.Guess::missingPackage)
                .contains("kit");
    }

    @Test
    void aFaultInAMacroIsAtItsCall() {
        Problem problem = sample.macros("{% macro bad() %}{{ 1 + 'a' }}{% endmacro %}")
                .compile("select {{ bad() }}")
                .problems()
                .get(0);
        assertThat(sample.at(problem.place())).isEqualTo("bad()");
        assertThat(problem.related()).extracting(sample::at).containsExactly("1 + 'a'");
    }

    @Test
    void aBrokenMacroIsReportedOnceAndSparesItsNeighbours() {
        Compiled compiled = sample.macros(
                        "{% macro bad() %}{% if x %}{% endmacro %}{% macro good() %}fine{% endmacro %}")
                .compile("{{ good() }} {{ bad() }}");
        assertThat(Sample.text(compiled)).isEqualTo("fine " + UNKNOWN);
        assertThat(compiled.problems()).isEmpty();
        assertThat(sample.declarations().problems()).extracting(Problem::kind).containsExactly(Kind.INVALID);
    }

    @Test
    void brokenYamlDoesNotMakeItsSourcesFaults() {
        assertThat(sample.properties("sources: [")
                        .compile("{{ source('a', 'b') }}")
                        .problems())
                .isEmpty();
        assertThat(sample.declarations().problems()).extracting(Problem::kind).containsExactly(Kind.INVALID);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{{ again() }}",
                "{% set n = namespace(r=this) %}{% for i in range(60) %}{% set n.r = this.create(n.r, n.r) %}{% endfor %}",
                "{% for i in range(99999) %}{% do run_query('select 1') %}{% endfor %}",
                "{{ var('again') }}",
                "{% set l = [] %}{% do l.append(l) %}{{ config(meta=l) }}"
            })
    void endlessTemplatesEndAsGaps(String sql) {
        sample.settings("vars: {again: \"{{ var('again') }}\"}")
                .macros("{% macro again() %}{{ again() }}{% endmacro %}");
        assertThat(kinds(sample.compile(sql))).containsExactly(Kind.GAP);
    }

    @Test
    void aCycleIsCutAndNamed() {
        Declarations declared =
                sample.model("a", "{{ ref('b') }}").model("b", "{{ ref('a') }}").declarations();
        assertThat(declared.nodes())
                .extracting(node -> node.label() + node.parents())
                .containsExactly("b[]", "a[model.shop.b]");
        assertThat(declared.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.message()).endsWith("b -> a -> b");
            assertThat(sample.at(problem.place())).isEqualTo("ref('a')");
        });
    }

    @Test
    void namesakesClashOnlyWhereBothAreEnabled() {
        sample.model("x/a", "{{ config(enabled=false) }}").model("y/a", "{{ config(alias='second') }}");
        assertThat(sample.sql("{{ ref('a').identifier }}")).isEqualTo("second");
        assertThat(sample.declarations().problems()).isEmpty();
        assertThat(sample.model("z/a", "").declarations().problems())
                .extracting(Problem::kind)
                .containsExactly(Kind.INVALID);
    }

    @Test
    void binaryFilesAndLinkLoopsAreNamed(@TempDir Path folder) throws IOException {
        Path models = Files.createDirectory(folder.resolve("models"));
        Files.writeString(folder.resolve("dbt_project.yml"), "name: shop");
        Files.write(models.resolve("a.sql"), new byte[] {1, 0, 2});
        Files.createSymbolicLink(models.resolve("loop"), models);
        Project project = new Project(FilePaths.of(folder), Options.NONE);
        Snapshot snapshot = new Snapshot(new DiskTree());
        Declarations declared = snapshot.run(project::declarations);
        Compiled compiled = snapshot.run(
                query -> project.compile(query, declared.nodes().get(0).id(), Run.FULL, node -> null));
        assertThat(declared.problems())
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).contains("link loop"));
        assertThat(compiled.problems())
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).contains("binary"));
    }
}
