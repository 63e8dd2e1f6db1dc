"""Where notebooks are marked: on this machine's cores, or on a Dask cluster."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from minimax_lessons.classroom.marks import Result
from minimax_lessons.classroom.plan import Plan
from minimax_lessons.classroom.runner import Limits, fingerprint, mark_notebook
from minimax_lessons.classroom.sandbox import why_unconfined
from minimax_lessons.game import GameError

Submit = Callable[[Plan], Future[Result]]


@contextmanager
def threads(jobs: int | None, limits: Limits, private: list[str]) -> Iterator[tuple[Submit, int]]:
    """A way to submit plans, and how many may be out at once. Each thread watches a process."""
    _warn_if_unconfined(why_unconfined())
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    stop = threading.Event()
    with ThreadPoolExecutor(jobs or cores) as pool:
        try:
            work = partial(mark_notebook, limits=limits, private=private, stop=stop)
            yield partial(pool.submit, work), jobs or cores
        finally:
            stop.set()


@contextmanager
def cluster(address: str, limits: Limits, private: list[str]) -> Iterator[tuple[Submit, int]]:
    """As `threads`, on a Dask cluster. Answers and marks travel as data, so no disk is shared."""
    try:
        from distributed import Client
    except ImportError:
        raise GameError(
            '--scheduler needs Dask. In the checkout: pip install ".[cluster]"'
        ) from None
    try:
        client = Client(address, timeout=15)
    except (OSError, ValueError) as error:
        raise GameError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise GameError(f"The scheduler at {address} has no workers yet. Start one first.")
        try:
            alike = set(client.run(_describe_worker).values())
        except ImportError:
            alike = {("", "")}
        if {code for code, _ in alike} != {fingerprint()}:
            raise GameError("Every worker needs this same version of minimax_lessons installed.")
        _warn_if_unconfined(max(reason for _, reason in alike), " on some workers")
        work = partial(mark_notebook, limits=limits, private=private)
        yield partial(client.get_executor(pure=False, retries=2).submit, work), 2 * threads


def _describe_worker() -> tuple[str, str]:
    return fingerprint(), why_unconfined()


def _warn_if_unconfined(reason: str, where: str = "") -> None:
    if reason:
        danger = "students' code can reach the network and read or change your files"
        print(f"Warning:{where} {danger}. {reason}", file=sys.stderr)
