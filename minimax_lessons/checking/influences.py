"""What a call depends on, apart from its arguments. A fault may have reached it from there."""

import dis
import inspect
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from types import CodeType
from typing import Any

from minimax_lessons.tracing.calls import Call
from minimax_lessons.tracing.snapshots import Described, as_grid


def parts_of(value: Any) -> dict[str, Any]:
    """The named parts of a record: an object, a named tuple, or a dictionary with words as keys."""
    if isinstance(value, Described):
        return value.fields
    if isinstance(value, dict) and all(isinstance(k, str) and k.isidentifier() for k in value):
        return value
    names = getattr(value, "_fields", ()) if isinstance(value, tuple) else ()
    return {name: getattr(value, name) for name in names}


def pieces(value: Any) -> Iterator[Any]:
    """A value, and all that it holds at any depth."""
    yield value
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from pieces(item)


def fields(arguments: dict[str, Any]) -> dict[str, Any]:
    """The named parts of those arguments that are records."""
    return {name: part for value in arguments.values() for name, part in parts_of(value).items()}


def kept_values(call: Call) -> dict[str, Any]:
    """The fields and variables that a call reads, and that another function may have set."""
    assigned = {name for c in call.callers() for name in _names(c.code, "STORE_GLOBAL")}
    kept = {n: v for n, v in call.outer.items() if n in assigned or n in call.code.co_freevars}
    for arguments in *(below.left or {} for below in call.children), call.arguments:
        kept |= {n: v for n, v in fields(arguments).items() if n in _names(call.code, "LOAD_ATTR")}
    return kept


def sets(code: CodeType, name: str, *, locally: bool = False) -> bool:
    """Whether a function gives a value to a field or a shared variable, or else to a local one."""
    kinds = ["FAST"] if locally else ["ATTR", "GLOBAL", "DEREF"]
    return any(name in _names(code, f"STORE_{kind}") for kind in kinds)


def uses_unseen_work(call: Call, is_right: Callable[[Any], Any] = as_grid) -> bool:
    """Whether a call uses a function that another chose, or an enclosing function's table."""
    tables = [call.outer.get(name) for name in call.code.co_freevars]
    lambdas = {below.code for below in call.children if below.name == "<lambda>"}
    is_given_a_function = any(
        inspect.isroutine(given) and given not in (max, min) for given in call.arguments.values()
    )
    return bool(is_given_a_function or lambdas - {*_parts(call.code)}) or any(
        isinstance(table, list | dict) and len(table) > 1 and not is_right(table)
        for table in tables
    )


def is_own_error(error: BaseException | None) -> bool:
    """Whether an error shows a fault in its own line, whatever the function was given."""
    same_types = r"unsupported operand .* '(str|list|tuple|set|frozenset)' and '\1'"
    is_bad_index = isinstance(error, IndexError) and _written_index(error) not in (0, -1)
    return type(error) is NameError or is_bad_index or bool(re.match(same_types, str(error)))


def _written_index(error: BaseException) -> int:
    """The index that raised an error if it is written as a number, as in `pair[2]`. Else 0."""
    place = error.__traceback__
    while place and place.tb_next:
        place = place.tb_next
    steps = dis.get_instructions(place.tb_frame.f_code) if place else ()
    earlier = [s for s in steps if place and s.offset < place.tb_lasti and s.opname != "PRECALL"]
    is_written = earlier and earlier[-1].opname in ("LOAD_CONST", "LOAD_SMALL_INT")
    return earlier[-1].argval if is_written and type(earlier[-1].argval) is int else 0


def _parts(code: CodeType) -> Iterable[CodeType]:
    """A function's code, and that of its lambdas and comprehensions."""
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and not inner.co_name.isidentifier():
            yield from _parts(inner)


@lru_cache
def _names(code: CodeType, operation: str) -> set[str]:
    steps = (step for part in _parts(code) for step in dis.get_instructions(part))
    return {step.argval for step in steps if step.opname == operation}
