package dev.costlint.lint.relations;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import dev.costlint.memo.Query;
import dev.costlint.project.Destination;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.facade.Project;
import dev.costlint.source.Placeholder;
import dev.costlint.warehouse.StoredName;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The schemas that some projects build in, and the relations there that they account for. */
public final class Estate {
    /**
     * A relation that no node claims.
     *
     * @param kind in SQL's words, in lower case; null where the listing does not say
     * @param disabled the disabled node that would build it
     */
    public record Unclaimed(
            StoredName name,
            @Nullable String kind,
            @Nullable String disabled) {}

    private final Warehouse warehouse;
    private final boolean knowsDatabases;
    private final Set<StoredName> schemas = new LinkedHashSet<>();
    private final Multimap<String, StoredName> claimed = ArrayListMultimap.create();
    private final Map<StoredName, String> disabled = new HashMap<>();
    private final List<String> unnamed = new ArrayList<>();

    public Estate(Warehouse warehouse, boolean knowsDatabases) {
        this.warehouse = warehouse;
        this.knowsDatabases = knowsDatabases;
    }

    /** Adds a project, and further schemas of its target's database. */
    public Estate add(Query query, Project project, List<String> further) {
        Claims claims = new Claims(query, project);
        claims.builders().forEach((name, nodes) -> {
            claim(name);
            addSchema(name);
            if (isUnknown(name.identifier())
                    || !project.footprint(query, nodes.get(0).id()).sure()) {
                unnamed.add(nodes.get(0).label());
            }
        });
        for (Node node : project.declarations(query).nodes()) {
            StoredName name = node.relation() == null ? null : claims.stored(node.relation());
            if (name != null && node.id().kind() == NodeId.Kind.SOURCE) {
                claim(name);
            } else if (name != null && !node.enabled() && !node.installed()) {
                disabled.put(new StoredName(null, lower(name.schema()), lower(name.identifier())), node.label());
                addSchema(name);
            }
        }
        Destination home = project.destination(query);
        Stream.concat(Stream.of(home.schema()), further.stream())
                .forEach(schema -> addSchema(new StoredName(stored(home.database()), stored(schema), "")));
        return this;
    }

    private @Nullable String stored(@Nullable String name) {
        return name == null
                ? null
                : warehouse.inventory().stored(name, warehouse.naming().quotesByDefault());
    }

    private void claim(StoredName name) {
        claimed.put(lower(name.identifier()), name);
    }

    private void addSchema(StoredName name) {
        if (!isUnknown(name.database()) && !isUnknown(name.schema())) {
            schemas.add(new StoredName(name.database(), name.schema(), ""));
        }
    }

    /** Returns the schemas, as names with no identifier. */
    public Set<StoredName> schemas() {
        return Collections.unmodifiableSet(schemas);
    }

    /** Returns the nodes whose relations' names could not be told, and so may be listed as unclaimed. */
    public List<String> unnamed() {
        return List.copyOf(unnamed);
    }

    public boolean holds(StoredName listed) {
        return schemas.stream().anyMatch(schema -> sharesSchema(schema, listed));
    }

    /** Returns a listed relation as an unclaimed one, or null. Letter case is ignored, so that a doubt keeps a table. */
    public @Nullable Unclaimed judge(StoredName listed, @Nullable String kind) {
        String identifier = lower(listed.identifier());
        if (!holds(listed) || claimed.get(identifier).stream().anyMatch(name -> sharesSchema(name, listed))) {
            return null;
        }
        return new Unclaimed(listed, kind, disabled.get(new StoredName(null, lower(listed.schema()), identifier)));
    }

    private boolean sharesSchema(StoredName own, StoredName listed) {
        return mayEqual(own.schema(), listed.schema())
                && (!knowsDatabases || mayEqual(own.database(), listed.database()));
    }

    private static boolean mayEqual(@Nullable String own, @Nullable String listed) {
        return own == null || listed == null || own.equalsIgnoreCase(listed) || isUnknown(own);
    }

    private static boolean isUnknown(@Nullable String name) {
        return name != null && Placeholder.in(name) != null;
    }

    private static String lower(@Nullable String name) {
        return String.valueOf(name).toLowerCase(Locale.ROOT);
    }
}
