"""Run costlint and read its JSON."""

import json
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .processes import measure

Finding = dict[str, Any]
Model = dict[str, Any]


@dataclass(frozen=True)
class Report:
    findings: list[Finding]
    summary: dict[str, Any]
    seconds: float
    megabytes: int


@dataclass(frozen=True)
class Costlint:
    program: Path

    def built(self) -> "Costlint":
        """The launcher builds when the sources have changed, which no timing should include."""
        subprocess.run([self.program, "rules"], stdout=subprocess.DEVNULL, check=True)
        return self

    def check(self, folder: Path, adapter: str, *arguments: str) -> Report:
        run = measure(
            [self.program, "check", "--format", "json", "--no-cache", "--adapter", adapter, *arguments], folder
        )
        report = json.loads(run.output)
        return Report(report["findings"], report["summary"], run.seconds, run.megabytes)

    def render(self, folder: Path, env: Mapping[str, str], *arguments: str) -> dict[str, Model]:
        """Return each model by its path."""
        run = measure([self.program, "render", "--format", "json", *arguments], folder, env)
        return {model["path"]: model for model in json.loads(run.output)["models"]}


def describe(finding: Finding) -> str:
    return "{path}:{line} {severity}[{rule}] {message}".format_map(finding)
