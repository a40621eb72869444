package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A user's folder, and the commands that they run in it. */
record Session(Path folder) {
    static final String LARGE = "{{ config(materialized='table', meta={'costlint': {'rows': 500000000}}) }}\n";

    /** Returns a model that reads a parent once for each value, in a loop on its first line. */
    static String loop(String parent, String values) {
        return "{% for kind in " + values
                + " %}\nselect id, '{{ kind }}' as kind, amount_{{ kind }} as amount from {{ ref('" + parent
                + "') }}\n{% if not loop.last %}union all{% endif %}\n{% endfor %}\n";
    }

    record Outcome(int status, String out, String err) {
        JsonNode json() throws IOException {
            assertThat(err).isEmpty();
            return new ObjectMapper().readTree(out);
        }

        JsonNode only() throws IOException {
            assertThat(json().get("findings")).hasSize(1);
            return json().at("/findings/0");
        }

        List<String> findings() throws IOException {
            return json().get("findings")
                    .valueStream()
                    .map(finding -> finding.get("severity").asText() + " "
                            + finding.get("rule").asText())
                    .toList();
        }
    }

    Session write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
        return this;
    }

    String read(String path) throws IOException {
        return Files.readString(folder.resolve(path));
    }

    Session in(String subfolder) {
        return new Session(folder.resolve(subfolder));
    }

    Session project(String root) throws IOException {
        return write(root + "/dbt_project.yml", "name: shop\nprofile: shop\nversion: '1.0.0'\n");
    }

    void git(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"));
        command.addAll(List.of(arguments));
        assertThat(new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .start()
                        .onExit()
                        .join()
                        .exitValue())
                .isZero();
    }

    void commit() throws IOException {
        git("init", "-qb", "main");
        git("add", "-A");
        git("commit", "-qm", "before");
    }

    Outcome run(String... arguments) {
        return run(false, arguments);
    }

    Outcome run(boolean interactive, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Costlint.run(
                new Terminal(new PrintWriter(out), new PrintWriter(err), folder, Map.of(), interactive), arguments);
        return new Outcome(status, out.toString(), err.toString());
    }

    Outcome check(String... arguments) {
        return run(Stream.concat(Stream.of("check", "--format", "json"), Stream.of(arguments))
                .toArray(String[]::new));
    }
}
