"""The corpus: public dbt projects at pinned commits, with their packages where `dbt deps` would leave them."""

import argparse
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from .options import BENCH, CACHE
from .processes import BenchError
from .tables import Row, read_tsv
from .trees import clone_of, write_tree

INSTALL_PATH = re.compile(r"^packages-install-path:.*?([\w./-]+)[^\w\n]*$", re.MULTILINE)
Result = TypeVar("Result")


@dataclass(frozen=True)
class Project:
    row: Row
    clones: str | None

    @property
    def name(self) -> str:
        return self.row["name"]

    @property
    def adapter(self) -> str:
        return self.row["adapter"]

    def lay_out(self, work: Path | None, with_packages: bool = True) -> Path:
        """Return the project's folder, writing it first unless it is there."""
        root = (work or CACHE / ("installed" if with_packages else "fresh")) / self.name
        if not root.exists():
            # Written aside, so that an interrupted run leaves nothing that the next would keep.
            draft = root.with_name(f".{self.name}")
            shutil.rmtree(draft, ignore_errors=True)
            write_tree(clone_of(self.clones, self.row["repo"]), self.row["commit"], draft)
            if with_packages:
                self._install_packages(draft / self.row["folder"])
            draft.rename(root)
        return root / self.row["folder"]

    def _install_packages(self, folder: Path) -> None:
        custom_path = INSTALL_PATH.search((folder / "dbt_project.yml").read_text())
        packages = folder / (custom_path[1] if custom_path else "dbt_packages")
        for package in filter(None, self.row["packages"].split(";")):
            name, repo, commit = re.split("[=@]", package)
            write_tree(clone_of(self.clones, repo), commit, packages / name)


def chosen_rows(names: list[str]) -> list[Row]:
    """Return the named projects of `projects.tsv`, each once, or with no names all."""
    rows = {row["name"]: row for row in read_tsv(BENCH / "projects.tsv")}
    if unknown := [name for name in names if name not in rows]:
        raise BenchError(f"no project {unknown[0]}; choose from {', '.join(rows)}")
    return [rows[name] for name in dict.fromkeys(names or rows)]


def for_each_project(args: argparse.Namespace, work: Callable[[Project], Result]) -> tuple[dict[str, Result], bool]:
    """Return a result for each chosen project, and whether none failed. A failure is shown, and the rest go on."""
    rows = chosen_rows(args.names)
    results = {}
    for row in rows:
        try:
            results[row["name"]] = work(Project(row, args.clones))
        except BenchError as failure:
            print(f"FAILED {row['name']}: {failure}\n", flush=True)
    return results, len(results) == len(rows)
