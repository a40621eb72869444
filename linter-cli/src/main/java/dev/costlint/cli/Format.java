package dev.costlint.cli;

/** The forms in which a command can print its result. */
enum Format {
    TEXT,
    JSON
}
