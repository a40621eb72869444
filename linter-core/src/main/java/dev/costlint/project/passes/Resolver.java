package dev.costlint.project.passes;

import dev.costlint.project.config.Conventions;
import dev.costlint.project.context.Manifest;
import dev.costlint.project.nodes.Blueprint;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.nodes.Reference;
import dev.costlint.project.properties.Patch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Finds the node that a {@code ref} or {@code source} means. */
final class Resolver {
    private Resolver() {}

    /**
     * Chooses among the nodes of the reference's name.
     *
     * @param allRead whether every file was read, which is asked only where nothing is found
     */
    static Manifest.Link resolve(
            Reference reference, List<Declared> named, Conventions conventions, BooleanSupplier allRead) {
        List<Declared> candidates = new ArrayList<>();
        for (Declared node : named) {
            if (fits(reference, node.blueprint())) {
                candidates.add(node);
            }
        }
        if (candidates.size() > 1) {
            candidates.sort(Comparator.comparingInt(node -> rank(node, reference, conventions)));
        }
        Declared found = candidates.isEmpty() ? null : candidates.get(0);
        if (found != null && found.config().enabled()) {
            return link(found, null);
        }
        boolean elsewhere = reference.source() == null
                && (reference.packageName() == null
                        ? conventions.readsOtherProjects()
                        : !conventions.packages().contains(reference.packageName()));
        boolean certain = !elsewhere
                && !conventions.loose()
                && conventions.missingPackages().isEmpty()
                && candidates.stream().noneMatch(node -> node.config().enabledIsComputed())
                && allRead.getAsBoolean();
        return found != null
                ? link(found, certain ? "is disabled" : null)
                : new Manifest.Link(null, null, false, certain ? "does not exist" : null);
    }

    private static Manifest.Link link(Declared node, @Nullable String refusal) {
        String eventTime = node.config().value("event_time") instanceof String column ? column : null;
        return new Manifest.Link(node.asRead(), eventTime, node.config().enabled(), refusal);
    }

    private static boolean fits(Reference reference, Blueprint node) {
        if (reference.packageName() != null
                && !reference.packageName().equals(node.id().packageName())) {
            return false;
        }
        Patch.Version version = node.version();
        if (reference.version() == null) {
            return version == null || version.isLatest();
        }
        return version != null && version.value().toString().equals(reference.version());
    }

    private static int rank(Declared node, Reference reference, Conventions conventions) {
        String owner = node.id().packageName();
        int byPackage = owner.equals(reference.from()) ? (conventions.refsSearchOwnPackageFirst() ? 0 : 2) : 3;
        return (owner.equals(conventions.rootName()) ? 1 : byPackage)
                + (node.config().enabled() ? 0 : 4);
    }
}
