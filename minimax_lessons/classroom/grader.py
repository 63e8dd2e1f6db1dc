"""Grading a class: share the notebooks out, keep each result as it arrives, and report."""

import hashlib
import json
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tqdm import tqdm

from minimax_lessons.classroom.answers import Program, programs_for, read_cells, recognise
from minimax_lessons.classroom.gradebook import Entry, Gradebook
from minimax_lessons.classroom.marks import Mark
from minimax_lessons.classroom.reports import write_reports
from minimax_lessons.classroom.runner import Limits, fingerprint, mark_all
from minimax_lessons.classroom.sandbox import has_bubblewrap
from minimax_lessons.classroom.submissions import Submission, find_submissions
from minimax_lessons.game import GameError

Submit = Callable[[list[Program]], Future[list[Mark]]]
UNCONFINED = (
    "Warning: bubblewrap is not installed or cannot run{where}, so students' code can reach the "
    "network and read or change your files. See docs/grading.md."
)


def grade(
    source: Path,
    out: Path,
    *,
    limits: Limits = Limits(),  # noqa: B008
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Gradebook:
    """Grade everything in `source`, and write the grades and feedback to `out`."""
    submissions = find_submissions(source).submissions
    if out.resolve().is_relative_to(source.resolve()):
        raise GameError("--out lies inside the submissions, which must not change. Choose another.")
    book = Gradebook(out)
    private = [str(source.resolve()), str(out.resolve())]
    workers = _cluster(scheduler, limits, private) if scheduler else _threads(jobs, limits, private)
    running: dict[Future[list[Mark]], str] = {}

    def collect() -> None:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            book.store(running.pop(future), future.result())
            progress.update()

    with workers as (submit, width), tqdm(total=len(submissions), unit="file") as progress:
        for submission in submissions:
            entry, programs = _read(submission, limits)
            book.entries.append(entry)
            if not programs or entry.key in running.values() or book.has(entry.key):
                progress.update()
                continue
            while len(running) >= width:  # only a few notebooks are ever in memory
                collect()
            running[submit(programs)] = entry.key
        while running:
            collect()
    book.settle_duplicates()
    write_reports(book)
    return book


def _read(submission: Submission, limits: Limits) -> tuple[Entry, list[Program]]:
    entry = Entry(submission.student, submission.file.encode(errors="replace").decode())
    try:
        content = submission.read()
        cells = read_cells(content)
    except GameError as error:
        entry.problem, entry.reason = "unreadable", str(error)
        return entry, []
    entry.lesson = recognise(cells)
    if entry.lesson is None:
        entry.problem, entry.reason = "unknown", "It is a notebook, but not one of the lessons."
        return entry, []
    programs = [
        program
        for exercise in entry.lesson.exercises
        for program in programs_for(exercise, entry.lesson, cells)
    ]
    if programs:
        entry.key = hashlib.sha256(
            json.dumps([programs, limits, fingerprint()]).encode()
        ).hexdigest()
        entry.digest = hashlib.sha256(content).hexdigest()
    return entry, programs


@contextmanager
def _threads(jobs: int | None, limits: Limits, private: list[str]) -> Iterator[tuple[Submit, int]]:
    """A way to hand out notebooks, and how many may be out at once. Each thread minds a process."""
    if not has_bubblewrap():
        print(UNCONFINED.format(where=""), file=sys.stderr)
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    stop = threading.Event()
    with ThreadPoolExecutor(jobs or cores) as pool:
        try:
            work = partial(mark_all, limits=limits, private=private, stop=stop)
            yield partial(pool.submit, work), jobs or cores
        finally:
            stop.set()


@contextmanager
def _cluster(address: str, limits: Limits, private: list[str]) -> Iterator[tuple[Submit, int]]:
    """As `_threads`, on a Dask cluster. Answers and marks travel as data, so no disk is shared."""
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
            alike = {("", False)}
        if {code for code, _ in alike} != {fingerprint()}:
            raise GameError("Every worker needs this same version of minimax_lessons installed.")
        if not all(confined for _, confined in alike):
            print(UNCONFINED.format(where=" on some workers"), file=sys.stderr)
        work = partial(mark_all, limits=limits, private=private)
        yield partial(client.get_executor(pure=False, retries=2).submit, work), 2 * threads


def _describe_worker() -> tuple[str, bool]:
    return fingerprint(), has_bubblewrap()
