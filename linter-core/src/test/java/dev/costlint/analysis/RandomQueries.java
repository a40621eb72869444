package dev.costlint.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes random chains of CTEs that all have the integer columns a, b and c. */
final class RandomQueries {
    private static final List<String> COLUMNS = List.of("a", "b", "c");

    private final Random random;
    private final List<String> names = new ArrayList<>();

    RandomQueries(long seed) {
        this.random = new Random(seed);
    }

    /** Returns a table of a few rows with many equal values and nulls. */
    String rows(int most) {
        return IntStream.rangeClosed(0, random.nextInt(most))
                .mapToObj(row -> "(" + value() + ", " + value() + ", " + value() + ")")
                .collect(Collectors.joining(", ", "values ", ""));
    }

    private String value() {
        return random.nextInt(6) == 0 ? "cast(null as int)" : Integer.toString(random.nextInt(3));
    }

    String query() {
        names.clear();
        names.addAll(List.of("t", "u"));
        List<String> ctes = new ArrayList<>();
        for (int at = random.nextInt(5); at >= 0; at--) {
            ctes.add("q" + at + " as (" + select() + ")");
            names.add("q" + at);
        }
        return "with " + String.join(",\n", ctes) + "\nselect " + pick("*", "a, b", "b as a, c") + " from q0";
    }

    private String select() {
        String from = " from " + input() + " as l";
        return switch (random.nextInt(15)) {
            case 0 -> "select * from (" + rows(4) + ") as v (a, b, c)";
            case 1 -> "select " + items("l") + from + " where " + condition("l");
            case 2 -> "select distinct " + items("l") + from;
            case 3 ->
                "select " + item("l") + " as a, " + item("l") + " as b, count(*) as c" + from + " group by "
                        + pick("1, 2", "all");
            case 4 -> "select a, max(b) as b, sum(c) as c" + from + " group by " + pick("a", "a, b", "rollup (a)");
            case 5 -> "select min(a) as a, count(*) as b, 1 as c" + from;
            case 6 -> "select a, b, " + rank() + " as c" + from;
            case 7 -> "select *" + from + " qualify " + rank() + pick(" = 1", " <= 1", " <= 2", " < 2", " = 2");
            case 8 -> "select *" + from + " order by all limit " + random.nextInt(4);
            case 9 ->
                "select " + pick("1", "a") + " as a, b, c" + from
                        + pick(" union all ", " union ", " intersect ", " except ") + "select " + pick("1", "2", "a")
                        + ", " + pick("b, c", "c, b") + " from " + input();
            case 10 ->
                "select l.a, l.b, n.c" + from + " cross join "
                        + pick("unnest([1, 2])", "generate_series(1, 3)", "unnest([l.a, l.c])") + " as n (c)";
            default ->
                "select " + item("l") + " as a, " + item("r") + " as b, " + item(pick("l", "r")) + " as c" + from
                        + pick(" join ", " left join ", " right join ", " full join ") + input() + " as r on " + link()
                        + pick("", "", " and " + link(), " and " + condition(pick("l", "r")))
                        + pick("", "", " where " + condition(pick("l", "r")));
        };
    }

    private String rank() {
        return pick("row_number()", "row_number()", "rank()") + " over ("
                + pick("", "partition by a ", "partition by a, b ") + "order by c, b, a)";
    }

    private String link() {
        return "l." + column() + pick(" = ", " = ", " = ", " <= ", " is not distinct from ") + "r." + column();
    }

    private String condition(String alias) {
        String column = alias + "." + column();
        return pick(
                column + " = 1",
                column + " in (0, 1)",
                column + " > 0",
                column + " is null",
                "(" + column + " = 1 or " + alias + ".a = 2)",
                "1 = 0");
    }

    private String items(String alias) {
        return COLUMNS.stream()
                .map(name -> (random.nextBoolean() ? alias + "." + name : item(alias)) + " as " + name)
                .collect(Collectors.joining(", "));
    }

    private String item(String alias) {
        String column = alias + "." + column();
        return pick(column, column, column, column, column + " % 2", "coalesce(" + column + ", 0)");
    }

    private String input() {
        return names.get(random.nextBoolean() ? names.size() - 1 : random.nextInt(names.size()));
    }

    private String column() {
        return COLUMNS.get(random.nextInt(3));
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }
}
