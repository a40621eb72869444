package dev.costlint.project;

import dev.costlint.warehouse.Warehouse;

/**
 * What the project is taken to run on.
 *
 * @param evidence how the warehouse was told, to follow its name: "from profiles.yml", "inferred from requirements.txt"
 * @param threads from the profile, or 1
 */
public record Target(Warehouse warehouse, String evidence, String name, int threads) {}
