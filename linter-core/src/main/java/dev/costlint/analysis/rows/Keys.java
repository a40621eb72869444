package dev.costlint.analysis.rows;

import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Key.Proof;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.TimeFunctions;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries keys through the operators of a plan. */
final class Keys {
    /** Joins multiply the number of keys, so only this many of the shortest are kept. */
    private static final int MOST = 8;

    private static final Set<String> HASHES = Set.of(
            "md5",
            "sha1",
            "sha2",
            "sha256",
            "hash",
            "farm_fingerprint",
            "xxhash64",
            "keccak",
            "concat",
            "concat_ws",
            "||");

    private Keys() {}

    /** Returns the term that a condition sets to a single value. A row number below 2 is 1. */
    static @Nullable Term fixedBy(Term condition) {
        if (!(condition instanceof Term.Fn fn) || fn.arguments().size() != 2) {
            return null;
        }
        Term first = fn.arguments().get(0);
        Term second = fn.arguments().get(1);
        if (fn.name().equals("=") || fn.name().equals("in")) {
            return isSingle(second) ? first : isSingle(first) ? second : null;
        }
        boolean atMostOne = second instanceof Term.Const limit
                && ((fn.name().equals("<=") && limit.value().equals("1"))
                        || (fn.name().equals("<") && limit.value().equals("2")));
        return atMostOne && first instanceof Term.Fn rank && rank.kind() == Term.Fn.Kind.WINDOW ? first : null;
    }

    private static boolean isSingle(Term term) {
        return term.columns().isEmpty() && !term.has(Term.Fn.Kind.WINDOW) && !term.has(Term.Fn.Kind.AGGREGATE);
    }

    /** Returns the keys of a relation as those of the FROM item that reads it. */
    static List<Key> ofItem(List<Key> keys, Plan.From item) {
        List<Plan.From> from = List.of(item);
        return mapped(keys, term -> term instanceof Term.Col col ? new Term.Col(from, col.name()) : null);
    }

    static List<Key> without(List<Key> keys, Collection<Term> fixed) {
        if (fixed.isEmpty()) {
            return keys;
        }
        List<Key> shorter = new ArrayList<>();
        for (Key key : keys) {
            Set<Term> terms = new LinkedHashSet<>(key.terms());
            terms.removeIf(fixed::contains);
            shorter.add(new Key(terms, key.proof()));
        }
        return tidied(shorter);
    }

    static List<Key> withRowNumbers(List<Key> keys, List<Expr.Over> calls) {
        List<Key> all = new ArrayList<>(keys);
        for (Expr.Over call : calls) {
            if (call.function().equals("row_number")) {
                Set<Term> terms = varying(Term.allOf(call.partitionBy()));
                terms.add(Term.of(call));
                all.add(new Key(terms, Proof.GROUPED));
            }
        }
        return tidied(all);
    }

    /** Returns the keys of a grouping: its own terms, less those that the others decide. */
    static List<Key> ofGroups(List<Term> terms, Rows input) {
        Set<Term> own = varying(terms);
        for (Term term : List.copyOf(own)) {
            if (term instanceof Term.Fn fn
                    && fn.kind() == Term.Fn.Kind.SCALAR
                    && !fn.columns().isEmpty()
                    && own.containsAll(fn.columns())) {
                own.remove(term);
            }
        }
        List<Key> keys = new ArrayList<>(List.of(new Key(own, Proof.GROUPED)));
        input.keys().stream().filter(key -> terms.containsAll(key.terms())).forEach(keys::add);
        return tidied(keys);
    }

    private static Set<Term> varying(List<Term> terms) {
        Set<Term> varying = new LinkedHashSet<>(terms);
        varying.removeIf(Term.Const.class::isInstance);
        return varying;
    }

