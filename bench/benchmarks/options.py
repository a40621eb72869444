"""The folders and options that commands share."""

import argparse
import os
from pathlib import Path

BENCH = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "costlint-bench"
RESULTS = BENCH / "results"


def absolute(path: str) -> Path:
    """Commands run in each project's folder. Links stay, since a virtual environment's Python is one."""
    return Path(path).absolute()


def add_costlint(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--costlint", type=absolute, default=BENCH.parent / "bin/costlint", metavar="PATH")


def add_clones_and_work(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--clones", metavar="PATTERN", help=f"where clones are, with {{owner}} and {{name}} (default: clone to {CACHE})"
    )
    parser.add_argument("--work", type=absolute, metavar="FOLDER", help="where projects are laid out, and kept")


def add_corpus(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", help="projects of projects.tsv (default: all)")
    add_clones_and_work(parser)
    add_costlint(parser)
