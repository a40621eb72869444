"""Compare `costlint render` with real dbt: each model's SQL, relation and materialization.

Only the renders that dbt completes without a warehouse count. White space is ignored. A render that differs only in
dates, times or run ids counts as equal, and is also counted under `clocks`.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from .. import options
from ..costlint import Costlint, Model
from ..processes import BenchError
from ..projects import Project, for_each_project
from ..tables import print_table, share

CLOCK = re.compile(
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|20\d\d[-_]?[01]\d[-_]?[0-3]\d([ T_]?\d\d(:?\d\d){1,2}(\.?\d+)?)?"
)
TOKEN = re.compile(r"\w+|\S")
VARIANTS = {"sql": (), "incrementalSql": ("--incremental",)}
DIFFERENCES = ("missing", "relation", "materialized", "sql")


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument(
        "--oracle", type=options.absolute, default=options.CACHE / "oracle", metavar="FOLDER", help="dbt's output, kept"
    )
    parser.add_argument(
        "--python", type=options.absolute, default=sys.executable, metavar="PATH", help="has dbt 1.11 and the adapters"
    )
    parser.add_argument("--limit", type=int, default=20, help="differences to list for each project")


def dbt_models(project: Project, folder: Path, oracle: Path, python: Path) -> list[Model]:
    if not (oracle / "models.jsonl").exists():
        script = options.BENCH / "compile_with_dbt.py"
        command = [str(part) for part in (python, script, folder, "--adapter", project.adapter, "--to", oracle)]
        env = {**os.environ, "DO_NOT_TRACK": "1"}
        dbt = subprocess.run(command, env=env, check=False, capture_output=True, text=True)
        if "dbt cannot parse the project" in dbt.stderr:
            print(f"{project.name}: left out, since dbt cannot parse it\n")
            return []
        if dbt.returncode:
            raise BenchError(f"dbt did not run: {dbt.stderr[-300:].strip()}")
    return [json.loads(line) for line in (oracle / "models.jsonl").read_text().splitlines()]


def compare(expected: Model, variant: str, actual: Model | None) -> tuple[str, str]:
    """Return the kind of outcome, and for a difference what each side has where it starts."""
    if actual is None or actual.get("sql") is None:
        return "missing", "not rendered"
    for field in ("relation", "materialized"):
        if expected[field] != actual.get(field):
            return field, f"dbt {expected[field]}, costlint {actual.get(field)}"
    if TOKEN.findall(expected[variant]) == TOKEN.findall(actual["sql"]):
        return "same", ""
    theirs, ours = (TOKEN.findall(CLOCK.sub("CLOCK", sql)) for sql in (expected[variant], actual["sql"]))
    if theirs == ours:
        return "clocks", ""
    at = next(index for index in range(len(theirs) + 1) if theirs[index : index + 1] != ours[index : index + 1])
    near = slice(max(at - 6, 0), at + 12)
    return "sql", f"\n    dbt:      {' '.join(theirs[near])}\n    costlint: {' '.join(ours[near])}"


def compare_project(project: Project, args: argparse.Namespace) -> Counter[str]:
    folder, oracle = project.lay_out(args.work), args.oracle / project.name
    models = dbt_models(project, folder, oracle, args.python)
    outcomes: Counter[str] = Counter()
    for variant, flags in VARIANTS.items():
        completed = [model for model in models if model.get(variant) is not None]
        if not completed:
            continue
        env = json.loads((oracle / "env.json").read_text())
        rendered = Costlint(args.costlint).render(folder, env, "--profiles-dir", str(oracle), *flags)
        for model in completed:
            outcome, detail = compare(model, variant, rendered.get(model["path"]))
            outcomes[outcome] += 1
            if detail and sum(outcomes[kind] for kind in DIFFERENCES) <= args.limit:
                print(f"{project.name}/{model['path']}", *flags, f"{outcome}: {detail}", flush=True)
    return outcomes


def run(args: argparse.Namespace) -> bool:
    outcomes, all_ran = for_each_project(args, lambda project: compare_project(project, args))
    rows = [
        [
            name,
            counts.total(),
            share(counts["same"] + counts["clocks"], counts.total()),
            *(counts[kind] for kind in ("clocks", *DIFFERENCES)),
        ]
        for name, counts in (outcomes | {"all": sum(outcomes.values(), Counter[str]())}).items()
    ]
    print_table(["project", "renders", "equal", "clocks", *DIFFERENCES], rows)
    return all_ran
