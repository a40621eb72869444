"""Read and print tables."""

import csv
from collections.abc import Sequence
from pathlib import Path

Row = dict[str, str]


def read_tsv(file: Path) -> list[Row]:
    return list(csv.DictReader(file.read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    cells = [[str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for name, *values in cells:
        print(name.ljust(widths[0]), *map(str.rjust, values, widths[1:]), sep="  ")
    print()


def share(part: int, whole: int) -> str:
    return f"{part / whole:.2%}" if whole else "-"
