"""Running the program that a student has pasted into the playground."""

import io
import linecache
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import NoReturn

from minimax_lessons.browser import STOPPED, alarm
from minimax_lessons.drawing.watch import watch
from minimax_lessons.game import GameError
from minimax_lessons.tracing.call_tree import CallTree

FILE = "<your code>"
MOST_PRINTED = 5000  # characters


@dataclass
class CodeRun:
    calls: CallTree | None = None
    summary: str = ""
    problem: str = ""
    printed: str = ""


class Printed(io.StringIO):
    """Keeps only the start of the output, as an endless loop may print without end."""

    def write(self, text: str) -> int:
        if (room := MOST_PRINTED - self.tell()) > 0:
            super().write(text[:room] + "\n(The rest is left out.)" * (len(text) >= room))
        return len(text)


def run_code(source: str) -> CodeRun:
    """Run a program as a script, and record its recursive calls."""
    linecache.cache[FILE] = len(source), None, source.splitlines(keepends=True), FILE
    try:
        program = compile(source, FILE, "exec")
    except SyntaxError as error:
        return CodeRun(problem=_at_line(error.lineno or 1, f"{type(error).__name__}: {error.msg}"))
    except ValueError as error:  # a null character
        return CodeRun(problem=f"Python cannot read this code: {error}.")
    names = {"__name__": "__main__", "input": _no_input, "exit": sys.exit, "quit": sys.exit}
    try:
        with redirect_stdout(printed := Printed()), redirect_stderr(printed), alarm():
            calls = watch(exec, program, names)
    except GameError as error:  # a TypeError came before the first call
        return CodeRun(problem=_explain(error.__context__ or error), printed=printed.getvalue())
    run = CodeRun(calls, printed=printed.getvalue())
    run.problem = _explain(calls.error) if calls.error else calls.remark
    if calls:
        run.summary = f"Your code made {len(calls):,} recursive call{'s' * (len(calls) > 1)}."
    elif not run.problem:
        run.problem = (
            "Your code made no recursive call. End it with a line that calls your search, "
            "such as print(minimax(board, True))."
        )
    return run


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() cannot be answered here. Call your search on a fixed position")


def _explain(error: BaseException) -> str:
    """The error, at the last of the student's own lines that led to it."""
    if isinstance(error, SystemExit) and not error.code:
        return ""
    what = f"{type(error).__name__}: {str(error)[:300]}".rstrip(": .")
    if isinstance(error, KeyboardInterrupt):
        what = STOPPED.lower()
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return _at_line(lines[-1], what) if lines else f"{what}."


def _at_line(number: int, what: str) -> str:
    return f"At line {number}: {what}.\n    {linecache.getline(FILE, number).strip()}"
