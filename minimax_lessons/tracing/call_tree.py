"""The tree of a function's recursive calls."""

import traceback
from collections.abc import Callable
from functools import partial
from types import CodeType
from typing import Any

from minimax_lessons.game import GameError
from minimax_lessons.tracing.calls import MAX_CALLS, Call, CallRecorder, TooManyCalls


class CallTree:
    """`len` counts the calls of the recursive functions. If one raised, `error` is its error."""

    def __init__(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> None:
        if not callable(function):
            raise GameError(
                "Give watch the function and then its arguments, as in watch(minimax, board, 0)."
            )
        self.value: Any = None
        self.error: BaseException | None = None
        self.remark = ""  # why the function did not finish, if it did not
        recorder = CallRecorder(function)
        try:
            self.value = recorder.run(partial(function, *args, **kwargs))
        except TooManyCalls:
            self.remark = (
                f"It was stopped at the limit of {MAX_CALLS:,} calls, so a board that it changes "
                "may be left changed. Start from a later position."
            )
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            if not recorder.top.children and isinstance(error, TypeError):
                raise GameError(f"The function could not be called: {error}.") from None
            self.error, self.remark = error, _described(error, recorder.top)
        shown = _recursive(recorder)
        tops = [top for top in recorder.top.children if any(c.code in shown for c in top.walk())]
        tops = tops or recorder.top.children[-1:]
        self.root = tops[0] if len(tops) == 1 else recorder.top
        self.root.parent = None
        _keep_only(shown, self.root)
        self._count = sum(call.code in shown for call in self.root.walk())

    def __len__(self) -> int:
        return self._count

    def __repr__(self) -> str:
        return f"<{len(self):,} recursive calls: {self.remark or f'value {self.value!r}'}>"


def _recursive(recorder: CallRecorder) -> set[CodeType]:
    """The functions that recursed or, if the input was too small, those that name each other."""
    if found := recorder.recursive:
        return {code for code in found if code.co_name != "<lambda>"} or found
    names = {call.code: _names_in(call.code) for call in recorder.top.walk()}
    return {
        code
        for code in names
        if any(other.co_name in names[code] and code.co_name in names[other] for other in names)
    }


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(part) for part in code.co_consts if isinstance(part, CodeType))
    return set(code.co_names + code.co_freevars).union(*inner)


def _keep_only(shown: set[CodeType], root: Call) -> None:
    """Remove the calls of helpers. What they called becomes the child of the call above them."""
    for call in root.walk():
        waiting, call.children = call.children[::-1], []
        while waiting:
            if (below := waiting.pop()).code in shown:
                below.parent = call
                call.children.append(below)
            else:
                waiting += reversed(below.children)


def _described(error: BaseException, top: Call) -> str:
    files = {call.code.co_filename for call in top.walk()}
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in files]
    sentence = f"It raised {type(error).__name__}: {str(error)[:200]}".rstrip(": .")
    if not frames:
        return f"{sentence}."
    line = f": {frames[-1].line}" if frames[-1].line else "."
    return f"{sentence}. That was at line {frames[-1].lineno}, in {frames[-1].name}{line}"
