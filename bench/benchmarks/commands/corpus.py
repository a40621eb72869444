"""Show coverage, findings, time and memory for each project, and how findings changed since an earlier run."""

import argparse
from collections import Counter
from pathlib import Path

from .. import options, results
from ..costlint import Costlint, Report, describe
from ..projects import for_each_project
from ..results import Results
from ..tables import print_table, share

COUNTS = ("models", "analysed", "partial", "notAnalysed", "disabled")
SEVERITIES = ("error", "warning", "info")


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("--no-packages", action="store_true", help="as a fresh clone, before `dbt deps`")
    parser.add_argument("--save", type=Path, metavar="FILE", help="default: in bench/results")
    parser.add_argument("--since", type=Path, metavar="FILE", help="default: what the file to save held before")
    parser.add_argument("--limit", type=int, default=20, help="changed findings to list for each project")


def total(reports: list[Report], field: str) -> int:
    return sum(report.summary.get(field, 0) for report in reports)


def coverage(reports: list[Report]) -> list[object]:
    models = total(reports, "models")
    return [
        *(total(reports, field) for field in COUNTS),
        share(models - total(reports, "notAnalysed"), models),
        share(total(reports, "analysed"), models),
        share(total(reports, "opaqueTokens"), total(reports, "tokens")),
        f"{sum(report.seconds for report in reports):.1f}",
        max(report.megabytes for report in reports),
    ]


def faults(report: Report, severity: str) -> int:
    """Count the findings of a rule that share a cause, such as one macro, as one."""
    findings = [finding for finding in report.findings if finding["severity"] == severity]
    return len({(finding["rule"], str(finding.get("cause") or index)) for index, finding in enumerate(findings)})


def noise(reports: list[Report]) -> list[object]:
    counts = Counter(finding["severity"] for report in reports for finding in report.findings)
    cells: list[object] = [counts[severity] for severity in SEVERITIES]
    for severity in ("warning", "info"):
        for count in (counts[severity], sum(faults(report, severity) for report in reports)):
            cells.append(f"{100 * count / max(total(reports, 'models'), 1):.1f}")
    return cells


def print_measures(reports: Results) -> None:
    groups = {name: [report] for name, report in reports.items()} | {"all": list(reports.values())}
    print_table(
        ["project", *COUNTS, "with a plan", "in full", "opaque", "seconds", "peak MB"],
        [[name, *coverage(group)] for name, group in groups.items()],
    )
    print_table(
        ["project", *SEVERITIES, "warnings/100", "by cause", "infos/100", "by cause"],
        [[name, *noise(group)] for name, group in groups.items()],
    )
    rows = []
    for name, group in groups.items():
        counts = Counter((finding["rule"], finding["severity"]) for report in group for finding in report.findings)
        for rule in sorted({rule for rule, _ in counts}):
            rows.append([f"{name}: {rule}", *(counts[rule, severity] for severity in SEVERITIES)])
    print_table(["rule", *SEVERITIES], rows)


def print_changes(earlier: Results, reports: Results, limit: int) -> None:
    for name in (name for name in reports if name in earlier):
        changes = list(results.changes(earlier[name], reports[name]))
        counts = Counter(f"{finding['rule']} {change}" for change, finding in changes)
        print(f"{name}:", ", ".join(f"{count} {kind}" for kind, count in sorted(counts.items())) or "no change")
        for change, finding in changes[:limit]:
            print(f"  {change}: {describe(finding)}")


def run(args: argparse.Namespace) -> bool:
    file = args.save or options.RESULTS / ("latest-no-packages.json" if args.no_packages else "latest.json")
    kept = results.load(file) if file.exists() else {}
    earlier = results.load(args.since) if args.since else kept
    costlint = Costlint(args.costlint).built()
    reports, all_ran = for_each_project(
        args, lambda project: costlint.check(project.lay_out(args.work, not args.no_packages), project.adapter)
    )
    if reports:
        results.save(kept | reports, file)
        print_measures(reports)
        print_changes(earlier, reports, args.limit)
    return all_ran
