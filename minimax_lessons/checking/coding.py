"""An exercise that asks for a function, and tries it on many inputs."""

import ast
import inspect
import re
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from math import inf
from pathlib import Path
from types import CodeType
from typing import Any

from minimax_lessons.browser import SLOWDOWN, shallow_stack
from minimax_lessons.checking.equality import same_value
from minimax_lessons.checking.evidence import Case, Evidence, Fault, Run
from minimax_lessons.checking.limits import (
    PACKAGE,
    PATIENCE,
    SECONDS,
    CallLimit,
    Idle,
    TimeLimit,
    TooSlow,
)
from minimax_lessons.checking.mistakes import (
    MISSING_RETURN,
    NEVER_ENDING,
    SHAPE_ERRORS,
    first_that_fits,
)
from minimax_lessons.checking.verdict import Exercise, Location, Mistake, Verdict, brief
from minimax_lessons.drawing.progress import progress_bar
from minimax_lessons.games.wrapper import GameWrapper

SEARCHES = "minimax alphabeta negamax expectimax maxn mcts solve deepening nash"
SEARCH_FILES = {str(Path(PACKAGE, "search", f"{name}.py")) for name in SEARCHES.split()}
NAMING_SECONDS = 20  # of processor time, to look for the name of a mistake
BORROWING_CALLS = 10_000  # how far into an answer to look for one of the package's searches
ERROR_HINT = (
    "Print each value that this line uses, just before the line. Which one is not what you "
    "expected, and where does it come from?"
)


def listed(answer: Callable[..., Any], *args: Any) -> Any:
    """What the answer returns, with a generator made into a list."""
    result = answer(*args)
    return list(result) if isinstance(result, Iterator) else result


