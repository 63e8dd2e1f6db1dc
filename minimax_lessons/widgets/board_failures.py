"""Keeping what a student's player prints, and saying where it failed."""

import io
import os
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from IPython.core.getipython import get_ipython

from minimax_lessons.browser import STOPPED

MAX_PRINTED = 2_000  # characters
LIBRARIES = (
    f"{Path(__file__).parents[1]}{os.sep}",
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    "<frozen",
)


class Printed(io.TextIOBase):
    """The end of what was printed. An endless loop that prints cannot fill the memory."""

    text = ""

    def write(self, text: str) -> int:
        self.text += text
        if len(self.text) > MAX_PRINTED:
            self.text = "…" + self.text[-MAX_PRINTED:]
        return len(text)


@contextmanager
def contained(printed: Printed) -> Iterator[None]:
    """Keep what is printed, and make IPython's `exit()` raise instead of ending the kernel."""
    shell = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    no_exit = patch.object(shell, "ask_exit", sys.exit, create=True) if shell else nullcontext()
    with redirect_stdout(printed), redirect_stderr(printed), no_exit:  # type: ignore[type-var,unused-ignore]
        yield


def what_happened(culprit: str, error: BaseException) -> str:
    """One or two sentences about an error."""
    if isinstance(error, KeyboardInterrupt):
        return f"{STOPPED}. Play the move yourself, choose another player, or undo."
    if isinstance(error, SystemExit):
        return f"{culprit} called exit. It must return a move instead."
    if type(error) is NotImplementedError:  # a blank exercise, which the player may only be calling
        blank = traceback.extract_tb(error.__traceback__)[-1].name
        return f"“{blank}” is not written yet. Finish it, and run its cell and this one again."
    return f"{culprit} failed with {type(error).__name__}: {error}"


def where(error: BaseException) -> str:
    """The last line of the student's own code that was running, or "" if there was none."""
    frames = traceback.extract_tb((error.__cause__ or error).__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(LIBRARIES)]
    return f"In {own[-1].name}, line {own[-1].lineno}:\n    {own[-1].line}" if own else ""
