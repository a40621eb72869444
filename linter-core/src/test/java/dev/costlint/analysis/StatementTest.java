package dev.costlint.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.analysis.rows.Matching;
import dev.costlint.plan.Plan;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class StatementTest {
    private static final String RECENT = "ts >= current_date - 3";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            select * from (select at as ts from t) where RECENT                                                   | true
            select * from (select ts from t union all select seen_at from t) where RECENT                         | true
            select * from (select ts, count(*) as n from t group by ts) where RECENT                              | true
            select * from (select id, max(ts) as ts from t group by id) where RECENT                              | false
            select * from (select ts, rank() over (partition by ts order by id) as n from t) where RECENT         | true
            select * from (select ts, rank() over (partition by id order by ts) as n from t) where RECENT         | false
            select * from (select ts from t limit 9) where RECENT                                                 | false
            select * from t where ts >= '2020-01-01'                                                              | false
            select * from t where ts <= current_date                                                              | false
            select * from t where datediff(day, ts, current_date) < 3                                             | true
            select * from t where ts >= (select min(ts) from u)                                                   | false
            select * from u left join t on t.ts = u.ts where u.RECENT                                             | true
            select * from t left join u on t.id = u.id and t.RECENT                                               | false
            select * from u join t on t.id = u.id where u.RECENT                                                  | false
            select * from u join t on t.ts >= u.ts where u.RECENT                                                 | true
            select t.* from t, (select current_date - 3 as since) as b where t.ts >= b.since                      | true
            select * from t where {{ var('filter') }}                                                             | true
            """)
    void aTimeBoundReachesAScanOnlyWhereItCanBePushed(String sql, boolean bounded) {
        Statement statement = Analysed.of("snowflake", sql.replace("RECENT", RECENT));

        assertThat(statement.reads())
                .filteredOn(read -> read.table().label().equals("t"))
                .isNotEmpty()
                .allMatch(read -> read.isBounded() == bounded);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            from t join u on t.a = u.a                                    | EQUALITY
            from t, u where t.a = u.a                                     | EQUALITY
            from t join u on a = b                                        | EQUALITY
            from t join u on (t.a = u.a and t.b = 1) or (t.a = u.a)       | EQUALITY
            from t join u on t.a = u.a or t.b = u.b                       | OR
            from t join u on t.a in (u.a, u.b)                            | OR
            from t join u on t.a between u.a and u.b                      | RANGE
            from t join u on t.a like u.a                                 | RANGE
            from t left join u on true                                    | PRODUCT
            from t join u on t.a = t.b and u.a = 1                        | PRODUCT
            from t, u, v where t.a = v.a and u.a = v.b                    | UNTOLD
            from (select t.a, u.b from t, u) where a = b                  | UNTOLD
            from t, lateral flatten(t.items)                              | LATERAL
            """)
    void aJoinIsSortedByItsCheapestCondition(String from, Matching.Kind kind) {
        Statement statement = Analysed.of("snowflake", "select 1 " + from);

        assertThat(statement.matching(statement.all(Plan.Join.class).get(0)).kind())
                .isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({"trino, 9223372036854775807", "duckdb, 2"})
    void scansOfAChainOfDiamondsSaturateOrAreShared(String adapter, long scans) {
        String chain = IntStream.rangeClosed(1, 200)
                .mapToObj(at -> ", q%d as (select * from q%d where a > %d union all select * from q%d)"
                        .formatted(at, at - 1, at, at - 1))
                .collect(Collectors.joining());
        Statement statement = Analysed.of(
                adapter, "with q0 as (select * from t union all select * from t)" + chain + " select * from q200");

        assertThat(statement.scans().byRelation()).containsExactly(Map.entry("table.t", scans));
        assertThat(statement.reads()).isNotEmpty();
    }

    @Test
    void onlyColumnsThatReachTheResultOrSteerItAreUsed() {
        Statement statement =
                Analysed.of("snowflake", "with q as (select *, x + y as z from t) select a as b from q where c > 0");

        assertThat(statement.usedColumns().of("table.t")).containsExactlyInAnyOrder("a", "c");
    }
}
