"""What every exercise gives: a verdict on an answer, which may name a mistake."""

import html
import re
import reprlib
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal

from IPython.display import display

from minimax_lessons.drawing.picture import Picture

Status = Literal["passed", "wrong", "not attempted"]
HEADINGS = {
    "passed": ("✓ Passed", "#1f9d46"),
    "wrong": ("✗ Not right yet", "#e5484d"),
    "not attempted": ("○ Not attempted", "#8b949e"),
}


@dataclass(frozen=True)
class Mistake:
    """A known way to go wrong. The id is stable, since it is written into grades."""

    id: str
    name: str  # a short clause, such as "MAX and MIN are swapped"
    hint: str  # where to look or what to ask, never the code
    fits: Callable[[Any], Any] | None = field(default=None, compare=False)  # a test on the evidence

    def when(self, fits: Callable[[Any], Any], name: str = "") -> "Mistake":
        """The same mistake with another test, and perhaps with a more exact name."""
        return replace(self, fits=fits, name=name or self.name)


@dataclass(frozen=True)
class Location:
    """The student's function in which a fault was found."""

    function: str
    evidence: str  # a sentence that the student can check
    picture: Picture | None  # of its input, if that is not the input of the whole answer
    source: str

    def _repr_html_(self) -> str:
        picture = self.picture._repr_html_() if self.picture else ""
        source = f'<pre style="margin:6px 0;overflow-x:auto">{html.escape(self.source)}</pre>'
        return f"<b>Where:</b> {marked_up(self.evidence)}{picture}{source}"


@dataclass(frozen=True)
class Verdict:
    """The result of a check. `status`, `mistake`, `function` and `message` are public."""

    status: Status
    summary: str
    likely: Mistake | None = None
    hint: str = ""  # for when no mistake can be named
    yours: str = ""
    expected: str = ""
    picture: Picture | None = None
    borrowed: bool = False  # the answer leaves the work to one of the package's searches
    timed_out: bool = False  # a call was stopped that might have ended: the answer may only be slow
    location: Location | None = None
    share: float = 0  # of a question's parts that are right, if not all are
    score: float | None = None  # by which a class is ranked, where the exercise gives one

    @property
    def function(self) -> str | None:
        return self.location.function if self.location else None

    @property
    def mistake(self) -> str | None:
        return self.likely.id if self.likely else None

    @property
    def heading(self) -> str:
        return HEADINGS[self.status][0]

    @property
    def message(self) -> str:
        lines = [f"{title}: {text}" for title, text in self._comparison() + self._advice()]
        where = [f"Where: {self.location.evidence}"] if self.location else []
        return "\n".join([self.summary, *lines, *where])

    def _comparison(self) -> list[tuple[str, str]]:
        rows = ("Yours", self.yours), ("Expected", self.expected)
        return [(title, text) for title, text in rows if text]

    def _advice(self) -> list[tuple[str, str]]:
        if self.likely:
            return [("Likely mistake", f"{self.likely.name}."), ("Hint", self.likely.hint)]
        return [("Hint", self.hint)] if self.hint else []

    def _repr_html_(self) -> str:
        heading, colour = HEADINGS[self.status]
        box = "border:1px solid #8b949e;border-radius:6px;padding:4px 12px;overflow-wrap:anywhere"
        beside = "".join(
            f'<div style="{box}"><b>{title}</b><br>{marked_up(text)}</div>'
            for title, text in self._comparison()
        )
        parts = [
            f"<b>{heading}.</b> {marked_up(self.summary)}",
            self.picture._repr_html_() if self.picture else "",
            beside and f'<div style="display:flex;flex-wrap:wrap;gap:10px">{beside}</div>',
            *(f"<b>{title}:</b> {marked_up(text)}" for title, text in self._advice()),
            self.location._repr_html_() if self.location else "",
        ]
        body = "".join(f'<div style="margin:6px 0">{part}</div>' for part in parts if part)
        return f'<div style="border-left:5px solid {colour};padding:1px 12px">{body}</div>'

    def __repr__(self) -> str:
        return f"{self.heading}. {self.message}"


@dataclass
class Exercise:
    """What a Question and a Coding exercise share."""

    id: str
    variable: str  # the name that the answer cell defines
    _: KW_ONLY
    since: str = "1.0"  # the release that added it to its lesson
    # What students get of a private exercise. The course's exercises have these in their lessons.
    task: str = ""  # Markdown
    setup: str = ""  # code above the answer
    starter: str = ""  # the answer cell

    def diagnose(self, answer: Any) -> Verdict:
        raise NotImplementedError


class WrongAnswer(AssertionError):
    """Raised by a check, so that a test run fails on exactly the wrong answers."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a stack trace, which would only distract."""
        return [
            "Not right yet. Read the feedback above, change your answer, and run both cells again."
            "\nA wrong answer stops a run of many cells. To go on without this exercise, click the"
            "\nnext cell and choose Run > Run Selected Cell and All Below."
        ]


def show(verdict: Verdict) -> None:
    """Display a verdict. It raises only if the answer is wrong."""
    display(verdict)
    if verdict.status == "wrong":
        raise WrongAnswer(verdict.message)


def marked_up(text: str) -> str:
    """Text as HTML, with `this` as code."""
    return re.sub("`([^`]+)`", r"<code>\1</code>", html.escape(text)).replace("\n", "<br>")


class InOrder(reprlib.Repr):
    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        """As the student wrote it. reprlib would sort the keys."""
        keys = [*x][: self.maxdict if level > 0 else 0]
        items = [f"{self.repr1(key, level - 1)}: {self.repr1(x[key], level - 1)}" for key in keys]
        return "{" + ", ".join(items + ["..."] * (len(x) > len(keys))) + "}"


def brief(value: object) -> str:
    """A repr that is short, whatever the value."""
    short = InOrder()
    short.maxstring = short.maxother = 80
    short.maxlist = short.maxtuple = short.maxdict = short.maxset = 14
    return short.repr(value)
