"""Run a program and measure it."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

NO_OUTPUT = "it printed nothing"
RSS_UNITS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


class BenchError(Exception):
    """Something could not be measured."""


@dataclass(frozen=True)
class Measured:
    output: str
    seconds: float
    megabytes: int


def measure(command: Sequence[str | Path], folder: Path, env: Mapping[str, str] | None = None) -> Measured:
    """Run a linter, which has worked if it exits with 0 or 1 and prints JSON."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, env={**os.environ, **(env or {})}, stdout=output, stderr=errors)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        printed = output.read()
        if child.returncode not in (0, 1) or not printed.startswith(("{", "[")):
            raise BenchError(f"exit {child.returncode}: {(errors.read() or printed or NO_OUTPUT)[:600].strip()}")
    return Measured(printed, seconds, usage.ru_maxrss // RSS_UNITS_PER_MEGABYTE)
