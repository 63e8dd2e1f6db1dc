"""When two results count as the same."""

import math
from collections.abc import Iterable
from typing import Any


def same_value(got: Any, wanted: Any, tolerance: float = 1e-9) -> bool:
    """Equality that forgives rounding, a list for a tuple, and NumPy's numbers and arrays."""
    got = got.tolist() if hasattr(got, "tolist") else got
    if isinstance(wanted, tuple | list):
        alike = isinstance(got, tuple | list) and len(got) == len(wanted)
        return alike and all(same_value(*pair, tolerance) for pair in zip(got, wanted, strict=True))
    try:
        return math.isclose(got, wanted, rel_tol=1e-9, abs_tol=tolerance)
    except (TypeError, OverflowError):
        return bool(got == wanted)


def same_items(got: Any, wanted: Iterable[Any]) -> bool:
    """Whether a list, tuple or set has just the wanted items, in any order."""
    got = got.tolist() if hasattr(got, "tolist") else got
    if not isinstance(got, list | tuple | set):
        return False
    left = list(got)
    for item in wanted:
        matches = [index for index, given in enumerate(left) if same_value(given, item)]
        if not matches:
            return False
        del left[matches[0]]
    return not left
