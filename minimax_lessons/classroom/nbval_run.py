"""The process that runs one notebook under nbval, and reports on it a line of JSON at a time.

nbval's own result cannot be used for marks: a skipped cell passes, and after one timeout later
failures are excused. So this plugin clears the skip marks and reads each cell's real outputs.
"""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from typing import Any

import psutil
import pytest

from minimax_lessons.classroom.marks import MARK_TYPE

MAX_FILE_SIZE = 50_000_000
NO_TIMEOUT = 1_000_000  # seconds: the runner keeps the time


class Reporter:
    """Reports "start" as each step begins, and then its "mark" or its "error", if it has one."""

    def __init__(self) -> None:
        self.out = os.fdopen(os.dup(1), "w", encoding="utf-8")
        self.passed: set[str] = set()
        self.lacked_a_name: set[int] = set()

    def send(self, **event: object) -> None:
        print(json.dumps(event), file=self.out, flush=True)

    def pytest_runtest_call(self, item: Any) -> None:
        step = item.cell.metadata
        if step["index"] is None:  # the cell that sets the kernel up
            kernel = item.parent.kernel.km.provisioner.process
            threading.Thread(target=self.notice_death, args=[kernel], daemon=True).start()
        is_needed = step["repeats"] is None or step["repeats"] in self.lacked_a_name
        skip = step["exercise"] in self.passed or not is_needed
        item.options.update(skip=skip, check=False, check_exception=False)
        item.output_timeout = NO_TIMEOUT
        if not skip and step["index"] is not None:
            self.send(start=step["index"])

    def pytest_runtest_teardown(self, item: Any) -> None:
        step = item.cell.metadata
        for output in item.test_outputs or []:
            if output["output_type"] == "error":
                if output["ename"] == "NameError":
                    self.lacked_a_name.add(step["index"])
                return self.send(error=[output["ename"], output["evalue"][:300]])
            if step["exercise"] and (mark := output.get("data", {}).get(MARK_TYPE)):
                if mark["status"] == "passed":
                    self.passed.add(step["exercise"])
                return self.send(mark=mark)
        return None

    def notice_death(self, kernel: Any) -> None:
        """nbval would notice a dead kernel only when its own timeout ran out."""
        while kernel.poll() is None:
            time.sleep(0.1)
        self.send(died=True)


def leave_with_the_grader() -> None:
    """The grader holds our standard input open. If it goes, take everything down."""
    os.read(0, 1)
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()
    os._exit(1)


def main(notebook: str) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_FILE_SIZE, MAX_FILE_SIZE))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        threading.Thread(target=leave_with_the_grader, daemon=True).start()
    # jsonschema would spend over a second on loading this optional checker of web addresses.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    reporter = Reporter()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    options = "-s --tb=no -p nbval.plugin -p no:cacheprovider --nbval-lax --nbval-current-env"
    limits = [
        f"--nbval-cell-timeout={NO_TIMEOUT}",
        "--assert=plain",
        "--noconftest",
        "-c",
        "pytest.ini",
    ]
    pytest.main([notebook, *options.split(), *limits], plugins=[reporter])


if __name__ == "__main__":
    main(sys.argv[1])
