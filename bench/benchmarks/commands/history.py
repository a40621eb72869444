"""Replay the last commits that touch a project's models, each checked with `--base` on its parent.

Projects of one repository are replayed together, and a commit is checked in those whose models it touches. A finding in
a file that the commit left alone is marked `indirect`: read the commit to see whether it caused it.
"""

import argparse

from .. import options
from ..costlint import Costlint, describe
from ..processes import BenchError
from ..projects import chosen_rows
from ..tables import Row, print_table
from ..trees import changed_paths, check_out, clone_of, git_fields, move_to


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("--commits", type=int, default=50, help="how many of each repository")


def models_of(project: Row) -> str:
    return f"{project['folder']}/models/".removeprefix("./")


def replay(repo: str, projects: list[Row], args: argparse.Namespace) -> tuple[int, int, int]:
    """Return how many commits were checked, were stopped, and could not be checked."""
    clone = clone_of(args.clones, repo)
    log = ["log", "-z", "--first-parent", "--min-parents=1", "--format=%H", f"-{args.commits}", projects[0]["commit"]]
    commits = git_fields(clone, *log, "--", *map(models_of, projects))
    root = (args.work or options.CACHE / "history") / repo.replace("/", "+")
    stopped = failed = 0
    for commit in commits:
        move_to(clone, commit, check_out(clone, commit, root))
        changed = changed_paths(root, f"{commit}^", commit)
        folders = [one["folder"] for one in projects if any(path.startswith(models_of(one)) for path in changed)]
        try:
            report = Costlint(args.costlint).check(root, projects[0]["adapter"], "--base", f"{commit}^", *folders)
        except BenchError as failure:
            failed += 1
            print(f"{repo} {commit[:12]} FAILED {failure}", flush=True)
            continue
        is_stopped = any(finding["severity"] != "info" for finding in report.findings)
        stopped += is_stopped
        print(f"{repo} {commit[:12]} {'stopped' if is_stopped else 'passed'} in {report.seconds:.1f} s", flush=True)
        for finding in report.findings:
            print("   ", "direct" if finding["path"] in changed else "indirect", describe(finding), flush=True)
    return len(commits), stopped, failed


def run(args: argparse.Namespace) -> bool:
    by_repo: dict[str, list[Row]] = {}
    for project in chosen_rows(args.names):
        by_repo.setdefault(project["repo"], []).append(project)
    results = {repo: replay(repo, projects, args) for repo, projects in by_repo.items()}
    print_table(["repository", "commits", "stopped", "failed"], [[repo, *counts] for repo, counts in results.items()])
    return not any(failed for _, _, failed in results.values())
