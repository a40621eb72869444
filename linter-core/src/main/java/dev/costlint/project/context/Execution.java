package dev.costlint.project.context;

import dev.costlint.project.KnownColumns;
import dev.costlint.project.Run;

/** What compiling has and the parse pass lacks. */
public record Execution(Manifest manifest, Run run, KnownColumns columns) {}
