"""Time `costlint check --no-cache` against sqruff with its Jinja templater, taking turns in one run."""

import argparse
import os
import tempfile
from pathlib import Path
from statistics import median

from .. import options
from ..costlint import Costlint
from ..processes import BenchError, measure
from ..projects import Project, for_each_project
from ..tables import print_table

SQRUFF_NEEDS = "charset-normalizer, jinja2, jinja2-simple-tags, pydantic and regex"
SQRUFF_CONFIG = """\
[sqruff]
dialect = {dialect}
templater = jinja
rules = AM02,AM08,ST03

[sqruff:templater:jinja]
apply_dbt_builtins = true
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument(
        "--sqruff",
        type=options.absolute,
        required=True,
        metavar="PATH",
        help=f"in an environment with {SQRUFF_NEEDS}",
    )
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")


def time_sqruff(sqruff: Path, folder: Path, adapter: str) -> float:
    # Its templater runs in the first Python on the path.
    env = {"PATH": f"{sqruff.parent}{os.pathsep}{os.environ['PATH']}"}
    with tempfile.TemporaryDirectory() as scratch:
        config = Path(scratch, "sqruff.cfg")
        config.write_text(SQRUFF_CONFIG.format(dialect=adapter))
        command = [str(sqruff), "lint", "--config", str(config), "--parsing-errors", "-f", "json", "models"]
        lint = measure(command, folder, env)
    # It then skips every file, which is quick and would pass for a result.
    if "ModuleNotFoundError" in lint.output:
        raise BenchError(f"sqruff's templater cannot start: its environment needs {SQRUFF_NEEDS}")
    return lint.seconds


def run(args: argparse.Namespace) -> bool:
    costlint = Costlint(args.costlint).built()

    def race(project: Project) -> list[str]:
        folder = project.lay_out(args.work)
        laps = [
            (costlint.check(folder, project.adapter).seconds, time_sqruff(args.sqruff, folder, project.adapter))
            for _ in range(args.runs)
        ]
        ours, theirs = map(median, zip(*laps, strict=True))
        return [project.name, f"{ours:.2f}", f"{theirs:.2f}", f"{ours / theirs:.2f}"]

    rows, all_ran = for_each_project(args, race)
    print_table(["project", "costlint seconds", "sqruff seconds", "ratio"], list(rows.values()))
    return all_ran
