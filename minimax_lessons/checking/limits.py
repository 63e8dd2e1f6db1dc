"""Limits on a call of a student's function, which may raise, recurse for ever or never return."""

import ctypes
import io
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, Self

from minimax_lessons.browser import IN_BROWSER, SLOWDOWN, alarm
from minimax_lessons.tracing.calls import TooManyCalls
from minimax_lessons.tracing.profiling import profiled

PACKAGE = str(Path(__file__).parents[1])
SECONDS = 3  # of processor time, for a call on a small input
TICK = 0.05  # seconds between two looks by the watchdog
IDLE_SHARE = 0.05  # a call that uses less of the processor than this is only waiting
PATIENCE = 5  # a call may wait this many times as long as it may compute


class TooSlow(BaseException):
    """Raised inside a call that has had its time. `except Exception` does not catch it."""


class Idle(TooSlow):
    """Raised inside a call that has waited too long, as in `sleep` or `input`."""


class OutOfCalls(BaseException):
    """Raised inside a function when it reaches its `CallLimit`."""


@dataclass(eq=False)
class Outcome:
    """What one call did: it returned `result`, or it raised `error`."""

    result: Any = None
    error: BaseException | None = None
    printed: int = 0  # characters, if it raised

    @property
    def own_frame(self) -> traceback.FrameSummary | None:
        """The place in the student's code where the error arose."""
        frames = traceback.extract_tb(self.error.__traceback__ if self.error else None)
        theirs = [
            frame
            for frame in frames
            if not frame.filename.startswith((PACKAGE, str(Path(traceback.__file__).parent)))
            and "site-packages" not in frame.filename
        ]
        return theirs[-1] if theirs else None


class Discard(io.TextIOBase):
    """Keeps nothing of what an answer prints, since a check may call it thousands of times."""

    printed = 0

    def write(self, text: str) -> int:
        self.printed += len(text)
        return len(text)


@dataclass
class Allowance:
    """How long one call may go on. Time in which the process is paused does not count."""

    deadline: float  # in processor time
    idle_ticks: float  # how many more ticks it may spend waiting


class TimeLimit:
    """Makes calls under a time limit. Use it in a `with` block.

    A watchdog thread raises TooSlow in the calling thread. Signals would not do: they are
    missing on Windows, and a kernel may run cells outside its main thread. The limit counts
    the processor's time, so that a busy machine fails no one. Waiting is counted in the
    watchdog's own ticks, which stop while the process is paused. The browser has no threads,
    so there an alarm stops the call.
    """

    def __enter__(self) -> Self:
        self._thread = ctypes.c_ulong(threading.get_ident())
        self._limit: Allowance | None = None
        self.last_call = inf  # in processor time. A call that begins later is TooSlow at once
        self._lock, self._done = threading.Lock(), threading.Event()
        if not IN_BROWSER:
            threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()

    def call(self, function: Callable[..., Any], *args: Any, seconds: float = SECONDS) -> Outcome:
        if time.process_time() > self.last_call:
            return Outcome(error=TooSlow())
        output = Discard()
        try:
            with redirect_stdout(output), redirect_stderr(output):
                try:
                    self._limit = Allowance(
                        time.process_time() + seconds, PATIENCE * seconds / TICK
                    )
                    with alarm(SLOWDOWN * seconds, TooSlow):
                        return Outcome(function(*args))
                finally:
                    with self._lock:
                        self._limit = None
                    _receive_late_exception()
        except (Exception, SystemExit, TooSlow, TooManyCalls) as error:
            return Outcome(error=error, printed=output.printed)

    def _watch(self) -> None:
        now = time.process_time()
        while not self._done.wait(TICK):
            before, now = now, time.process_time()
            with self._lock:
                if limit := self._limit:
                    limit.idle_ticks -= now - before < IDLE_SHARE * TICK
                    if now > limit.deadline or limit.idle_ticks < 0:
                        stop = ctypes.py_object(Idle if limit.idle_ticks < 0 else TooSlow)
                        ctypes.pythonapi.PyThreadState_SetAsyncExc(self._thread, stop)


class CallLimit:
    """Runs a function only until it has made so many calls, which no machine's speed changes."""

    def __init__(self, function: Callable[..., Any], calls: int) -> None:
        self.function, self.calls_left = function, calls
        self.ran: set[CodeType] = set()

    def __call__(self, *args: Any) -> Any:
        with suppress(OutOfCalls):
            return profiled(self._count, self.function, *args)

    @property
    def was_reached(self) -> bool:
        return self.calls_left < 0

    def _count(self, frame: FrameType, event: str, _: object) -> None:
        if event in ("call", "c_call") and frame.f_code is not profiled.__code__:
            self.ran.add(frame.f_code)
            self.calls_left -= 1
            if self.was_reached:
                raise OutOfCalls


def _receive_late_exception() -> None:
    """Entering any function delivers a TooSlow that is still on its way.

    Withdrawing it would not do: on Python 3.11 that makes the next profiled call hang.
    """
