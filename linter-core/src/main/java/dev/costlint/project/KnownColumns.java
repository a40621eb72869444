package dev.costlint.project;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the plans of other models say about their columns, to answer a template that asks the warehouse. */
public interface KnownColumns {
    /** Returns all of a node's columns in order and in lower case, or null where its plan does not tell. */
    @Nullable
    List<String> of(NodeId node);
}
