"""The calls that any function makes, recorded by a profile hook while it runs unchanged."""

from __future__ import annotations

import dis
import inspect
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from types import CodeType, FrameType
from typing import Any

from minimax_lessons.tracing.profiling import is_library, profiled
from minimax_lessons.tracing.snapshots import as_grid, snapshot

MAX_CALLS = 100_000  # of recursive functions
MAX_HELPER_CALLS = 3_000  # that are kept of each other function
NOT_CALLS = "<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"
OUTER_LOADS = "LOAD_GLOBAL", "LOAD_DEREF"


@dataclass(eq=False, slots=True)
class Call:
    """One call of one of the user's functions."""

    code: CodeType
    arguments: dict[str, Any]  # as they were on entry, with any global board that it uses
    parent: Call | None = field(default=None, repr=False)
    children: list[Call] = field(default_factory=list, repr=False)
    returned: bool = False  # False if it raised, or was stopped
    result: Any = None
    left: dict[str, Any] | None = None  # the arguments as it left them, if that is recorded
    outer: dict[str, Any] = field(default_factory=dict, repr=False)  # see `_outer_values`
    may_yield_more: bool = False  # it is an unfinished generator. `result` lists what it gave
    name: str = "your code"  # a lambda has the name of the global variable that holds it, if any

    @property
    def is_recursive(self) -> bool:
        """Whether its function is written to call itself, or was already running."""
        return _loads(self.code, self.name) or any(c.code is self.code for c in self.callers())

    def callers(self) -> Iterator[Call]:
        """The calls above this one, the nearest first."""
        call = self
        while call.parent:
            yield (call := call.parent)

    def callees(self) -> Iterator[Call]:
        """The calls that this one made, with each lambda's own calls in the place of the lambda."""
        for call in self.children:
            yield from call.callees() if call.name == "<lambda>" else [call]

    def walk(self) -> Iterator[Call]:
        """This call and all below it, in the order that they began."""
        waiting = [self]
        while waiting:
            yield (call := waiting.pop())
            waiting += reversed(call.children)


class TooManyCalls(BaseException):
    """Stops the function at the limit. `except Exception` does not catch it."""


