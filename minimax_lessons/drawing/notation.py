"""How values, players and moves are written in pictures and sentences."""

import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from math import isinf
from numbers import Real
from typing import Any

from minimax_lessons.game import CHANCE, MAX, AnyGame


def number(value: Any) -> str:
    """A value or vector as a textbook prints it: 3, −0.5, ∞, (1, 2, 6)."""
    if isinstance(value, tuple | list):
        return "(" + ", ".join(map(number, value)) + ")"
    if not isinstance(value, Real):
        return "" if value is None else str(value)
    amount = float(value)
    if isinf(amount):
        return "∞" if amount > 0 else "−∞"
    text = f"{amount:.3f}".rstrip("0").rstrip(".")
    if len(text) > 12 or 1e-12 < abs(amount) < 0.001:
        text = f"{amount:.3g}"
    return "0" if text == "-0" else text.replace("-", "−")


def rough(value: float) -> float:
    """A value to two decimal places, unless that would round it to zero."""
    return round(value, 2) or value


def rough_payoffs(values: Sequence[float]) -> str:
    """MAX's number if two play, and everyone's if more do."""
    return number(rough(values[MAX]) if len(values) == 2 else list(map(rough, values)))


def chance(probability: float) -> str:
    """A probability as a decimal if that is short, and otherwise as a fraction: 0.9, 1/6."""
    fraction = Fraction(probability).limit_denominator(100)
    exact = abs(fraction - probability) < 1e-9 and abs(round(probability, 2) - probability) > 1e-9
    return str(fraction) if exact else number(probability)


def window(alpha: float, beta: float) -> str:
    return f"α={number(alpha)} β={number(beta)}"


def mover(game: AnyGame, state: Any) -> str:
    player = game.to_move(state)
    return "chance" if player is CHANCE else game.player_label(player)


def text_width(text: str) -> int:
    """The width of text, in letters. A Chinese, Japanese or Korean character counts as two."""
    return len(text) + sum(unicodedata.east_asian_width(letter) == "W" for letter in text)


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
