"""Ask whether costlint would have caught what real teams later fixed, on a fresh clone of the commit before the fix.

A cost fault is `found` when a rule for its kind reports it in that model: on the labelled lines, unless the rule judges
the whole model. It is `cleared` when those rules report less at the fix commit. A relation change is `found` when a
finding's `previousPath` is that model; where an alias kept the relation, when none is. Totals count the rows whose
evidence is in the source (`static_evidence` strong).
"""

import argparse
from pathlib import Path

from .. import options
from ..costlint import Costlint, Finding
from ..processes import BenchError
from ..tables import Row, read_tsv
from ..trees import check_out, clone_of

RESCANS = {"union-loop", "repeated-scan", "row-multiplier"}
UNBOUNDED = {"incremental-without-filter", "incremental-unbounded-input", "incremental-reaggregation"}
UNPRUNED = {"non-prunable-filter", "missing-partition-filter", "blocked-filter", "incremental-unbounded-input"}
RULES_BY_KIND = {
    "loop-union-all": RESCANS,
    "union-rescan": RESCANS,
    "self-join-rescan": RESCANS,
    "heavy-cte-reused": RESCANS,
    "cross-join": {"cross-join", "range-join"},
    "range-join-no-equality": {"range-join", "cross-join"},
    "or-join": {"or-join"},
    "join-fan-out": {"join-fan-out"},
    "late-aggregation": {"join-fan-out"},
    "unpartitioned-window": {"unpartitioned-window"},
    "needless-order-by": {"needless-sort"},
    "union-distinct": {"needless-distinct"},
    "non-prunable-function": UNPRUNED,
    "non-prunable-subquery-bound": UNPRUNED,
    "non-prunable-wrong-column": UNPRUNED,
    "join-missing-partition-key": UNPRUNED,
    "filter-blocked-by-window": UNPRUNED,
    "filter-blocked-by-aggregate": UNPRUNED,
    "incremental-no-filter": UNBOUNDED,
    "incremental-unfiltered-input": UNBOUNDED,
    "missing-incremental-predicates": {"merge-scans-target"},
    "table-should-be-incremental": {"should-be-incremental", "full-history-window"},
    "heavy-view": {"heavy-view"},
}
WHOLE_MODEL_RULES = UNBOUNDED | {"merge-scans-target", "should-be-incremental", "heavy-view"}
LINE_SLACK = 5


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("texts", nargs="*", help="only rows whose kind or path has one of these")
    parser.add_argument("--kinds", choices=("cost", "relation"), default="cost")
    options.add_clones_and_work(parser)
    options.add_costlint(parser)


def root_at(row: Row, commit: str, args: argparse.Namespace) -> Path:
    work = args.work or options.CACHE / "fixes"
    return check_out(clone_of(args.clones, row["repo"]), commit, work / commit[:12])


def check(args: argparse.Namespace, root: Path, row: Row, *arguments: str) -> list[Finding]:
    return Costlint(args.costlint).check(root, row["adapter"], *arguments).findings


def points_at_fault(finding: Finding, row: Row) -> bool:
    first, last = map(int, row["parent_lines"].split("-"))
    related: list[Finding] = finding.get("related", [])
    places = [place for place in (finding, *related) if place["path"] == row["model_path"]]
    return finding["rule"] in WHOLE_MODEL_RULES or any(
        place["line"] <= last + LINE_SLACK and (place.get("endLine") or place["line"]) >= first - LINE_SLACK
        for place in places
    )


def score_cost(row: Row, args: argparse.Namespace) -> set[str]:
    def findings_at(commit: str) -> list[Finding]:
        root = root_at(row, commit, args)
        found = check(args, root, row, row["model_path"]) if (root / row["model_path"]).exists() else []
        return [finding for finding in found if finding["rule"] in RULES_BY_KIND[row["kind"]]]

    def weight(findings: list[Finding]) -> int:
        return sum(finding.get("scans") or 1 for finding in findings)

    before = findings_at(row["parent_commit"])
    hits = [finding for finding in before if points_at_fault(finding, row)]
    if not hits:
        return set()
    marks = {
        "warned": any(hit["severity"] != "info" for hit in hits),
        "cleared": weight(findings_at(row["fix_commit"])) < weight(before),
    }
    return {"found", *(mark for mark, earned in marks.items() if earned)}


def score_relation(row: Row, args: argparse.Namespace) -> set[str]:
    root = root_at(row, row["fix_commit"], args)
    findings = check(args, root, row, "--base", row["parent_commit"], row["project_subfolder"])
    reported = any(finding.get("previousPath") == row["model_path"] for finding in findings)
    return {"found"} if reported != (row["kind"] == "relation-kept-by-alias") else set()


def run(args: argparse.Namespace) -> bool:
    counted = []
    failed = False
    for row in read_tsv(options.BENCH / "real-fixes.tsv"):
        is_chosen = not args.texts or any(text in row["kind"] + row["model_path"] for text in args.texts)
        if not is_chosen or row["kind"].startswith("relation-") != (args.kinds == "relation"):
            continue
        try:
            marks = (score_relation if args.kinds == "relation" else score_cost)(row, args)
            outcome = " ".join(sorted(marks)) or "MISSED"
        except BenchError as failure:
            marks, outcome, failed = set(), f"FAILED {failure}", True
        print(
            outcome,
            row["kind"],
            row["static_evidence"],
            f"{row['parent_commit'][:12]}/{row['model_path']}",
            sep="\t",
            flush=True,
        )
        if row["static_evidence"] == "strong":
            counted.append(marks)
    totals = ("found", "warned", "cleared") if args.kinds == "cost" else ("found",)
    print(f"of {len(counted)}:", ", ".join(f"{sum(mark in marks for marks in counted)} {mark}" for mark in totals))
    return not failed
