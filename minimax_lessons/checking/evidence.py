"""What is learned by running an answer: its inputs, what each call did, and what was wrong."""

from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property, partial
from types import FrameType
from typing import Any, NamedTuple, TypeVar

from minimax_lessons.checking.limits import SECONDS, CallLimit, Outcome, TimeLimit, TooSlow
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.tracing.calls import Call, CallRecorder, TooManyCalls
from minimax_lessons.tracing.profiling import profiled

Finding = TypeVar("Finding")
MAX_CALLS = 2_500  # of recursive functions, in a run whose calls are recorded


@dataclass(eq=False)
class Case:
    """One input to a function."""

    args: tuple[Any, ...]
    text: str  # finishes the sentence "It goes wrong on ..."
    picture: Callable[[], Picture] | None = None
    seconds: float = SECONDS  # of processor time. Give more where a right answer may be slow
    calls: int | None = None  # if given, an answer that needs more calls is not judged on this case

    def arguments(self) -> tuple[Any, ...]:
        """The arguments for one call. They are a copy, since the answer may change them."""
        return deepcopy(self.args)

    def smaller(self) -> Iterable["Case"]:
        """Inputs that are one step simpler, to try if this one fails."""
        return ()


class Fault(NamedTuple):
    """How one result is wrong, in words for the student."""

    yours: str
    expected: str
    picture: Callable[[], Picture] | None = None  # shown in place of the case's own


@dataclass(eq=False, kw_only=True)
class Run(Outcome):
    """One call of the answer on a case, with its `result` or its `error`."""

    case: Case
    args: tuple[Any, ...]  # as they were after the call
    reference: Callable[..., Any]
    fault: Fault | None = None

    @cached_property
    def expected(self) -> Any:
        """What the exercise's reference returns on this case."""
        return self.reference(*self.case.arguments())

    @property
    def is_right(self) -> bool:
        return self.error is None and self.fault is None


@dataclass(eq=False)
class Evidence:
    """All the runs of one answer so far, and the means to make more."""

    answer: Callable[..., Any]
    cases: list[Case]
    reference: Callable[..., Any]
    judge: Callable[[Run], Fault | None]
    same: Callable[[Any, Any], bool]
    limit: TimeLimit
    history: list[Run] = field(default_factory=list)
    _findings: dict[object, Any] = field(default_factory=dict)

    def run(self, case: Case) -> Run:
        """Call the answer on any case, and judge what it returns."""
        args = case.arguments()
        bounded = CallLimit(self.answer, case.calls) if case.calls else None
        outcome = self.limit.call(bounded or self.answer, *args, seconds=case.seconds)
        run = Run(**vars(outcome), case=case, args=args, reference=self.reference)
        if run.error is None and not (bounded and bounded.was_reached):
            run.fault = self.judge(run)
        self.history.append(run)
        return run

    def observe(self, case: Case, note: Callable[[FrameType, str, Any], None]) -> Outcome:
        """Call the answer on a case, and give `note` each call and return, as `setprofile` does."""
        return self.limit.call(profiled, note, self.answer, *case.arguments(), seconds=case.seconds)

    def calls(self, case: Case, *, whole: bool = True) -> list[Call]:
        """The outermost calls of the student's functions on a case.

        If it runs too long there are none, unless `whole` is False and the first calls will do.
        """
        recorder = CallRecorder(self.answer, MAX_CALLS, detailed=True)
        run = partial(self.answer, *case.arguments())
        outcome = self.limit.call(recorder.run, run, seconds=1)
        for call in recorder.top.children:
            call.parent = None
        is_cut_short = isinstance(outcome.error, TooManyCalls) and whole
        return [] if is_cut_short or isinstance(outcome.error, TooSlow) else recorder.top.children

    @cached_property
    def failure(self) -> Run:
        """The first run that went wrong."""
        return next(run for run in self.history if not run.is_right)

    def sample(self) -> Iterator[Run]:
        """The failure, then runs on about 300 of the cases, each made when it is first needed."""
        yield self.failure
        cases = [case for case in self.cases if not case.calls]
        for case in cases[:100] + cases[100 :: 1 + len(cases) // 200]:
            if case not in self._findings:
                self._findings[case] = self.run(case)
            yield self._findings[case]

    def once(self, analysis: Callable[["Evidence"], Finding]) -> Finding:
        """`analysis(self)`, computed only once, for the tests of several mistakes to share."""
        if analysis not in self._findings:
            self._findings[analysis] = analysis(self)
        finding: Finding = self._findings[analysis]
        return finding
