package dev.costlint.sql.lower;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Plan.Union;
import dev.costlint.plan.Span;
import dev.costlint.sql.parse.FedToken;
import dev.costlint.sql.parse.Note;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Groups the parser's flat list of branches: INTERSECT binds first, and each run of one operator is one node. */
final class SetOperations {
    /** A branch, spanning its brackets too. */
    private record Branch(Relation relation, Span span) {}

    private final List<Branch> branches = new ArrayList<>();
    private final List<FedToken> operators = new ArrayList<>();

    SetOperations(Relation first, Span span) {
        branches.add(new Branch(first, span));
    }

    void add(FedToken operator, Relation branch, Span span) {
        operators.add(operator);
        branches.add(new Branch(branch, span));
    }

    Relation result() {
        List<Branch> terms = new ArrayList<>();
        List<FedToken> between = new ArrayList<>();
        int start = 0;
        for (int index = 0; index <= operators.size(); index++) {
            if (index == operators.size() || operator(operators.get(index)).kind() != Union.Kind.INTERSECT) {
                terms.add(runs(branches.subList(start, index + 1), operators.subList(start, index)));
                if (index < operators.size()) {
                    between.add(operators.get(index));
                }
                start = index + 1;
            }
        }
        return runs(terms, between).relation();
    }

    private static Branch runs(List<Branch> branches, List<FedToken> operators) {
        Branch left = branches.get(0);
        int start = 0;
        while (start < operators.size()) {
            Note.SetOperator operator = operator(operators.get(start));
            int end = start + 1;
            while (end < operators.size()
                    && operator(operators.get(end)).kind() == operator.kind()
                    && operator(operators.get(end)).byName() == operator.byName()) {
                end++;
            }
            List<Branch> run = new ArrayList<>(branches.subList(start, end + 1));
            run.set(0, left);
            left = union(operator, run, operators.subList(start, end));
            start = end;
        }
        return left;
    }

    private static Branch union(Note.SetOperator operator, List<Branch> run, List<FedToken> operators) {
        List<Plan> plans = new ArrayList<>(run.size());
        List<Columns> branchColumns = new ArrayList<>(run.size());
        for (Branch branch : run) {
            plans.add(branch.relation().plan());
            branchColumns.add(branch.relation().columns());
        }
        List<Span> spans = new ArrayList<>(operators.size());
        for (FedToken token : operators) {
            spans.add(token.span());
        }
        Columns columns = operator.byName() ? merged(branchColumns) : branchColumns.get(0);
        Span span = run.get(0).span().to(run.get(run.size() - 1).span());
        Plan union = new Union(operator.kind(), plans, operator.byName(), spans, branchColumns, columns, span);
        return new Branch(new Relation(union, columns), span);
    }

    private static Columns merged(List<Columns> all) {
        Set<String> names = new LinkedHashSet<>();
        boolean complete = true;
        for (Columns columns : all) {
            names.addAll(columns.names());
            complete &= columns.complete();
        }
        return new Columns(List.copyOf(names), complete);
    }

    private static Note.SetOperator operator(FedToken token) {
        return (Note.SetOperator) token.note();
    }
}
