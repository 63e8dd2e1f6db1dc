"""Reading and writing a user's files, with errors that say what went wrong."""

import os
from math import inf
from pathlib import Path

from minimax_lessons.game import GameError

FilePath = str | os.PathLike[str]

ENCODINGS = ["utf_8", "utf_16", "cp1252", "utf_16_le", "utf_16_be"]  # in order of preference


def read_text(path: FilePath, limit: int, encoding: str | None = None) -> str:
    """The text of a file of at most `limit` bytes, in `encoding` or else one of `ENCODINGS`."""
    name = Path(path).name
    try:
        with Path(path).open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > limit:
        raise GameError(f"{name} is larger than the limit of {limit:,} bytes.")
    if encoding is not None:
        try:
            return content.decode(encoding)
        except (LookupError, TypeError, UnicodeError) as error:
            raise GameError(f"Cannot read {name} with encoding={encoding!r}: {error}.") from None

    from charset_normalizer import from_bytes

    # The library ranks readings by how much they look like prose. A tree is mostly ASCII symbols.
    found = from_bytes(content, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    readings = [reading for reading in found if "\0" not in str(reading)]
    if not readings:
        raise GameError(
            f"{name} is not plain text in UTF-8, UTF-16 or Windows-1252. Save it as .txt in UTF-8, "
            "or name its encoding with encoding=."
        )
    readings.sort(key=lambda reading: ENCODINGS.index(reading.encoding))
    return max(map(str, readings), key=lambda text: len(text.encode("ascii", "ignore")))


def file_kind(path: FilePath, *kinds: str) -> str:
    """Which of `kinds` a file's name asks for."""
    kind = Path(path).suffix.lower().lstrip(".")
    if kind not in kinds:
        endings = ", ".join(f".{kind}" for kind in kinds)
        raise GameError(f"Cannot tell what to write in {path}. End its name with one of {endings}.")
    return kind


def write_file(path: FilePath, content: bytes) -> None:
    try:
        Path(path).write_bytes(content)
    except OSError as error:
        raise GameError(f"Cannot write {path}: {error.strerror}.") from None


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GameError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    return folder
