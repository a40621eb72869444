"""Write the dbt files of a commit to disk."""

import shutil
import subprocess
from collections.abc import Container
from pathlib import Path

from .options import CACHE
from .processes import BenchError

KEPT = (".sql", ".yml", ".yaml", ".csv", ".md", ".py", ".jinja", ".j2", ".dbtignore")
PLACEHOLDERS = {".csv": b"id\n", ".sql": b"select 1 as id\n"}


def clone_of(pattern: str | None, repo: str) -> Path:
    """Find a clone by a pattern with {owner} and {name}. With none, use the cache, and clone what it lacks."""
    owner, name = repo.split("/")
    clone = Path(pattern.format(owner=owner, name=name)) if pattern else CACHE / "clones" / owner / name
    if not clone.exists():
        if pattern:
            raise BenchError(f"no clone of {repo} at {clone}")
        subprocess.run(["git", "clone", "--bare", f"https://github.com/{repo}.git", clone], check=True)
    return clone


def write_tree(clone: Path, commit: str, to: Path, only: Container[str] | None = None) -> None:
    """Write the commit's dbt files. A very large seed or model that the clone lacks gets a placeholder."""
    git = ["git", "-C", str(clone)]
    listing = subprocess.run([*git, "ls-tree", "-rz", commit], capture_output=True, check=True)
    with subprocess.Popen([*git, "cat-file", "--batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cat:
        assert cat.stdin and cat.stdout
        for entry in listing.stdout.decode().rstrip("\0").split("\0"):
            details, path = entry.split("\t", 1)
            mode, kind, blob = details.split()
            is_link = mode == "120000"
            if kind != "blob" or not (is_link or path.endswith(KEPT)) or (only is not None and path not in only):
                continue
            cat.stdin.write(f"{blob}\n".encode())
            cat.stdin.flush()
            header = cat.stdout.readline().split()
            is_missing = header[1] == b"missing"
            content = (
                PLACEHOLDERS.get(Path(path).suffix, b"") if is_missing else cat.stdout.read(int(header[2]) + 1)[:-1]
            )
            file = to / path
            file.parent.mkdir(parents=True, exist_ok=True)
            if is_link:
                file.symlink_to(content.decode())
            else:
                file.write_bytes(content)


def check_out(clone: Path, commit: str, root: Path) -> Path:
    """Make a git repository whose HEAD and working tree are at the commit, borrowing the clone's objects."""
    if not (root / ".git/index").exists():
        shutil.rmtree(root, ignore_errors=True)
        write_tree(clone, commit, root)
        objects = ["git", "-C", str(clone), "rev-parse", "--path-format=absolute", "--git-path", "objects"]
        subprocess.run(["git", "init", "-qb", "main", root], check=True)
        (root / ".git/objects/info/alternates").write_bytes(subprocess.check_output(objects))
        for command in (["update-ref", "HEAD", commit], ["read-tree", commit]):
            subprocess.run(["git", "-C", root, *command], check=True)
    return root


def git_fields(folder: Path, *arguments: str) -> list[str]:
    """Return the fields of a git command that was given -z."""
    return list(filter(None, subprocess.check_output(["git", "-C", folder, *arguments], text=True).split("\0")))


def changed_paths(folder: Path, before: str, after: str) -> list[str]:
    return git_fields(folder, "diff-tree", "-r", "-z", "--name-only", before, after)


def move_to(clone: Path, commit: str, root: Path) -> None:
    """Bring a repository that `check_out` made to another commit, writing only the files that differ."""
    changed = set(changed_paths(root, "HEAD", commit))
    for path in changed:
        if not (root / path).is_dir():
            (root / path).unlink(missing_ok=True)
    write_tree(clone, commit, root, changed)
    for command in (
        ["update-ref", "HEAD", commit],
        ["read-tree", "--reset", commit],
        ["update-index", "-q", "--refresh"],
    ):
        subprocess.run(["git", "-C", root, *command], check=True)
