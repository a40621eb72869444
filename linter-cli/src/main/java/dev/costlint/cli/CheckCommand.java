package dev.costlint.cli;

import dev.costlint.lint.Choices;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Report;
import dev.costlint.lint.Workspace;
import dev.costlint.memo.Snapshot;
import dev.costlint.source.DiskTree;
import dev.costlint.source.RememberedTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Check models for what they will multiply, rescan or leave behind.")
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "PATH", description = "Files, folders, a project, or a folder above several (default: .).")
    private List<String> paths = new ArrayList<>();

    @Mixin
    private ReportOptions reporting = new ReportOptions();

    @Option(names = "--select", paramLabel = "RULE", split = ",", description = "Report only these rules.")
    private List<String> selected = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "RULE", split = ",", description = "Leave out these rules.")
    private List<String> ignored = new ArrayList<>();

    @Mixin
    private GateOptions gate = new GateOptions();

    @Option(names = "--fix", description = "Make the safe fixes, and report what is left.")
    private boolean fix;

    @Option(
            names = "--diff",
            description = "Print the safe fixes as a patch, change nothing, and exit 1 if there are any.")
    private boolean diff;

    @SuppressWarnings("UnusedVariable") // No run keeps anything on disk, so every run does as it asks.
    @Option(names = "--no-cache", description = "Read and write no cache.")
    private boolean noCache;

    @Mixin
    private ProjectOptions projects = new ProjectOptions();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        RuleSet rules = projects.rules(terminal);
        Fixes fixes = new Fixes(terminal);
        Report report = check(projects.choices(terminal, null, rules.all(), rules.leftOut(selected, ignored)), fixes);
        if (diff) {
            fixes.printDiff();
            return fixes.isEmpty() ? Costlint.PASSED : Costlint.FAILED;
        }
        fixes.write();
        reporting.write(report, rules.all(), terminal);
        return reporting.fails(report) ? Costlint.FAILED : Costlint.PASSED;
    }

    private Report check(Choices choices, Fixes fixes) {
        List<Report> reports = new ArrayList<>();
        try (ProgressLine progress = new ProgressLine(terminal)) {
            for (Workspace.Part part : projects.parts(paths, new DiskTree(), terminal)) {
                Snapshot snapshot = new Snapshot(new RememberedTree(new DiskTree()));
                Linter linter = choices.linter(part, snapshot.files());
                if (fix || diff) {
                    snapshot = fixes.make(
                            linter, snapshot, next -> gate.check(linter, part, next, progress, terminal, false));
                }
                reports.add(gate.check(linter, part, snapshot, progress, terminal, !diff));
            }
        }
        return Report.join(reports);
    }
}
