"""Measure costlint on public dbt projects. With no command, `corpus` runs."""

import argparse
import subprocess
import sys

from .commands import corpus, dbt, editor, fixes, fixtures, fresh, history, peers, sample
from .processes import BenchError

COMMANDS = {
    command.__name__.rpartition(".")[2]: command
    for command in (corpus, sample, dbt, peers, editor, fixes, fixtures, fresh, history)
}


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    subparsers = parser.add_subparsers(dest="command")
    for name, command in COMMANDS.items():
        about = command.__doc__ or ""
        command.configure(subparsers.add_parser(name, help=about.splitlines()[0], description=about))
    has_command = bool(arguments) and arguments[0] in (*COMMANDS, "-h", "--help")
    args = parser.parse_args(arguments if has_command else ["corpus", *arguments])
    try:
        return 0 if COMMANDS[args.command].run(args) else 1
    except (BenchError, OSError, subprocess.CalledProcessError) as failure:
        print(f"bench: {failure}", file=sys.stderr)
        return 2
