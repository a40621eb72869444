"""Show the share of the queries in SQLFluff's dialect fixtures that get a plan, each checked as a model."""

import argparse
import tempfile
from pathlib import Path

from .. import options
from ..costlint import Costlint, Report, describe
from ..processes import BenchError
from ..statements import queries
from ..tables import print_table, share

ADAPTERS = ("athena", "bigquery", "databricks", "duckdb", "postgres", "redshift", "snowflake", "spark", "trino")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="a checkout of SQLFluff, or its test/fixtures/dialects")
    parser.add_argument("--adapter", choices=ADAPTERS, action="append", help="default: all")
    parser.add_argument("--limit", type=int, default=20, help="queries without a plan to list for each adapter")
    options.add_costlint(parser)


def check_fixtures(costlint: Costlint, dialects: Path, adapter: str) -> tuple[int, Report]:
    """Return the number of queries and the report on them."""
    fixtures = dialects / ("sparksql" if adapter == "spark" else adapter)
    models = {
        f"{fixture.stem}__{number}": query
        for fixture in sorted(fixtures.glob("*.sql"))
        for number, query in enumerate(queries(fixture.read_text(), adapter), 1)
    }
    if not models:
        raise BenchError(f"no queries in {fixtures}")
    with tempfile.TemporaryDirectory() as project:
        Path(project, "dbt_project.yml").write_text("name: fixtures\n")
        Path(project, "models").mkdir()
        for name, query in models.items():
            Path(project, "models", f"{name}.sql").write_text("{% raw %}" + query + "\n{% endraw %}")
        return len(models), costlint.check(Path(project), adapter)


def run(args: argparse.Namespace) -> bool:
    inside = args.folder / "test/fixtures/dialects"
    counts = {}
    for adapter in args.adapter or ADAPTERS:
        total, report = check_fixtures(Costlint(args.costlint), inside if inside.exists() else args.folder, adapter)
        counts[adapter] = (total, report.summary["analysed"], report.summary["partial"])
        for finding in [finding for finding in report.findings if finding["rule"] == "not-analysed"][: args.limit]:
            print(f"{adapter}: {describe(finding)}", flush=True)
    totals = tuple(map(sum, zip(*counts.values(), strict=True)))
    print_table(
        ["adapter", "queries", "analysed", "partial", "with a plan"],
        [
            [name, total, analysed, partial, share(analysed + partial, total)]
            for name, (total, analysed, partial) in (*counts.items(), ("all", totals))
        ],
    )
    return True
