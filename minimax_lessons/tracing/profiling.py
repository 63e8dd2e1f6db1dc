"""Running a function under a profile hook."""

import sys
from collections.abc import Callable
from typing import Any


def profiled(hook: Callable[..., None] | None, function: Callable[..., Any], *args: Any) -> Any:
    """Call a function, with `hook` told of every call and return on the way."""
    earlier = sys.getprofile()
    sys.setprofile(hook)
    try:
        return function(*args)
    finally:
        sys.setprofile(earlier)
