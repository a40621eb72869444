package dev.costlint.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.summary.Key;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs random queries on DuckDB, and checks all that the analysis claims to have proven about them. */
final class ProofsTest {
    private static final int QUERIES = Integer.getInteger("proofs.queries", 1200);

    @Test
    void provenKeysAreUniqueAndRowBoundsHold() throws SQLException {
        int keys = 0;
        int bounds = 0;
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                java.sql.Statement sql = duck.createStatement()) {
            for (int seed = 0; seed < QUERIES; seed++) {
                RandomQueries random = new RandomQueries(seed);
                for (String table : seed % 20 == 0 ? List.of("t", "u") : List.<String>of()) {
                    sql.execute("create or replace table " + table + " as select * from (" + random.rows(14)
                            + ") as v (a, b, c)");
                }
                String query = random.query();
                Statement statement = Analysed.of("duckdb", query);
                Rows rows = statement.rows(statement.root());
                if (rows.size().maxRows() != null) {
                    bounds++;
                    assertThat(number(sql, "select count(*) from (" + query + ")"))
                            .as(query)
                            .isLessThanOrEqualTo(rows.size().maxRows());
                }
                for (Key key : rows.keys().stream()
                        .filter(one -> one.proof().isProven())
                        .toList()) {
                    keys++;
                    String copies = "select count(*) as copies from (" + query + ") group by "
                            + (key.terms().isEmpty() ? "()" : String.join(", ", key.names()));
                    assertThat(number(sql, "select coalesce(max(copies), 0) from (" + copies + ")"))
                            .as("%s in %s", key.names(), query)
                            .isLessThanOrEqualTo(1);
                }
            }
        }

        assertThat(keys).isGreaterThan(QUERIES / 5);
        assertThat(bounds).isGreaterThan(QUERIES / 5);
    }

    private static long number(java.sql.Statement sql, String query) throws SQLException {
        try (ResultSet result = sql.executeQuery(query)) {
            result.next();
            return result.getLong(1);
        }
    }
}
