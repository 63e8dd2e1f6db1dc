"""The result of grading an exercise or a notebook, as plain data that can be stored and sent."""

from dataclasses import dataclass, field

from minimax_lessons.checking.verdict import Mistake

MAX_OUTPUT = 20_000_000  # characters that one statement may print
MARK_TYPE = "application/vnd.minimax-lessons.mark+json"  # how a Mark leaves the kernel

# Why an answer could not be marked. Their ids go in the `mistake` column, like any other.
TROUBLES = {
    mistake.id: mistake
    for mistake in [
        Mistake("timeout", "the code did not finish in time", "Look for a loop that never ends."),
        Mistake("crash", "the code stopped Python itself", "Remove any call such as `exit()`."),
        Mistake("input", "the code waits for `input()`", "Remove it. Nobody types during grading."),
        Mistake(
            "out-of-memory",
            "the code used too much memory",
            "Look for a list that grows without end.",
        ),
        Mistake("output-flood", "the code printed too much", "Look for a `print` inside a loop."),
        Mistake("syntax-error", "the cell is not valid Python", "Run it, and read the error."),
        Mistake("exception", "the cell raised an error", "Restart the kernel and run all cells."),
        Mistake("undefined", "the answer is not defined", "Keep the name that the cell came with."),
        Mistake(
            "not-run", "the grader could not run the notebook", "Ask for it to be graded again."
        ),
        Mistake(
            "package-search",
            "the answer calls the package's own search",
            "The exercise is to write the search yourself.",
        ),
    ]
}


@dataclass
class Mark:
    """`status` is "passed", "wrong", "not attempted", "error" or "flagged"."""

    exercise: str
    status: str
    summary: str
    mistake: str = ""
    mistake_name: str = ""
    hint: str = ""
    yours: str = ""
    expected: str = ""
    svg: str = ""
    description: str = ""  # of the picture
    where: str = ""  # the evidence for the function at fault
    where_svg: str = ""
    where_source: str = ""
    code: str = ""  # the cells that define the answer
    share: float = 0  # of a question's parts that are right, if not all are
    score: float | None = None  # by which the class is ranked

    @property
    def points(self) -> int:
        return int(self.status == "passed")

    @property
    def was_attempted(self) -> bool:
        return self.status != "not attempted" or self.share > 0


@dataclass
class Result:
    """What the run of one notebook found."""

    marks: list[Mark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # such as the statements that were passed over
    code: list[tuple[int, str]] = field(default_factory=list)  # the student's own cells, numbered
    final: bool = True  # False if the clock or the machine may have cost a mark


def trouble(exercise: str, cause: str, summary: str, status: str = "error") -> Mark:
    mistake = TROUBLES[cause]
    return Mark(exercise, status, summary[:2000], mistake.id, mistake.name, mistake.hint)


def cause_of(error: str) -> str | None:
    """The trouble that an error's name or text points to, if any."""
    signs = {
        "StdinNotImplementedError": "input",
        "MemoryError": "out-of-memory",
        "OutputFlood": "output-flood",
    }
    return next((cause for sign, cause in signs.items() if sign in error), None)