@dataclass
class Coding(Exercise):
    """The answer is a function. It passes if it is right on every case."""

    _: KW_ONLY
    cases: Callable[[], Iterable[Case]]  # the smallest first, so that the first failure is small
    reference: Callable[..., Any]
    hint: str  # given when no mistake fits
    mistakes: Sequence[Mistake] = ()  # the first that fits is named
    same: Callable[[Any, Any], bool] = same_value  # compares a result with the reference's
    judge: Callable[[Run], Fault | None] | None = None  # for when comparing is not enough
    call: Callable[..., Any] = listed  # `call(answer, *args)` in place of `answer(*args)`
    remark: Callable[[Evidence], str] | None = None  # what to add about an answer that passes
    locate: Callable[[Evidence, Run], Location | None] | None = None  # given the smallest failure
    forbidden: Sequence[Callable[..., Any]] | None = None  # by default, the package's searches
    examples: Sequence[str] = ()  # of a private exercise: the arguments of calls that students see

    def diagnose(self, answer: Any) -> Verdict:
        if answer is ... or _has_blank_body(answer):
            return self._blank()
        if not callable(answer):
            summary = f"`{self.variable}` should be a function or class, not `{brief(answer)}`."
            hint = "Give `check` the function or the class itself, without calling it."
            return Verdict("wrong", summary, hint=hint)
        function = partial(self.call, answer)
        cases, judge = list(self.cases()), self.judge or self._compare
        with TimeLimit() as limit, shallow_stack():
            evidence = Evidence(function, cases, self.reference, judge, self.same, limit)
            with progress_bar(cases, "Checking", "input") as progress:
                is_right = all(evidence.run(case).is_right for case in progress)
            return self._passed(evidence) if is_right else self._failed(evidence)

    def _compare(self, run: Run) -> Fault | None:
        if self.same(run.result, run.expected):
            return None
        return Fault(f"`{brief(run.result)}`", f"`{brief(run.expected)}`")

    def _passed(self, evidence: Evidence) -> Verdict:
        remark = self.remark(evidence) if self.remark else ""
        if borrowed := self._borrows(evidence):
            remark = "But the package does the work for it, so it earns no marks when graded."
        summary = f"It is right on every input tried. {remark}".strip()
        return Verdict("passed", summary, borrowed=borrowed)

    def _borrows(self, evidence: Evidence) -> bool:
        """Whether the answer runs a forbidden function on one of a few cases."""
        ran: set[CodeType] = set()
        for case in evidence.cases[:: 1 + len(evidence.cases) // 8] + evidence.cases[-1:]:
            bounded = CallLimit(evidence.answer, BORROWING_CALLS)
            evidence.limit.call(bounded, *case.arguments(), seconds=case.seconds)
            ran |= bounded.ran
        if self.forbidden is None:
            return any(code.co_filename in SEARCH_FILES for code in ran)
        return any(inspect.unwrap(function).__code__ in ran for function in self.forbidden)

    def _failed(self, evidence: Evidence) -> Verdict:
        run = evidence.failure
        if isinstance(run.error, NotImplementedError) and type(run.error).__module__ == "builtins":
            return self._blank(run.own_frame.name if run.own_frame else "")
        # Waiting, or being slow on a large input, does not prove that the answer is wrong.
        timed_out = isinstance(run.error, Idle if run.case.seconds <= SECONDS else TooSlow)
        known = [] if timed_out else [*NEVER_ENDING, *self.mistakes, MISSING_RETURN]
        likely = _named(known, evidence)
        run = _shrunk(run, evidence) if run.fault else run
        yours, expected, picture = run.fault or Fault("", "")
        picture = picture or run.case.picture
        summary = f"It goes wrong on {run.case.text}." if run.fault else _how_it_stopped(run)
        shown = picture() if picture else None
        # The hint of an exercise with a whole search is about wrong values, and not about errors.
        hint = ERROR_HINT if self.locate and isinstance(run.error, Exception) else self.hint
        verdict = Verdict("wrong", summary, likely, hint, yours, expected, shown)
        if self.locate and not isinstance(run.error, TooSlow):
            with suppress(*SHAPE_ERRORS):  # the answer's data can have any shape
                verdict = replace(verdict, location=self.locate(evidence, run))
        return replace(verdict, timed_out=timed_out)

    def _blank(self, function: str = "") -> Verdict:
        """The verdict where the answer, or a function that it calls, has not been written."""
        name = function if function.isidentifier() else self.variable
        return Verdict("not attempted", f"Write `{name}`, run its cell, and run this again.")


def _named(known: list[Mistake], evidence: Evidence) -> Mistake | None:
    """The first mistake that fits. A very slow answer gets no name, and is wrong all the same."""
    evidence.limit.last_call = deadline = time.process_time() + SLOWDOWN * NAMING_SECONDS
    likely = first_that_fits(known, evidence)
    evidence.limit.last_call = inf
    return likely if time.process_time() <= deadline else None


def _shrunk(run: Run, evidence: Evidence) -> Run:
    """The run on the simplest input found, starting from this one, that still has a fault."""
    for case in run.case.smaller():
        simpler = evidence.run(case)
        if isinstance(simpler.error, TooSlow):
            break
        if simpler.fault:
            return _shrunk(simpler, evidence)
    return run


def _how_it_stopped(run: Run) -> str:
    error, seconds = run.error, run.case.seconds
    text = str(error)
    for argument in run.args:  # a student knows a wrapped game only as `game`
        if isinstance(argument, GameWrapper):
            text = re.sub(rf"\b({type(argument).__name__}|GameWrapper)\b", "game", text)
    what = f"raised {type(error).__name__}: {text[:300]}"
    if isinstance(error, RecursionError):
        what = "called itself until Python stopped it"
    elif isinstance(error, Idle):
        what = f"was stopped after it had waited for {PATIENCE * seconds:g} seconds. "
        what += "Look for a call such as `sleep` or `input`"
    elif isinstance(error, TooSlow):
        what = f"was stopped after {SLOWDOWN * seconds:g} seconds"
        if seconds > SECONDS:
            what += ". This input is large, so the function may be too slow, or may never end"
    summary = f"On {run.case.text}, your function {what.rstrip('.')}."
    if frame := run.own_frame:
        summary += f"\nIt was at line {frame.lineno}, in {frame.name}"
        summary += f": `{frame.line}`" if frame.line else ""
    return summary


def _has_blank_body(function: Any) -> bool:
    """Whether a function's body is `...` alone, with or without a docstring."""
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, TypeError, SyntaxError):  # it has no source that we can read
        return False
    if not isinstance(definition, ast.FunctionDef):
        return False
    body = definition.body[bool(ast.get_docstring(definition)) :]
    return list(map(ast.unparse, body)) == ["..."]
