"""Running one notebook's plan under nbval, within limits. Dask workers run this too."""

import hashlib
import json
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Generator
from contextlib import closing
from functools import cache
from pathlib import Path
from queue import Empty, Queue
from typing import IO, Any, NamedTuple

import nbformat

from minimax_lessons.classroom import sandbox
from minimax_lessons.classroom.lesson_files import PACKAGE
from minimax_lessons.classroom.marks import Mark, Result
from minimax_lessons.classroom.plan import Plan, Step
from minimax_lessons.classroom.run_log import RunLog

STARTUP_SECONDS, STARTS = 180, 3
SPARE_TIMEOUTS = 5  # a notebook's total time is one timeout for each exercise, and this many more
END = -1  # in place of a step's index
IN_KERNEL = '__import__("minimax_lessons.classroom.in_kernel", fromlist=["*"])'


class Limits(NamedTuple):
    seconds: float = 60  # for each statement, and for each check
    megabytes: int = 1000  # for a notebook's processes together


@cache
def fingerprint() -> str:
    """Changes whenever the package's code does, and so whenever a mark might."""
    files = sorted(PACKAGE.rglob("*.py"), key=Path.as_posix)
    sources = (
        file.read_text(encoding="utf-8")
        for file in files
        if "notebooks" not in file.relative_to(PACKAGE).parts
    )
    return hashlib.sha256("".join(sources).encode()).hexdigest()


def mark_notebook(
    plan: Plan, limits: Limits, private: list[str], stop: threading.Event | None = None
) -> Result:
    """Run a plan. After a step that ends the kernel, start again from the top without it."""
    log, failed_starts = RunLog(plan), 0
    allowed = limits.seconds * (len(plan.answer_cells) + SPARE_TIMEOUTS)
    while not log.is_finished:
        with tempfile.TemporaryDirectory(prefix="grading-", ignore_cleanup_errors=True) as folder:
            scratch = Path(folder).resolve()
            nbformat.write(_as_notebook(log), scratch / "graded.ipynb")
            (scratch / "pytest.ini").touch()
            try:
                allowed -= _run(scratch, log, limits, allowed, private, stop)
            except KernelDidNotStart as error:
                failed_starts += 1
                if failed_starts == STARTS:
                    return log.result(("not-run", f"No kernel would start. {error}"))
        if allowed <= 0:
            break
    return log.result(("timeout", "The notebook's total time ran out before this check."))


class KernelDidNotStart(Exception):
    """The machine is at fault, since none of the student's code has run."""


def _as_notebook(log: RunLog) -> nbformat.NotebookNode:
    """A cell for each step, between one that sets the kernel up and one that marks the end."""
    first, last = Step(0, f"{IN_KERNEL}.prepare({log.plan.private_source!r})"), Step(0, "pass")
    notebook: nbformat.NotebookNode = nbformat.v4.new_notebook()
    for index, step in [(None, first), *log.steps_left().items(), (END, last)]:
        code = step.code
        if step.exercise:
            code = f"{IN_KERNEL}.report({step.exercise!r}, {step.given_as!r})"
        elif "def " in code:  # so that an error gives the line that the student sees
            code = "#\n" * (step.line - 1) + code
        metadata = {"index": index, "exercise": step.exercise, "repeats": step.repeats}
        notebook.cells.append(nbformat.v4.new_code_cell(code, metadata=metadata))
    return notebook


def _run(
    scratch: Path,
    log: RunLog,
    limits: Limits,
    allowed: float,
    private: list[str],
    stop: threading.Event | None,
) -> float:
    """Fill in the log until the steps or the kernel end. Returns the seconds that they took."""
    step, began, deadline = None, 0.0, time.monotonic() + STARTUP_SECONDS
    with closing(_events(scratch, private)) as events:
        for event in events:
            now = time.monotonic()
            if stop and stop.is_set():
                raise KeyboardInterrupt
            if step is not None and now - began > allowed:
                break
            if "start" in event:
                began = now if step is None else began
                step, deadline = event["start"], now + limits.seconds
                if step == END:
                    log.is_finished = True
                    break
            elif "mark" in event and step is not None:
                log.marked(step, Mark(**event["mark"]))
            elif "error" in event and step is not None:
                log.raised(step, *event["error"])
            elif ending := _ending(event, deadline, limits):
                if step is None:
                    raise KernelDidNotStart(f"{ending[1]} {event.get('stderr', '')[-1000:]}")
                log.stopped(step, *ending)
                break
    return time.monotonic() - began


def _ending(event: dict[str, Any], deadline: float, limits: Limits) -> tuple[str, str] | None:
    if "died" in event or "error" in event:
        return "crash", ": ".join(event.get("error", ["Python stopped suddenly."]))
    if event["megabytes"] > limits.megabytes:
        return "out-of-memory", f"It was stopped at the limit of {limits.megabytes:,} MB of memory."
    if time.monotonic() > deadline:
        return "timeout", f"It was stopped at the time limit of {limits.seconds:g} seconds."
    return None


def _events(scratch: Path, private: list[str]) -> Generator[dict[str, Any], None, None]:
    """What nbval_run reports, and in between, ten times a second, the memory in use."""
    command = [sys.executable, "-m", "minimax_lessons.classroom.nbval_run", "graded.ipynb"]
    lines: Queue[bytes] = Queue()
    with (
        tempfile.TemporaryFile() as stderr,
        subprocess.Popen(
            sandbox.confined(command, scratch, private),
            cwd=scratch,
            env=sandbox.environment(scratch),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            start_new_session=True,  # so that Ctrl+C is never mistaken for a student's crash
        ) as process,
    ):
        family = sandbox.Family(process.pid, scratch)
        reader = threading.Thread(target=_pass_on, args=(process.stdout, lines), daemon=True)
        reader.start()
        try:
            while True:
                try:
                    line = lines.get(timeout=0.1)
                except Empty:
                    yield {"megabytes": family.megabytes()}
                    continue
                stderr.seek(0)
                yield (
                    json.loads(line)
                    if line
                    else {"died": True, "stderr": stderr.read(9999).decode(errors="replace")}
                )
        finally:
            family.end()
            reader.join(5)


def _pass_on(pipe: IO[bytes], lines: Queue[bytes]) -> None:
    for line in pipe:
        if line.endswith(b"\n"):
            lines.put(line)
    lines.put(b"")
