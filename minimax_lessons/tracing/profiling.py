"""Running a function under a profile hook, and telling the user's code from other code."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import CodeType
from typing import Any

LIBRARIES = str(Path(os.__file__).parent), str(Path(__file__).parents[1]) + os.sep


def profiled(hook: Callable[..., None] | None, function: Callable[..., Any], *args: Any) -> Any:
    """Call a function, with `hook` told of every call and return on the way."""
    earlier = sys.getprofile()
    sys.setprofile(hook)
    try:
        return function(*args)
    finally:
        sys.setprofile(earlier)


def is_library(thing: CodeType | type) -> bool:
    """Whether code or a class belongs to Python, to an installed library or to this package."""
    if isinstance(thing, type):
        file = getattr(sys.modules.get(thing.__module__), "__file__", None)
        return thing.__module__ != "__main__" and (
            thing.__module__ in sys.builtin_module_names or bool(file and _is_library_file(file))
        )
    return _is_library_file(thing.co_filename)


def _is_library_file(file: str) -> bool:
    return file.startswith((*LIBRARIES, "<frozen")) or "-packages" in file