class CallRecorder:
    """Runs one function. Its calls become the children of `top`.

    With `detailed`, it also records generators, and the arguments as each call left them.
    """

    def __init__(
        self, function: Callable[..., Any], limit: int = MAX_CALLS, *, detailed: bool = False
    ) -> None:
        self.detailed = detailed
        own_code = getattr(inspect.unwrap(function), "__code__", None)
        self.own_file, self.limit = own_code and own_code.co_filename, limit
        self.top = Call(compile("", "", "exec"), {})
        self.recursive: set[CodeType] = set()
        self._stack: list[tuple[FrameType | None, Call, dict[str, Any]]] = [(None, self.top, {})]
        self._counts: Counter[CodeType] = Counter()
        self._running: Counter[CodeType] = Counter()
        self._boards: dict[CodeType, list[str] | None] = {}  # None for code that is not recorded
        self._names: dict[CodeType, str] = {}
        self._outer: dict[CodeType, dict[str, Any]] = {}
        self._generators: dict[FrameType | None, Call] = {}

    def run(self, function: Callable[[], Any]) -> Any:
        return profiled(self._hook, function)

    def _hook(self, frame: FrameType, event: str, result: Any) -> None:
        if event == "call" and frame in self._generators:
            self._running[self._generators[frame].code] += 1
            self._stack.append((frame, self._generators[frame], {}))
        elif event == "call":
            code = frame.f_code
            if code not in self._boards:
                self._boards[code] = None
                if self._is_recorded(code):
                    self._names[code], self._outer[code] = _name(frame), _outer_values(frame)
                    self._boards[code] = _outer_boards(frame, self._outer[code])
            # Python also reports a call when it closes a generator that an earlier run left.
            if (boards := self._boards[code]) is not None and not _is_at_a_yield(frame):
                self._enter(frame, boards)
        elif event == "return" and frame is self._stack[-1][0]:
            self._leave(frame, result)

    def _is_recorded(self, code: CodeType) -> bool:
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name not in NOT_CALLS
        is_decorator = code.co_flags & inspect.CO_VARARGS and not code.co_argcount
        is_users = code.co_filename == self.own_file or not is_library(code)
        # Python writes the constructors of dataclasses and named tuples.
        is_generated = (
            code.co_qualname.startswith("__create_fn__") or "_cls" in code.co_varnames[:1]
        )
        is_wanted = self.detailed or not code.co_flags & inspect.CO_GENERATOR
        return bool(is_function and is_users and is_wanted and not (is_decorator or is_generated))

    def _enter(self, frame: FrameType, boards: list[str]) -> None:
        code, parent = frame.f_code, self._stack[-1][1]
        if self._running[code] and (
            code not in self.recursive or parent.code not in self.recursive
        ):
            for _, above, _ in reversed(self._stack):  # each function on the way round is recursive
                self.recursive.add(above.code)
                if above.code is code:
                    break
        call, given = Call(code, {}, parent, outer=self._outer[code], name=self._names[code]), {}
        self._counts[code] += 1
        if code in self.recursive or self._counts[code] <= MAX_HELPER_CALLS:
            if sum(map(self._counts.__getitem__, self.recursive)) > self.limit:
                raise TooManyCalls
            values = frame.f_locals
            names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            given = {n: values.get(n, frame.f_globals.get(n)) for n in (*names, *boards)}
            call.arguments = {name: snapshot(value) for name, value in given.items()}
            parent.children.append(call)
        else:
            call.children = parent.children  # it is not kept, so what it calls goes to its parent
        self._running[code] += 1
        self._stack.append((frame, call, given))

    def _leave(self, frame: FrameType, result: Any) -> None:
        _, call, given = self._stack.pop()
        self._running[call.code] -= 1
        # The hook is told of an error or a yield as a return. The last instruction differs.
        call.may_yield_more = _is_at_a_yield(frame)
        call.returned = "RETURN" in _last_step(frame)[0] or call.may_yield_more
        if frame.f_code.co_flags & inspect.CO_GENERATOR:
            self._generators[frame] = call
            call.result = (call.result or []) + ([] if result is None else [snapshot(result)])
        elif self.detailed and inspect.isgenerator(result) and result.__name__ == "<genexpr>":
            self._generators[result.gi_frame] = call
            call.result, call.may_yield_more = [], True
        else:
            call.result = snapshot(result)
            if self.detailed:
                call.left = {name: snapshot(value) for name, value in given.items()}


@lru_cache
def _loads(code: CodeType, name: str) -> bool:
    """Whether code uses an outer name or `self.name`, perhaps in a comprehension or a lambda."""
    return any(
        _loads(step.argval, name)
        if isinstance(step.argval, CodeType)
        else step.argval == name and (step.opname in OUTER_LOADS or before.argval == "self")
        for before, step in pairwise(dis.get_instructions(code))
    )


def _last_step(frame: FrameType) -> tuple[str, int]:
    operation, argument = frame.f_code.co_code[frame.f_lasti : frame.f_lasti + 2]
    return dis.opname[operation], argument


def _is_at_a_yield(frame: FrameType) -> bool:
    name, argument = _last_step(frame)  # from Python 3.13 on, it is one instruction further
    return name == "YIELD_VALUE" or name == "RESUME" and argument % 4 > 0


def _name(frame: FrameType) -> str:
    code = frame.f_code
    variables = frame.f_globals.items() if code.co_name == "<lambda>" else ()
    holders = (n for n, v in variables if inspect.isfunction(v) and v.__code__ is code)
    return next(holders, code.co_name)


def _outer_values(frame: FrameType) -> dict[str, Any]:
    """The global and enclosing variables that a function names, as they are at its first call."""
    code, names = frame.f_code, frame.f_globals
    outer = {name: names[name] for name in code.co_names if name in names}
    outer |= {name: frame.f_locals.get(name) for name in code.co_freevars}
    return {name: snapshot(value) for name, value in outer.items()}


def _outer_boards(frame: FrameType, outer: dict[str, Any]) -> list[str]:
    """The names of the boards that a function uses without being given them."""
    code, values = frame.f_code, frame.f_locals
    if any(as_grid(snapshot(values.get(name))) for name in code.co_varnames[: code.co_argcount]):
        return []
    return [name for name, value in outer.items() if as_grid(value) and not name.isupper()][:1]
