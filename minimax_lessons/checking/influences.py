"""What a call depends on, apart from its arguments. A fault may have reached it from there."""

import dis
import re
from collections.abc import Iterable
from functools import lru_cache
from types import CodeType
from typing import Any

from minimax_lessons.tracing.calls import Call
from minimax_lessons.tracing.snapshots import Described, as_grid


def fields(arguments: dict[str, Any]) -> dict[str, Any]:
    """The fields of those arguments that are the student's own objects."""
    objects = (value for value in arguments.values() if isinstance(value, Described))
    return {name: value for each in objects for name, value in each.fields.items()}


def kept_values(call: Call) -> dict[str, Any]:
    """The fields and variables that a call reads, and that another function may have set."""
    assigned = {name for c in call.callers() for name in _names(c.code, "STORE_GLOBAL")}
    kept = {n: v for n, v in call.outer.items() if n in assigned or n in call.code.co_freevars}
    for arguments in *(below.left or {} for below in call.children), call.arguments:
        kept |= {n: v for n, v in fields(arguments).items() if n in _names(call.code, "LOAD_ATTR")}
    return kept


def uses_unseen_work(call: Call) -> bool:
    """Whether a call uses a generator, another function's lambda, or an enclosing one's table."""
    tables = [call.outer.get(name) for name in call.code.co_freevars]
    lambdas = {below.code for below in call.children if below.name == "<lambda>"}
    return bool(call.ran_a_generator or lambdas - {*_parts(call.code)}) or any(
        isinstance(table, list | dict) and len(table) > 1 and not as_grid(table) for table in tables
    )


def is_own_error(error: BaseException | None) -> bool:
    """Whether an error shows a fault in its own line, whatever the function was given."""
    same_types = r"unsupported operand .* '(str|list|tuple|set|frozenset)' and '\1'"
    return type(error) is NameError or bool(re.match(same_types, str(error)))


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
