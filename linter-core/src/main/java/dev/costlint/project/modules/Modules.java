package dev.costlint.project.modules;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The values of {@code modules} and {@code run_started_at}. With no time of the run, the clock is symbolic. */
public final class Modules {
    private Modules() {}

    /** Returns a value that renders may share. */
    public static Object of(@Nullable Instant now) {
        return new Namespace("modules", name -> switch (name) {
            case "datetime" -> new DatetimeModule(now);
            case "pytz" -> new Namespace("pytz", Zone::moduleMember);
            case "re" -> new Namespace("re", Regex::moduleMember);
            case "itertools" -> new Namespace("itertools", Itertools::moduleMember);
            default -> null;
        });
    }

    public static Object runStartedAt(@Nullable Instant now) {
        return new DatetimeModule(now).clock(instant -> Moment.at(instant, Zone.UTC));
    }
}
