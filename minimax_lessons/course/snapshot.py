"""Whether an answer in the running notebook has changed since it was checked."""

import dis
import inspect
from collections.abc import Iterator
from types import CodeType
from typing import Any

from IPython.core.getipython import get_ipython

from minimax_lessons.checking import brief


class Snapshot:
    """A variable of the notebook, with every helper and constant that its code uses."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.values = _used_by(name)  # kept, so that no new value gets the id of an old one
        self.contents = {name: (id(value), brief(value)) for name, value in self.values.items()}

    def is_out_of_date(self) -> bool:
        return Snapshot(self.name).contents != self.contents


def notebook_variables() -> dict[str, Any]:
    """The global variables of the running notebook. Outside a notebook there are none."""
    shell = get_ipython()
    return shell.user_ns if shell else {}


def _used_by(name: str) -> dict[str, Any]:
    variables, found, waiting = notebook_variables(), {}, [name]
    while waiting:
        name = waiting.pop()
        if name in variables and name not in found:
            found[name] = variables[name]
            waiting += _globals_in(variables[name])
    return found


def _globals_in(value: Any) -> Iterator[str]:
    """The global names that are read by a function or class that was written in the notebook."""
    if isinstance(value, CodeType):
        yield from (op.argval for op in dis.get_instructions(value) if op.opname == "LOAD_GLOBAL")
        parts = list(value.co_consts)  # they include the code of inner functions
    elif getattr(value, "__module__", None) != "__main__":
        parts = []
    elif inspect.isclass(value):
        parts = [*vars(value).values(), *value.__bases__]
    else:
        parts = [getattr(inspect.unwrap(value), "__code__", None)]
    for part in parts:
        yield from _globals_in(part)
