"""Numbers as people type them, and as we write them so that they read back the same."""

import math
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

MAX_LENGTH = 400  # characters in a number: enough for any float, written out in full
DASHES = "-−–—‐‑‒﹣－"
NUMERAL = re.compile(
    rf"([{DASHES}+]?)(?:(\d+)[/⁄∕](\d+)|([¼-¾⅐-⅞])|((?:\d+(?:\.\d*)?|\.\d+)(?:[eE][{DASHES}+]?\d+)?)(%?))"
)
INFINITY = re.compile(
    rf"([{DASHES}+]?)(?:∞|(?:math\.|np\.)?inf(?:inity)?|float\(['\"]([-+]?)inf(?:inity)?['\"]\))",
    re.I,
)


def read_number(text: str) -> float | None:
    """The value of 3, −1.5, 2e3, 1/2, ½, 50% or -inf. None if it is no number, or out of range."""
    match = len(text) <= MAX_LENGTH and NUMERAL.fullmatch(text.replace("．", "."))
    if not match:
        infinite = INFINITY.fullmatch(text)
        if not infinite:
            return None
        return math.inf if (infinite[1] in "+") == (infinite[2] != "-") else -math.inf
    sign, above, below, glyph, digits, percent = match.groups()
    try:
        if digits:
            value = int(digits) if digits.isdecimal() else float(re.sub(f"[{DASHES}]", "-", digits))
        else:
            value = unicodedata.numeric(glyph) if glyph else int(above) / int(below)
        if percent:
            value = float(exact(value) / 100)
    except (ZeroDivisionError, OverflowError):
        return None
    return None if value >= 1e300 else value if sign in "+" else -value


def exact(value: float) -> Fraction:
    """The fraction that a float stands for: 1/3 for 0.333…, and 1/10 for 0.1."""
    simple = Fraction(value).limit_denominator(100_000)
    return simple if float(simple) == value else Fraction(repr(value))


def write_number(value: float) -> str:
    """A decimal with no exponent, or a fraction where that is shorter."""
    if isinstance(value, int) or math.isinf(value):
        return str(value)
    decimal = f"{Decimal(repr(value)):f}"
    if len(decimal) > 12 and len(fraction := str(exact(value))) < 10 and "/" in fraction:
        return fraction
    return decimal if "." in decimal else f"{decimal}.0"
