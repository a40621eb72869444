"""Keep the reports of a run, and compare two runs."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from .costlint import Finding, Report

Results = dict[str, Report]


def load(file: Path) -> Results:
    return {name: Report(**report) for name, report in json.loads(file.read_text()).items()}


def save(results: Results, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({name: asdict(report) for name, report in results.items()}))


def changes(before: Report, after: Report) -> Iterator[tuple[str, Finding]]:
    """Yield each finding that was added, removed or changed severity, with those words."""
    old, new = ({finding["fingerprint"]: finding for finding in report.findings} for report in (before, after))
    for fingerprint, finding in (old | new).items():
        if fingerprint not in old:
            yield "added", finding
        elif fingerprint not in new:
            yield "removed", finding
        elif old[fingerprint]["severity"] != finding["severity"]:
            yield f"was {old[fingerprint]['severity']}", finding
