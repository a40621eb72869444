package dev.costlint.cli;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Costlint.run(Terminal.ofProcess(), arguments));
    }
}
