package dev.costlint.source;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The paths of a {@link FileTree}: absolute and normalised, with forward slashes. */
public final class FilePaths {
    private static final Set<String> TOOL_OUTPUT =
            Set.of("dbt_packages", "dbt_modules", "node_modules", "site-packages", "target");

    private FilePaths() {}

    /** Returns whether an entry of a folder is hidden, installed or built, so that a search passes over it. */
    public static boolean isToolOutput(String name) {
        return name.startsWith(".") || TOOL_OUTPUT.contains(name);
    }

    public static String of(Path path) {
        return slashed(path.toAbsolutePath().normalize());
    }

    /** Returns a plain entry of a folder. */
    public static String child(String folder, String name) {
        return folder.endsWith("/") ? folder + name : folder + "/" + name;
    }

    /** Returns a path that may be absolute or hold {@code ..}, as seen from a folder. */
    public static String resolve(String folder, String path) {
        return of(Path.of(folder).resolve(path));
    }

    public static String relative(String folder, String path) {
        Path from = Path.of(folder);
        Path to = Path.of(path);
        return Objects.equals(from.getRoot(), to.getRoot()) ? slashed(from.relativize(to)) : path;
    }

    public static @Nullable String parent(String path) {
        Path parent = Path.of(path).getParent();
        return parent == null ? null : slashed(parent);
    }

    public static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public static boolean isWithin(String path, String folder) {
        return path.equals(folder) || path.startsWith(child(folder, ""));
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
