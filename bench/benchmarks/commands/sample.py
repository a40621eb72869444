"""Draw findings to read against their source: a seeded sample, taken from each project in turn, as TSV."""

import argparse
import csv
import random
import sys
from itertools import chain, islice, zip_longest
from pathlib import Path

from .. import options, results

FIELDS = ("project", "rule", "severity", "path", "line", "fingerprint", "message")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", help="projects (default: all in the results)")
    parser.add_argument("--results", type=Path, default=options.RESULTS / "latest.json", metavar="FILE")
    parser.add_argument("--rule", help="default: any")
    parser.add_argument("--severity", choices=("error", "warning", "info"), help="default: any")
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)


def run(args: argparse.Namespace) -> bool:
    dice = random.Random(args.seed)
    piles = []
    for name, report in sorted(results.load(args.results).items()):
        pile = [
            finding | {"project": name}
            for finding in sorted(report.findings, key=lambda finding: str(finding["fingerprint"]))
            if args.rule in (None, finding["rule"]) and args.severity in (None, finding["severity"])
        ]
        if not args.names or name in args.names:
            piles.append(dice.sample(pile, len(pile)))
    dice.shuffle(piles)
    table = csv.DictWriter(sys.stdout, FIELDS, extrasaction="ignore", delimiter="\t", lineterminator="\n")
    table.writeheader()
    table.writerows(islice(filter(None, chain.from_iterable(zip_longest(*piles))), args.count))
    return True
