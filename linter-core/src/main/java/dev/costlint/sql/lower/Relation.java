package dev.costlint.sql.lower;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Plan.Project;
import dev.costlint.plan.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A plan and the columns that it gives. */
public record Relation(Plan plan, Columns columns) {
    static Relation of(Project project) {
        return new Relation(project, project.columns());
    }

    static Relation opaque(List<Plan> inputs, Span span) {
        return new Relation(new Plan.Opaque(inputs, span), Columns.UNKNOWN);
    }

    Plan.From from(String name, boolean lateral) {
        return new Plan.From(name, plan, columns, lateral);
    }

    /** Returns a projection of all the columns of an item, over a plan that holds it. */
    static Relation allOf(Plan.From item, Plan input, Span span) {
        Columns columns = item.columns();
        if (!columns.complete()) {
            return of(new Project(input, List.of(), List.of(new Project.Star(item, Set.of(), span)), columns, span));
        }
        List<Project.Item> items = new ArrayList<>();
        for (String name : columns.names()) {
            items.add(new Project.Item(name, new Expr.Column(List.of(item), name, span)));
        }
        return of(new Project(input, items, List.of(), columns, span));
    }

    /** Applies a list of column aliases. Where the columns' order is not known, neither is what each alias stands for. */
    Relation renamed(List<String> aliases) {
        if (aliases.isEmpty()) {
            return this;
        }
        Span span = plan.span();
        Project project = plan instanceof Project own && columns.complete()
                ? own
                : (Project) allOf(from("", false), span).plan();
        List<Project.Item> items = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<Project.Item> old = project.items();
        for (int index = 0; index < Math.max(aliases.size(), old.size()); index++) {
            String name =
                    index < aliases.size() ? aliases.get(index) : old.get(index).name();
            names.add(name);
            items.add(new Project.Item(
                    name, index < old.size() ? old.get(index).value() : new Expr.Opaque(List.of(), span)));
        }
        Columns renamed = new Columns(names, columns.complete());
        return of(new Project(project.input(), items, project.stars(), renamed, project.span()));
    }

    private static Relation allOf(Plan.From item, Span span) {
        return allOf(item, item, span);
    }
}
