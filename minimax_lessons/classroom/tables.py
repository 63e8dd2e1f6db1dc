"""CSV files, read as spreadsheets save them and written so that spreadsheets read them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from minimax_lessons.formats.files import read_text, write_file
from minimax_lessons.game import GameError

MAX_BYTES = 20_000_000
Row = list[str]


class Table(NamedTuple):
    headings: Row
    rows: dict[int, Row]  # by their number in a spreadsheet. None is empty or short
    delimiter: str

    def column(self, heading: str) -> int | None:
        found = [i for i, each in enumerate(self.headings) if plain(each) == plain(heading)]
        if len(found) > 1:
            raise GameError(f"{len(found)} columns are headed {heading!r}. Keep one of them.")
        return found[0] if found else None


def read_table(path: Path, is_heading: Callable[[Row, Row], bool], expected: str) -> Table:
    """`is_heading(row, next_row)` finds the headings, and with them the delimiter."""
    try:
        text = read_text(path, MAX_BYTES)
    except GameError as error:
        raise GameError(str(error).partition(" Save it")[0] + " It must be a CSV file.") from None
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        try:
            rows = [(number, row) for number, row in enumerate(reader, 1) if "".join(row).strip()]
        except csv.Error as error:
            raise GameError(
                f"Cannot read line {reader.line_num} of {path.name}: {error}."
            ) from None
        for at, (_, row) in enumerate(rows[:20]):
            if is_heading(row, rows[at + 1][1] if at + 1 < len(rows) else []):
                below = {n: each + [""] * (len(row) - len(each)) for n, each in rows[at + 1 :]}
                _require_no_extra_cells(path, len(row), below)
                return Table(row, below, delimiter)
    raise GameError(f"{path.name} has no row of headings that can be read. {expected}")


def _require_no_extra_cells(path: Path, width: int, rows: dict[int, Row]) -> None:
    for number, row in rows.items():
        if "".join(row[width:]).strip():
            raise GameError(
                f"Row {number} of {path.name} has more cells than there are headings. "
                "Put text that holds a comma in double quotes."
            )


def write_table(path: Path, rows: Iterable[Iterable[object]], delimiter: str = ",") -> None:
    """The byte order mark tells Excel that the file is UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    write_file(path, text.getvalue().encode("utf-8-sig", "replace"))


def as_text(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[-=+@]|[\t\r]", cell) else cell


def plain(cell: str) -> str:
    """A cell without the differences that people do not see or do not mean."""
    return " ".join(unicodedata.normalize("NFKC", cell).lstrip("'\ufeff").split()).casefold()


def amount(points: float) -> str:
    """Points to at most two decimal places: 30, 7.5 or 3.33."""
    return f"{points:.2f}".rstrip("0").rstrip(".")
