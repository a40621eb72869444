package dev.costlint.warehouse;

/** What a warehouse's work costs depend on. */
public record Costs(Storage storage, Execution execution, Increments increments) {}
