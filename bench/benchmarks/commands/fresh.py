"""List the warnings and errors that a project raises without its packages and not with them."""

import argparse
from collections import Counter

from .. import options
from ..costlint import Costlint, Finding, Report, describe
from ..projects import Project, for_each_project
from ..tables import print_table


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("--fresh-work", type=options.absolute, metavar="FOLDER", help="as --work, with no packages")


def warnings(report: Report) -> list[Finding]:
    return [finding for finding in report.findings if finding["severity"] != "info"]


def identity(finding: Finding) -> tuple[object, ...]:
    """A fingerprint may depend on SQL that a stand-in spells differently, but the place in the model does not."""
    return finding["rule"], finding["path"], finding["line"]


def run(args: argparse.Namespace) -> bool:
    costlint = Costlint(args.costlint)

    def compare(project: Project) -> list[object]:
        installed = warnings(costlint.check(project.lay_out(args.work), project.adapter))
        fresh = warnings(costlint.check(project.lay_out(args.fresh_work, with_packages=False), project.adapter))
        extra = Counter(map(identity, fresh)) - Counter(map(identity, installed))
        for finding in fresh:
            if identity(finding) in extra:
                print(f"{project.name}: {describe(finding)}", flush=True)
        return [project.name, len(installed), len(fresh), extra.total()]

    rows, all_ran = for_each_project(args, compare)
    print_table(["project", "installed", "fresh", "only fresh"], list(rows.values()))
    return all_ran
