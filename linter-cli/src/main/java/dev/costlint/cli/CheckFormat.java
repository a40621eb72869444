package dev.costlint.cli;

/** The forms of a check's report. */
enum CheckFormat {
    TEXT,
    JSON,
    SARIF,
    GITHUB,
    GITLAB,
    JUNIT,
    MARKDOWN
}
