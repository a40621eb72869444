package dev.costlint.project.macros;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.costlint.project.values.Faults;
import dev.costlint.source.SourceFile;
import dev.costlint.warehouse.Warehouse;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The macros that ship with costlint, read once in a process. */
public final class BuiltIns {
    private static final String FOLDER = "/dev/costlint/project/builtin/";
    private static final Map<String, MacroFile> FILES = new ConcurrentHashMap<>();
    private static final Supplier<Set<String>> OTHER_NAMES =
            Suppliers.memoize(() -> Set.copyOf(Splitter.on('\n').splitToList(read("other-macros.txt"))));

    private BuiltIns() {}

    /** Returns one of dbt's own macros, as an adapter has it. */
    public static @Nullable Definition global(Warehouse warehouse, String name) {
        Definition found = warehouse.isKnown() ? find(warehouse.adapter(), name) : null;
        if (found == null && warehouse.parentAdapter() != null) {
            found = find(warehouse.parentAdapter(), name);
        }
        return found != null ? found : find("dbt", name);
    }

    /** Returns whether macros stand in for a package where it is not installed. */
    public static boolean standsInFor(String packageName) {
        return Set.of("dbt_utils", "dbt_date", "fivetran_utils").contains(packageName);
    }

    public static @Nullable Definition standIn(String packageName, String name) {
        return standsInFor(packageName) ? find("packages/" + packageName, name) : null;
    }

    /** Returns what takes the place of a package's macro that asks the warehouse, installed or not. */
    public static @Nullable Definition offline(String packageName, String name) {
        return standsInFor(packageName) ? find("offline/" + packageName, name) : null;
    }

    /** Returns whether dbt or an adapter may have a macro of this name, although there is none here. */
    public static boolean mayExist(String name) {
        return name.contains("__") || OTHER_NAMES.get().contains(name);
    }

    private static @Nullable Definition find(String stem, String name) {
        return FILES.computeIfAbsent(stem, BuiltIns::scan).find(name);
    }

    private static MacroFile scan(String stem) {
        return new MacroFile(new SourceFile(Faults.BUILT_IN + stem + ".sql", read(stem + ".sql")));
    }

    private static String read(String resource) {
        try (InputStream in = BuiltIns.class.getResourceAsStream(FOLDER + resource)) {
            return in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
