package dev.costlint.plan;

import java.util.List;

/** Says what the table names of a query refer to. */
public interface Catalog {
    /** Returns the table with this name, whose parts are in lower case and without quotes. */
    Table table(List<String> name);
}
