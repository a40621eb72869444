package dev.costlint.cli;

import dev.costlint.jinja.render.Template;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // The template engine takes a while to load, and the other core is idle until the project has been found.
        Thread warming = new Thread(Template::warmUp, "costlint-warm-up");
        warming.setDaemon(true);
        warming.start();
        System.exit(Costlint.run(Terminal.ofProcess(), arguments));
    }
}
