"""Time the language server: its start, keystrokes in models, edits to the most called macro, and its heap."""

import argparse
import random
import re
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import unquote, urlparse

from .. import options
from ..costlint import Costlint
from ..editor import Editor
from ..processes import BenchError
from ..projects import Project, for_each_project
from ..tables import print_table

MACRO_EDITS = 10
CALL = re.compile(r"\{\{-?\s*(\w+)\s*\(")
TYPED = "a note on this model "


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("--edits", type=int, default=2000, help="how many keys are typed")
    parser.add_argument("--open", type=int, default=5, help="how many callers of the macro are open")
    parser.add_argument("--macro", help="the macro to edit, in place of the most called")
    parser.add_argument("--seed", type=int, default=1, help="chooses those, and the lines that are typed in")


def most_called_macro(editor: Editor, models: list[Path], wanted: str | None) -> tuple[str, Path, list[Path]]:
    """Return its name, its file and the models that call it."""
    calls = {model: set(CALL.findall(model.read_text())) - {"ref", "source", "config"} for model in models}
    for name, _ in Counter(name for names in calls.values() for name in sorted(names)).most_common():
        if wanted not in (None, name):
            continue
        callers = [model for model in models if name in calls[model]]
        text = callers[0].read_text()
        lines = text[: next(call.start(1) for call in CALL.finditer(text) if call[1] == name)].split("\n")
        editor.open(callers[0])
        position = {"line": len(lines) - 1, "character": len(lines[-1])}
        found = editor.ask(
            "textDocument/definition", {"textDocument": {"uri": callers[0].as_uri()}, "position": position}
        )
        if found:
            return name, Path(unquote(urlparse(found[0]["uri"]).path)), callers
    raise BenchError(f"no model calls {wanted or 'a macro'} of the project")


def live_megabytes(editor: Editor) -> float:
    """The histogram is taken after a full collection."""
    histogram = subprocess.check_output(["jcmd", str(editor.server.pid), "GC.class_histogram"], text=True)
    return int(histogram.split()[-1]) / 2**20


def time_edit(editor: Editor, file: Path, text: str) -> tuple[float, float]:
    """Return the milliseconds until the model rules have answered, and until the graph rules have."""
    start = time.perf_counter()
    editor.edit(file, text)
    first = editor.await_diagnostics(file)
    return (first - start) * 1000, (editor.await_idle() - start) * 1000


def keystrokes(models: list[Path], count: int, chance: random.Random) -> list[tuple[Path, str]]:
    """Type comments, a key at a time, after random lines of SQL. Each key changes the SQL and keeps it valid."""
    edits: list[tuple[Path, str]] = []
    while len(edits) < count:
        model = chance.choice(models)
        text = model.read_text()
        ends = [end.start() for end in re.finditer("\n", text)] + [len(text)]
        at = chance.choice([end for end in ends if text.count("{", 0, end) == text.count("}", 0, end)])
        edits += [(model, f"{text[:at]} /* {TYPED[:keys]}*/{text[at:]}") for keys in range(1, len(TYPED))]
    return edits[:count]


def run(args: argparse.Namespace) -> bool:
    costlint = Costlint(args.costlint).built()

    def measure(project: Project) -> None:
        folder = project.lay_out(args.work)
        command: list[str | Path] = [costlint.program, "lsp", "--adapter", project.adapter]
        chance = random.Random(args.seed)
        with closing(Editor(command, folder)) as editor:
            macro, macro_file, callers = most_called_macro(editor, sorted(folder.glob("models/**/*.sql")), args.macro)
        models = chance.sample(callers, min(args.open, len(callers)))

        start = time.perf_counter()
        with closing(Editor(command, folder)) as editor:
            editor.open(models[0])
            first, whole = editor.await_diagnostics(models[0]) - start, editor.await_idle() - start
            for file in (*models[1:], macro_file):
                editor.open(file)
            editor.await_idle()

            keys = keystrokes(models, args.edits, chance)
            tenth = len(keys) // 10
            typing = [time_edit(editor, *key) for key in keys[:tenth]]
            early_heap = live_megabytes(editor)
            typing += [time_edit(editor, *key) for key in keys[tenth:]]
            late_heap = live_megabytes(editor)

            opening = re.compile(rf"macro\s+{macro}\s*\(.*?%}}", re.DOTALL)
            texts = [opening.sub(rf"\g<0>/* {at} */", macro_file.read_text(), 1) for at in range(MACRO_EDITS)]
            changing = [time_edit(editor, macro_file, text) for text in texts]

        def row(name: str, laps: list[tuple[float, float]], summary: Callable[[list[float]], float]) -> list[str]:
            return [name, *(f"{summary(list(times)):.0f}" for times in zip(*laps, strict=True))]

        print_table(
            [f"{project.name}, in ms", "model rules", "graph rules"],
            [
                row("first diagnostics", [(first * 1000, whole * 1000)], max),
                row("a key, median", typing, median),
                row("a key, 95th percentile", typing, lambda times: quantiles(times, n=20)[-1]),
                row(f"`{macro}` ({len(callers)} callers), median", changing, median),
                row(f"`{macro}`, slowest", changing, max),
            ],
        )
        print(f"live heap: {early_heap:.1f} MB after {tenth} keys, {late_heap:.1f} MB after {len(keys)}\n")

    return for_each_project(args, measure)[1]
