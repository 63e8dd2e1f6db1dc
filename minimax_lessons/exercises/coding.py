"""An exercise that asks for a function, and tries it on many inputs."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field, replace
from pathlib import Path
from types import CodeType
from typing import Any

from minimax_lessons.checking import Exercise, same_value
from minimax_lessons.checking.verdict import Mistake, Verdict
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.drawing.progress import progress_bar
from minimax_lessons.exercises.calling import (
    PACKAGE,
    PATIENCE,
    Attempt,
    Caller,
    Glance,
    Idle,
    TooSlow,
    brief,
)

NOT_SEARCHES = "__init__.py", "depth_limited.py", "checked.py", "full_stack.py", "turns.py"
FLOOD = 100_000  # characters printed by one call on a small input
BORROWING_CALLS = 10_000  # how far into an answer to look for one of the package's searches
ENDLESS_RECURSION = Mistake(
    "endless-recursion",
    "the recursion never reaches its base case",
    "Does the function stop when the game is over, and does each call move on to a new state?",
)
ENDLESS_LOOP = Mistake(
    "endless-loop", "a loop never ends", "Look at each `while`. What changes to make it stop?"
)
OUTPUT_FLOOD = Mistake(
    "output-flood", "the code prints without end", "Look for a `print` in a loop that never stops."
)
MISSING_RETURN = Mistake(
    "missing-return",
    "the function ends without returning anything",
    "Printing an answer does not return it. Does every path through the function reach a return?",
)


@dataclass
class Case:
    """One input to a function."""

    args: tuple[Any, ...]  # each call gets a deep copy; override `arguments` for anything else
    text: str  # finishes the sentence "It goes wrong on ..."
    picture: Callable[[], Picture] | None = None
    seconds: float = 3  # of processor time. Give more where a right answer may be slow
    calls: int | None = None  # if given, an answer that needs more calls is not judged on this case

    def arguments(self) -> tuple[Any, ...]:
        return deepcopy(self.args)

    def smaller(self) -> Iterable["Case"]:
        """Inputs that are one step simpler, to try if this one fails."""
        return ()


@dataclass
class Fault:
    """How one result is wrong."""

    yours: str
    expected: str
    likely: Mistake | None = None  # only if this one result is proof enough


@dataclass
class Coding(Exercise):
    """The answer is a function. Subclass it to `judge` or to `name` mistakes in other ways."""

    _: KW_ONLY
    cases: Callable[[], Iterable[Case]]  # the smallest first, so that the first failure is small
    reference: Callable[..., Any]
    hint: str
    models: Mapping[Mistake, Callable[..., Any]] = field(default_factory=dict)  # wrong on purpose
    from_scratch: bool = True  # whether calling one of the package's searches is borrowing

    def diagnose(self, answer: Any) -> Verdict:
        if answer is ... or _has_blank_body(answer):
            return self._blank()
        if not callable(answer):
            summary = f"`{self.variable}` should be a function, but it is `{brief(answer)}`."
            return Verdict("wrong", summary, hint="Give `check` the function, without calling it.")
        answer = self.adapted(answer)
        cases = list(self.cases())
        with Caller() as caller, progress_bar(cases, "Checking", "input") as progress:
            for case in progress:
                args = case.arguments()
                glance = Glance(answer, case.calls) if case.calls else None
                attempt = caller.call(glance or answer, *args, seconds=case.seconds)
                if glance and glance.cut_short:
                    continue
                if attempt.error:
                    return self.crashed(case, args, attempt)
                if fault := self.judge(case, args, attempt.value):
                    progress.close()
                    likely = fault.likely or self.name(answer, _in_full(cases), caller)
                    case, fault = self._shrunk(answer, case, fault, caller)
                    return self._wrong(case, f"It goes wrong on {case.text}.", fault, likely)
            borrowed = self.from_scratch and self.borrows(answer, cases, caller)
            remark = self.remark(answer, cases, caller)
        if borrowed:
            remark = "But the package does the work for it, so it earns no marks when graded."
        return Verdict(
            "passed", f"It is right on every input tried. {remark}".strip(), borrowed=borrowed
        )

    def adapted(self, answer: Any) -> Any:
        """The function to call on each case, if that is not the answer just as it stands."""
        return answer

    def borrows(self, answer: Any, cases: list[Case], caller: Caller) -> bool:
        """Whether the answer runs the package's own solution on a few of these cases."""
        for case in cases[:: 1 + len(cases) // 8] + cases[-1:]:
            glance = Glance(answer, BORROWING_CALLS)
            caller.call(glance, *case.arguments(), seconds=case.seconds)
            if any(map(self.is_solution, glance.ran)):
                return True
        return False

    def is_solution(self, code: CodeType) -> bool:
        """Whether this code does what the exercise asks the student to write."""
        file = Path(code.co_filename)
        return file.parent == Path(PACKAGE, "search") and file.name not in NOT_SEARCHES

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        """What is wrong with a result, if anything. `args` are the arguments after the call."""
        expected = self.reference(*case.arguments())
        if same_value(result, expected):
            return None
        return Fault(f"`{brief(result)}`", f"`{brief(expected)}`")

    def name(self, answer: Any, cases: list[Case], caller: Caller) -> Mistake | None:
        """The mistake whose model behaves just as the answer does, on many inputs."""
        sample = cases[:100] + cases[100 :: 1 + len(cases) // 200]
        results = []
        for case in sample:
            attempt = caller.call(answer, *case.arguments(), seconds=case.seconds)
            if attempt.error:
                return None
            results.append((case, attempt.value))
        if all(result is None for _, result in results):
            return MISSING_RETURN
        for mistake, model in self.models.items():
            if all(same_value(result, model(*case.arguments())) for case, result in results):
                return mistake
        return None

    def remark(self, answer: Any, cases: list[Case], caller: Caller) -> str:
        """Anything worth adding about an answer that passed these cases."""
        return ""

    def crashed(self, case: Case, args: tuple[Any, ...], attempt: Attempt) -> Verdict:
        """The verdict on a call that raised, or that had to be stopped."""
        error, frame = attempt.error, attempt.own_frame()
        if isinstance(error, NotImplementedError) and type(error).__module__ == "builtins":
            return self._blank(frame.name if frame else "")
        what, likely, timed_out = f"raised {type(error).__name__}: {str(error)[:300]}", None, False
        if isinstance(error, RecursionError):
            what, likely = "called itself until Python stopped it", ENDLESS_RECURSION
        elif isinstance(error, Idle):
            what = f"was stopped after it had waited for {PATIENCE * case.seconds:g} seconds"
            what, timed_out = f"{what}. Look for a call such as `sleep` or `input`", True
        elif isinstance(error, TooSlow):
            what = f"was stopped after {case.seconds:g} seconds"
            if timed_out := case.seconds > Case.seconds:
                what += ". This input is large, so the function may be too slow, or may never end"
            else:
                likely = OUTPUT_FLOOD if attempt.printed > FLOOD else ENDLESS_LOOP
        summary = f"On {case.text}, your function {what.rstrip('.')}."
        if frame:
            summary += f"\nIt was at line {frame.lineno}, in {frame.name}"
            summary += f": `{frame.line}`" if frame.line else ""
        return replace(self._wrong(case, summary, None, likely), timed_out=timed_out)

    def _shrunk(self, answer: Any, case: Case, fault: Fault, caller: Caller) -> tuple[Case, Fault]:
        """The simplest input found, starting from this one, that still goes wrong."""
        for simpler in case.smaller():
            args = simpler.arguments()
            attempt = caller.call(answer, *args, seconds=simpler.seconds)
            if isinstance(attempt.error, TooSlow):
                break
            if not attempt.error and (found := self.judge(simpler, args, attempt.value)):
                return self._shrunk(answer, simpler, found, caller)
        return case, fault

    def _wrong(
        self, case: Case, summary: str, fault: Fault | None, likely: Mistake | None
    ) -> Verdict:
        yours, expected = (fault.yours, fault.expected) if fault else ("", "")
        picture = case.picture() if case.picture else None
        return Verdict("wrong", summary, likely, self.hint, yours, expected, picture)

    def _blank(self, function: str = "") -> Verdict:
        """The verdict where the answer, or a function that it calls, has not been written."""
        name = function if function.isidentifier() else self.variable
        return Verdict("not attempted", f"Write `{name}`, run its cell, and run this again.")


def _in_full(cases: list[Case]) -> list[Case]:
    """The cases on which an answer is always run to its end."""
    return [case for case in cases if not case.calls]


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
