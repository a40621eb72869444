package dev.costlint.cli;

import dev.costlint.lsp.Server;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Serve an editor over standard input and output.")
final class LspCommand implements Runnable {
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
    public void run() {
        Server.serve(
                System.in,
                System.out,
                projects.choices(terminal, null, projects.rules(terminal).all(), Set.of()));
    }
}
