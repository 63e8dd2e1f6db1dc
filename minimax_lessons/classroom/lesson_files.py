"""The lessons that ship with the package, and handing them to a student."""

import shutil
import subprocess
import sys
from pathlib import Path

from minimax_lessons.game import GameError

PACKAGE = Path(__file__).parents[1]


def lessons_folder() -> Path:
    """A wheel holds the notebooks inside the package, and a checkout holds them beside it."""
    inside = PACKAGE / "notebooks"
    return inside if inside.is_dir() else PACKAGE.parent / "notebooks"


def copy_lessons(folder: Path, *, solutions: bool = False) -> tuple[int, int]:
    """Copy whichever notebooks are missing. Returns how many were copied, and how many kept."""
    source = lessons_folder()
    notebooks = [*source.glob("*.ipynb"), *(source.glob("solutions/*.ipynb") if solutions else [])]
    copied = 0
    try:
        for notebook in notebooks:
            target = folder / notebook.relative_to(source)
            if not target.exists():
                _copy_whole(notebook, target)
                copied += 1
    except OSError as error:
        raise GameError(f"Cannot put the lessons in {folder}: {error.strerror}.") from None
    return copied, len(notebooks) - copied


def _copy_whole(notebook: Path, target: Path) -> None:
    """A copy gets its name only when it is complete, since a later run keeps what it finds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    unfinished = target.with_name(f".{target.name}.part")
    try:
        shutil.copyfile(notebook, unfinished)
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


def open_in_jupyterlab(folder: Path, options: list[str]) -> int:
    """Run JupyterLab on lesson 00 until the student stops it, and return its exit status."""
    command = [sys.executable, "-m", "jupyterlab", "00_start_here.ipynb", *options]
    with subprocess.Popen(command, cwd=folder) as server:
        while True:
            try:
                return server.wait()
            except KeyboardInterrupt:  # JupyterLab gets the Ctrl+C too, and asks before it stops
                continue
