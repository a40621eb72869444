package dev.costlint.project.config;

import dev.costlint.project.Declarations;
import dev.costlint.project.Problem;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The root project, first, and its packages. */
public record Packages(
        Map<String, DbtPackage> byName,
        Conventions conventions,
        List<Declarations.MissingPackage> missing,
        List<Problem> problems) {
    public DbtPackage named(String name) {
        return Objects.requireNonNull(byName.get(name));
    }

    public DbtPackage root() {
        return named(conventions.rootName());
    }
}