    /** Returns the keys that a select list keeps, under its names. */
    static List<Key> projected(Rows input, Plan.Project project) {
        if (input.keys().isEmpty()) {
            return List.of();
        }
        Map<Term, Term> names = new HashMap<>();
        List<Key> hashes = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Plan.Project.Item item : project.items()) {
            Term term = Term.of(item.value());
            if (taken.add(item.name())) {
                names.putIfAbsent(term, Term.Col.own(item.name()));
                if (isHashOfKey(term, input)) {
                    hashes.add(Key.ofNames(List.of(item.name()), Proof.DECLARED));
                }
            }
        }
        Function<Term, @Nullable Term> direct =
                term -> names.containsKey(term) ? names.get(term) : throughStar(term, project, taken);
        List<Key> keys = mapped(input.keys(), term -> nameOf(term, input.equal(), direct));
        keys.addAll(hashes);
        return tidied(keys);
    }

    private static @Nullable Term nameOf(Term term, List<Link> equal, Function<Term, @Nullable Term> direct) {
        Term name = direct.apply(term);
        for (int at = 0; name == null && at < equal.size(); at++) {
            Link link = equal.get(at);
            name = link.left().equals(term)
                    ? direct.apply(link.right())
                    : link.right().equals(term) ? direct.apply(link.left()) : null;
        }
        return name;
    }

    private static @Nullable Term throughStar(Term term, Plan.Project project, Set<String> taken) {
        if (term instanceof Term.Col col && col.from().size() == 1 && !taken.contains(col.name())) {
            for (Plan.Project.Star star : project.stars()) {
                if (star.from() == col.from().get(0) && !star.except().contains(col.name())) {
                    return Term.Col.own(col.name());
                }
            }
        }
        return null;
    }

    /** A hash, a concatenation or a cast of a whole key is meant to be a key, although it could collide. */
    private static boolean isHashOfKey(Term term, Rows input) {
        if (!(term instanceof Term.Fn top)
                || top.kind() != Term.Fn.Kind.SCALAR
                || top.name().equals("case")) {
            return false;
        }
        boolean isCast = top.is("cast", 2)
                && top.arguments().get(0) instanceof Term.Col
                && TimeFunctions.truncation(top) == null;
        return (isCast || term.any(part -> part instanceof Term.Fn fn && HASHES.contains(fn.name())))
                && input.keys().stream()
                        .anyMatch(key -> !key.terms().isEmpty()
                                && key.terms().stream().allMatch(part -> term.any(part::equals)));
    }

    /** Returns each key of the left side together with each of the right. */
    static List<Key> paired(List<Key> left, List<Key> right) {
        List<Key> keys = new ArrayList<>();
        for (Key one : left) {
            for (Key other : right) {
                Set<Term> terms = new LinkedHashSet<>(one.terms());
                terms.addAll(other.terms());
                keys.add(new Key(terms, one.proof().weaker(other.proof())));
            }
        }
        return keys;
    }

    static List<Key> weakened(List<Key> keys, Proof proof) {
        return keys.stream()
                .map(key -> proof.isProven() ? key : new Key(key.terms(), proof))
                .toList();
    }

    /** Returns the keys whose terms the function can all translate. */
    static List<Key> mapped(List<Key> keys, Function<Term, @Nullable Term> translation) {
        List<Key> mapped = new ArrayList<>(keys.size());
        for (Key key : keys) {
            Set<Term> terms = new LinkedHashSet<>();
            for (Term term : key.terms()) {
                Term translated = translation.apply(term);
                if (translated == null) {
                    terms = null;
                    break;
                }
                terms.add(translated);
            }
            if (terms != null) {
                mapped.add(new Key(terms, key.proof()));
            }
        }
        return mapped;
    }

    /** Returns the shortest keys, without those that only add terms to another that is as firm. */
    static List<Key> tidied(List<Key> keys) {
        if (keys.size() < 2) {
            return keys;
        }
        List<Key> sorted = new ArrayList<>(keys);
        sorted.sort(Comparator.comparingInt((Key key) -> key.terms().size()).thenComparing(Key::proof));
        List<Key> kept = new ArrayList<>();
        for (Key key : sorted) {
            boolean implied = kept.stream()
                    .anyMatch(shorter -> key.terms().containsAll(shorter.terms())
                            && (shorter.proof().isProven() || !key.proof().isProven()));
            if (!implied && kept.size() < MOST) {
                kept.add(key);
            }
        }
        return kept;
    }
}
