package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class BaseTest {
    @TempDir
    private Path folder;

    private Session session;

    @BeforeEach
    void branchFromAProjectWithALoop() throws IOException {
        session = new Session(folder).in("repository");
        session.project("dbt")
                .write("dbt/macros/kinds.sql", "{% macro kinds() %}{{ return(range(4)) }}{% endmacro %}")
                .write("dbt/models/orders.sql", Session.LARGE + "select * from raw.orders")
                .write("dbt/models/long.sql", Session.loop("orders", "kinds()"))
                .commit();
        session.git("checkout", "-qb", "feature");
    }

    private static void tripleTheLoop(Session in) throws IOException {
        in.write("dbt/macros/kinds.sql", "{% macro kinds() %}{{ return(range(12)) }}{% endmacro %}");
    }

    @Test
    void whatTheBaseHasIsLeftOutThoughItsLinesMoved() throws IOException {
        session.write("dbt/models/long.sql", "-- melted\n\n" + Session.loop("orders", "kinds()"));

        assertThat(session.check().status()).isEqualTo(1);
        assertThat(session.run("check", "--base", "main")).satisfies(outcome -> {
            assertThat(outcome.status()).isZero();
            assertThat(outcome.out()).contains("Left out: 1 that the base has too.");
        });
    }

    @Test
    void aMacroMakesAnUntouchedModelWorse() throws IOException {
        tripleTheLoop(session);
        session.commit();

        JsonNode finding = session.in("dbt").check("--base", "main").only();

        assertThat(finding.get("message").asText()).contains("12 scans, was 4");
        assertThat(finding.get("previousScans").asInt()).isEqualTo(4);
    }

    @Test
    void whatTheTargetBranchHasMendedSinceIsNotBlamedOnThisOne() throws IOException {
        session.git("checkout", "-q", "main");
        session.write("dbt/models/long.sql", "select 1 as id")
                .write("dbt/models/later.sql", "select 2 as id")
                .commit();
        session.git("checkout", "-q", "feature");

        assertThat(session.check("--base", "main").findings()).isEmpty();
    }

    @Test
    void aCopyIsNewButARenameIsNot() throws IOException {
        session.git("mv", "dbt/models/long.sql", "dbt/models/tall.sql");
        assertThat(session.check("--base", "main", "dbt/models/tall.sql").findings())
                .containsExactly("warning rename-without-alias");

        session.write("dbt/models/long.sql", Session.loop("orders", "kinds()"));
        assertThat(session.check("--base", "main", "--select", "union-loop")
                        .only()
                        .get("model")
                        .asText())
                .isEqualTo("tall");
    }

    @Test
    void aNewProjectIsNewThroughout() throws IOException {
        session.project("other").write("other/models/lost.sql", "select * from {{ ref('nowhere') }}");

        assertThat(session.check("--base", "main").findings()).containsExactly("error invalid-template");
    }

    @Test
    void itWorksInAWorktreeAndLeavesTheIndexAlone() throws IOException {
        session.git("worktree", "add", "-q", "../tree");
        Session tree = new Session(folder).in("tree");
        tripleTheLoop(tree);
        Path index = folder.resolve("repository/.git/worktrees/tree/index");
        byte[] before = Files.readAllBytes(index);

        assertThat(tree.check("--base", "main").findings()).containsExactly("warning union-loop");
        assertThat(index).hasBinaryContent(before);
    }

    @Test
    void itWorksInASubmoduleAndAcrossOne() throws IOException {
        Session outer = new Session(folder).in("outer");
        outer.write("dbt_project.yml", "name: shop\nmodel-paths: [inner/dbt/models]\nmacro-paths: [inner/dbt/macros]\n")
                .commit();
        outer.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", "../repository", "inner");
        outer.commit();
        tripleTheLoop(outer.in("inner"));

        assertThat(outer.in("inner/dbt")
                        .check("--base", "HEAD")
                        .only()
                        .get("previousScans")
                        .asInt())
                .isEqualTo(4);
        assertThat(outer.check("--base", "HEAD").only().get("previousScans").asInt())
                .isEqualTo(4);
    }

    @Test
    void anUnknownRefSaysWhatToFetch() {
        Session.Outcome outcome = session.check("--base", "origin/trunk");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err())
                .contains("`git fetch origin trunk:refs/remotes/origin/trunk`")
                .hasLineCount(1);
    }

    @Test
    void aShallowCloneIsNoPass() throws IOException {
        tripleTheLoop(session);
        session.commit();
        session.git(
                "clone",
                "-q",
                "--depth=1",
                "--no-single-branch",
                session.folder().toUri().toString(),
                "../shallow");

        Session.Outcome outcome = new Session(folder).in("shallow").check("--base", "origin/main");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("`git fetch --unshallow`");
    }
}
