package dev.costlint.cli;

import dev.costlint.source.FilePaths;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a command has of its process.
 *
 * @param interactive whether a person is watching, so that colour and progress help
 */
record Terminal(PrintWriter out, PrintWriter err, Path folder, Map<String, String> environment, boolean interactive) {
    static Terminal ofProcess() {
        return new Terminal(
                writer(FileDescriptor.out),
                writer(FileDescriptor.err),
                Path.of("").toAbsolutePath(),
                System.getenv(),
                isTerminal());
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8)));
    }

    /** Java 22 to 24 give a console even where output is piped, and have a method that tells. */
    @SuppressWarnings("SystemConsoleNull") // Other releases give null, and Java 17 lacks the method.
    private static boolean isTerminal() {
        Console console = System.console();
        if (console == null) {
            return false;
        }
        try {
            return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    boolean hasColour() {
        return interactive
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
    }

    /** Returns a path that the user typed as a path of the file tree. */
    String resolve(String path) {
        return FilePaths.of(folder.resolve(path));
    }

    String relative(String path) {
        return FilePaths.relative(FilePaths.of(folder), path);
    }
}
