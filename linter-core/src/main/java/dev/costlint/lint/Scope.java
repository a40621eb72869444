package dev.costlint.lint;

import java.util.Map;
import java.util.Set;

/**
 * How much of a project a check has covered, which tells a finding that is gone from one that was not looked for.
 * Owners are as in {@link Diagnostic#owner}.
 *
 * @param declared the ids of all nodes
 * @param checked the ids of the nodes that were checked
 * @param renames the id of each renamed node, by its earlier one
 */
public record Scope(
        String project,
        boolean isWhole,
        Set<String> declared,
        Set<String> checked,
        Set<String> off,
        Map<String, String> renames) {
    private boolean owns(String owner) {
        return owner.startsWith(project + "/")
                || declared.contains(owner)
                || owner.startsWith(project + ".", owner.indexOf('.') + 1);
    }

    /** Returns whether an owner is no node of this project any more, or is a file, which may have been renamed. */
    public boolean isGone(String owner) {
        return owns(owner) && !declared.contains(owner);
    }

    /** Returns whether a rule's finding in an owner would have been reported. */
    public boolean covers(String owner, String rule) {
        return !off.contains(rule) && (isWhole ? owns(owner) : checked.contains(owner));
    }
}
