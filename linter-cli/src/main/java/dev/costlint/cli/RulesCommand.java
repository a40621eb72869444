package dev.costlint.cli;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List the rules, or print one's manual page.")
final class RulesCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "NAME", arity = "0..1", description = "A rule.")
    private @Nullable String name;

    @Option(names = "--rule-jar", paramLabel = "FILE", description = "A jar with rules of your own. May be repeated.")
    private List<String> ruleJars = new ArrayList<>();

    RulesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        RuleSet rules = RuleSet.with(ruleJars, terminal);
        if (name != null) {
            terminal.out().print(rules.named(name).page());
            return;
        }
        int width = rules.names().stream().mapToInt(String::length).max().orElse(0) + 2;
        rules.all().forEach(rule -> terminal.out().println(Strings.padEnd(rule.name(), width, ' ') + rule.summary()));
    }
}
