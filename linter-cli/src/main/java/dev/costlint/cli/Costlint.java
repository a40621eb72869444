package dev.costlint.cli;

import dev.costlint.lint.Spelling;
import dev.costlint.project.SetupException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The top command, and what becomes of failures. */
@Command(
        name = "costlint",
        description = "Finds what a dbt model will multiply, rescan or leave behind.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        usageHelpAutoWidth = false,
        usageHelpWidth = 110,
        sortOptions = false,
        abbreviateSynopsis = true,
        versionProvider = Costlint.Version.class)
final class Costlint {
    static final int PASSED = 0;
    static final int FAILED = 1;
    static final int COULD_NOT_RUN = 2;

    private Costlint() {}

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"costlint " + version()};
        }
    }

    static String version() {
        return Objects.requireNonNullElse(
                Costlint.class.getPackage().getImplementationVersion(), "(development build)");
    }

    static int run(Terminal terminal, String... arguments) {
        CommandLine command = new CommandLine(new Costlint());
        Map<String, Supplier<Object>> commands = commands(terminal);
        // Reading a command's annotations takes time, so only the one that is named is read.
        boolean isNamed = arguments.length > 0 && commands.containsKey(arguments[0]);
        commands.forEach((name, create) -> {
            if (!isNamed || name.equals(arguments[0])) {
                command.addSubcommand(name, create.get());
            }
        });
        command.setOut(terminal.out())
                .setErr(terminal.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler((wrong, unused) -> refuse(terminal, explain(wrong)))
                .setExecutionExceptionHandler((failure, unused, parsed) -> refuse(terminal, explain(failure)));
        try {
            return command.execute(arguments);
        } catch (OutOfMemoryError exhausted) {
            return refuse(terminal, "out of memory; give Java more with JAVA_TOOL_OPTIONS=-Xmx4g");
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    private static Map<String, Supplier<Object>> commands(Terminal terminal) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("check", () -> new CheckCommand(terminal));
        commands.put("render", () -> new RenderCommand(terminal));
        commands.put("explain", () -> new ExplainCommand(terminal));
        commands.put("orphans", () -> new OrphansCommand(terminal));
        commands.put("rules", () -> new RulesCommand(terminal));
        commands.put("lsp", () -> new LspCommand(terminal));
        return commands;
    }

    private static String explain(Exception failure) {
        if (failure instanceof CommandLine.ParameterException wrong) {
            CommandSpec command = wrong.getCommandLine().getCommandSpec();
            String message =
                    String.valueOf(wrong.getMessage()).lines().findFirst().orElse("");
            if (wrong instanceof CommandLine.UnmatchedArgumentException unmatched) {
                String word = unmatched.getUnmatched().get(0);
                message = unmatched.isUnknownOption()
                        ? "unknown option `" + word + "`"
                                + Spelling.suggestion(word, command.optionsMap().keySet())
                        : "unknown command `" + word + "`"
                                + Spelling.suggestion(
                                        word, command.subcommands().keySet());
            }
            return message + "; see `" + command.qualifiedName() + " --help`";
        }
        return failure instanceof UsageException || failure instanceof SetupException
                ? String.valueOf(failure.getMessage())
                : "internal error, please report it: " + failure;
    }

    private static int refuse(Terminal terminal, String message) {
        terminal.err().println("costlint: " + message);
        return COULD_NOT_RUN;
    }
}
