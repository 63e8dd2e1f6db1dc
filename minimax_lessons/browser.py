"""What differs in the browser edition, where Python has no threads and no Graphviz library.

The module `minimax_site` exists only there. classroom/templates/kernel.mjs provides it.
"""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

IN_BROWSER = sys.platform == "emscripten"
SLOWDOWN = 3 if IN_BROWSER else 1  # time limits are longer there, as Python is slower
PATIENCE = 15  # seconds that a widget lets a student's code run there, as Interrupt does not work
MAX_DEPTH = 400  # calls. Chromium held 600 calls through `functools.cache`, and not 800
WAY_OUT = (
    f"It is stopped after {PATIENCE} seconds."
    if IN_BROWSER
    else "To stop it, press ■ in the toolbar, or choose Kernel > Interrupt Kernel."
)
STOPPED = f"Stopped after {PATIENCE} seconds" if IN_BROWSER else "Interrupted"


def graphviz_svg(dot: str) -> str:
    return str(import_module("minimax_site").svg(dot))


@contextmanager
def alarm(
    seconds: float = PATIENCE, error: type[BaseException] = KeyboardInterrupt
) -> Iterator[None]:
    """In the browser, raise `error` in the block once it has run for `seconds`."""
    if not IN_BROWSER:
        yield
        return

    def ring(*_: object) -> None:
        raise error

    site = import_module("minimax_site")
    earlier = signal.signal(signal.SIGALRM, ring)
    outer_seconds = site.alarm(seconds)
    try:
        yield
    finally:
        site.alarm(outer_seconds)
        signal.signal(signal.SIGALRM, earlier)


@contextmanager
def shallow_stack() -> Iterator[None]:
    """In the browser, allow only MAX_DEPTH more calls in the block.

    Recursion through C code, such as `functools.cache`, fills the browser's own stack before
    Python's usual limit is reached, and that ends the kernel.
    """
    limit = sys.getrecursionlimit()
    if IN_BROWSER:
        sys.setrecursionlimit(limit - max(_calls_left() - MAX_DEPTH, 0))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def _calls_left() -> int:
    try:
        return 1 + _calls_left()
    except RecursionError:
        return 0
