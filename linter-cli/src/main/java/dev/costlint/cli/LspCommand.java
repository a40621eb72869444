package dev.costlint.cli;

import dev.costlint.analysis.Model;
import dev.costlint.analysis.Statement;
import dev.costlint.lint.Choices;
import dev.costlint.lsp.Server;
import dev.costlint.memo.Query;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Serve an editor over standard input and output.")
final class LspCommand implements Callable<Integer> {
    private final Terminal terminal;

    @SuppressWarnings("UnusedVariable") // Some clients always pass it.
    @Option(names = "--stdio", hidden = true)
    private boolean stdio;

    @Mixin
    private ProjectOptions projects = new ProjectOptions();

    LspCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        // Whatever a rule or a library prints must not get among the protocol's messages.
        PrintStream protocol = System.out;
        System.setOut(System.err);
        Choices choices =
                projects.choices(terminal, null, projects.rules(terminal).all(), Set.of());
        return Server.serve(System.in, protocol, choices, LspCommand::explain) ? Costlint.PASSED : Costlint.FAILED;
    }

    private static String explain(Query query, Model model) {
        Statement statement = model.usual().main();
        if (statement == null) {
            return model.node().label() + " has no plan: "
                    + model.usual().coverage().cause();
        }
        StringWriter text = new StringWriter();
        try {
            ExplainCommand.explanation(query, model, statement).write(false, text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }
}
