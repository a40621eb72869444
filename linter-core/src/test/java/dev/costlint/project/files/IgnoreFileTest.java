package dev.costlint.project.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IgnoreFileTest {
    @ParameterizedTest
    @CsvSource({
        "old.sql, models/a/old.sql, true",
        "old.sql, models/a/bold.sql, false",
        "*.py, models/a/b.py, true",
        "/old, models/old/a.sql, false",
        "models/old, models/old/a.sql, true",
        "old/, models/old/a.sql, true",
        "a.sql/, models/a.sql, false",
        "models/*.sql, models/a/b.sql, false",
        "models/**/tmp_?.sql, models/tmp_1.sql, true",
        "models/old/**, models/old/a/b.sql, true",
        "v[!0-4].sql, models/v7.sql, true",
        "v[9-0].sql, models/v7.sql, false",
        "#a.sql, #a.sql, false"
    })
    void matchesAsGitDoes(String pattern, String path, boolean ignored) {
        assertThat(new IgnoreFile(pattern).ignores(path)).isEqualTo(ignored);
    }

    @Test
    void aLaterNegationWins() {
        IgnoreFile file = new IgnoreFile("*.sql\n!keep.sql");
        assertThat(file.ignores("models/keep.sql")).isFalse();
        assertThat(file.ignores("models/drop.sql")).isTrue();
    }
}
