"""Negamax and memory."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import combinations, product
from operator import xor
from typing import Any

from minimax_lessons import MAX, MIN, Nim
from minimax_lessons.checking import (
    MISSING_RETURN,
    Case,
    Coding,
    Evidence,
    Exercise,
    Fault,
    Mistake,
    Question,
    Run,
    always,
    at_failure,
    brief,
    equals,
)
from minimax_lessons.course.search.exercises import NEGAMAX


def _is_lost(heaps: Sequence[int]) -> bool:
    """Bouton's rule: whether the player to move loses."""
    return reduce(xor, heaps) == 0


def _sorted_key(state: Any) -> tuple[tuple[int, ...], int]:
    return tuple(sorted(state.heaps)), state.player


def _max_wins(state: Any) -> bool:
    return _is_lost(state.heaps) == bool(state.player == MIN)


def _pairs_of_states() -> Iterator[Case]:
    """Pairs that must share a key, and pairs that must not. Any other pair may do either."""
    sizes = sorted(product(range(4), repeat=3), key=sum)[1:]
    states = [Nim(heaps).initial._replace(player=p) for heaps in sizes for p in (MAX, MIN)]
    # With more heaps, a key can no longer be made from the smallest, the largest and the sum.
    more: list[tuple[int, ...]] = [(1, 2, 2, 3), (1, 1, 3, 3), (3, 1, 3, 1), (1, 2, 4, 7)]
    more += [(1, 3, 3, 7), (1, 1, 2, 2, 4), (1, 1, 1, 3, 4), (0, 1, 1, 4, 4), (0, 2, 2, 2, 4)]
    wide = [Nim(heaps).initial for heaps in more]
    small = sorted(combinations(states, 2), key=lambda pair: sum(pair[1].heaps))
    for pair in [*small, *combinations(wide, 2)]:
        if _sorted_key(pair[0]) == _sorted_key(pair[1]) or len(set(map(_max_wins, pair))) == 2:
            both = (f"{heaps} with {('MAX', 'MIN')[player]} to move" for heaps, player in pair)
            yield Case(pair, " and ".join(both))


def _judge_keys(run: Run) -> Fault | None:
    """A key is judged by which states share it, so each run has the keys of two states."""
    yours = " and ".join(f"`{brief(key)}`" for key in run.result)
    if not _is_hashable(run.result):
        return Fault(yours, "keys that a dictionary accepts")
    if set(run.result) == {None}:
        return Fault(yours, "a key for each")
    if len(set(run.result)) == len(set(run.expected)):
        return None
    different = "two different keys, since MAX wins one and loses the other"
    return Fault(yours, "the same key twice" if len(set(run.expected)) == 1 else different)


def _is_hashable(keys: tuple[Any, ...]) -> bool:
    try:
        hash(keys)
    except TypeError:
        return False
    return True


def _winning_moves(heaps: tuple[int, ...]) -> list[tuple[int, int]]:
    total = reduce(xor, heaps)
    return [(heap, size - (size ^ total)) for heap, size in enumerate(heaps) if size ^ total < size]


def _winnable_heaps() -> Iterator[Case]:
    small = [heaps for count in (1, 2, 3) for heaps in product(range(4), repeat=count)]
    large = [(3, 4, 5), (2, 5, 6), (1, 3, 5, 8), (57, 83, 100), (90, 21, 77, 64, 38)]
    for heaps in sorted(small, key=sum) + large:
        if not _is_lost(heaps):
            # A search cannot finish the large ones. With more time, it is told that it is slow.
            yield Case((heaps,), f"the heaps {heaps}", seconds=4 if heaps in large else 3)


def _judge_move(run: Run) -> Fault | None:
    """Any winning move is right."""
    game, wins = Nim(*run.case.args), _winning_moves(*run.case.args)
    move = tuple(run.result) if hasattr(run.result, "__iter__") else run.result
    if move in wins:
        return None
    legal = [action for action in game.actions(game.initial) if action == move]
    flaw = f"leaves {game.result(game.initial, legal[0]).heaps}" if legal else "is not legal"
    return Fault(f"`{brief(run.result)}`, which {flaw}", " or ".join(f"`{win}`" for win in wins))


def _every_move(holds: Callable[..., bool]) -> Callable[[Evidence], bool]:
    """A test for a mistake: `holds(heaps, heap, count)` is true of every move returned."""
    return always(lambda run: holds(*run.case.args, *run.result))


def _three_claims(*claims: str) -> dict[str, str]:
    return dict(zip(["returns 5", "returns 11", "returns 3"], claims, strict=True))


EXERCISES: list[Exercise] = [
    Question(
        "negamax-by-hand",
        "movers_values",
        {"A": 5, "B": -5, "C": 3, "D": -4, "F": 5},
        hint="Find the value of each leaf for the player to move there. Then negate and maximise.",
        why="They are minimax's values, with the sign changed wherever it is MIN's turn.",
        mistakes=[
            Mistake(
                "values-for-max",
                "these are minimax's values, which are all MAX's",
                "Who is to move at B? Negamax gives the value for that player.",
                equals({"A": 5, "B": 5, "C": -3, "D": 4, "F": 5}),
            ),
            Mistake(
                "leaf-not-turned",
                "a leaf is scored for MAX although it would be MIN's turn",
                "The picture shows MAX's utilities. Whose turn is it after MAX moves to a leaf?",
                equals(
                    {"A": 5, "B": -5, "C": 3, "D": 4, "F": 5},
                    {"A": -2, "B": 2, "C": 3, "D": 4, "F": -2},
                ),
            ),
        ],
    ),
    NEGAMAX,
    Coding(
        "nim-key",
        "nim_key",
        cases=_pairs_of_states,
        reference=lambda *states: tuple(map(_sorted_key, states)),
        call=lambda answer, *states: tuple(map(answer, states)),
        judge=_judge_keys,
        hint="Build the key from `state.heaps` and `state.player`.",
        mistakes=[
            Mistake(
                "key-unhashable",
                "the key cannot be used in a dictionary",
                "A list or a set cannot be part of a key. Convert it with `tuple(...)`.",
                at_failure(lambda run: not _is_hashable(run.result)),
            ),
            MISSING_RETURN.when(at_failure(lambda run: set(run.result) == {None})),
            Mistake(
                "key-keeps-order",
                "the key depends on the order of the heaps",
                "Sort the heaps, so that every order of the same heaps gives the same key.",
                at_failure(lambda run: len(set(run.result)) == 2),
            ),
            Mistake(
                "key-ignores-player",
                "the key does not say whose turn it is",
                "The table holds MAX's value. Is that the same if the other player is to move?",
                at_failure(lambda run: run.args[0].heaps == run.args[1].heaps),
            ),
            Mistake(
                "key-too-coarse",
                "the key leaves out something that affects the value",
                "Keep every size. A sum loses the sizes, and a set loses repeated sizes.",
                at_failure(lambda run: len(set(run.result)) == 1),
            ),
        ],
    ),
    Coding(
        "nim-move",
        "nim_move",
        cases=_winnable_heaps,
        reference=lambda heaps: _winning_moves(heaps)[0],
        judge=_judge_move,
        hint="Do not search. Take counters from one heap until it equals the xor of the others.",
        mistakes=[
            Mistake(
                "counted-from-one",
                "heaps are counted from 1",
                "The first heap is heap 0, as in `heaps[0]`.",
                _every_move(lambda heaps, i, n: (i - 1, n) in _winning_moves(heaps)),
            ),
            Mistake(
                "size-for-count",
                "the move says how many counters to leave, not how many to take",
                "You have found the heap's new size. How many must you take to leave that many?",
                _every_move(lambda heaps, i, n: (i, heaps[i] - n) in _winning_moves(heaps)),
            ),
            Mistake(
                "largest-heap",
                "it always takes from the largest heap",
                "The heap must be larger than the xor of the others. Test each heap for that.",
                _every_move(lambda heaps, i, n: heaps[i] == max(heaps)),
            ),
        ],
    ),
    Question(
        "stored-bounds",
        "true_value_is",
        _three_claims("exactly", "at least", "at most"),
        hint='Each is "exactly", "at least" or "at most". Which values are above α and below β?',
        why="A returned value is sure to be exact only if it is above α and below β.",
        mistakes=[
            Mistake(
                "bound-directions-swapped",
                "upper and lower bounds are swapped",
                "A MAX node stops when it finds β or more. Could its other moves lower its value?",
                equals(
                    _three_claims("exactly", "at most", "at least"),
                    _three_claims("exactly", "at most", "exactly"),
                ),
            ),
            Mistake(
                "window-edge-taken-as-exact",
                "a value that equals α or β is treated as exact",
                "The search cuts when α ≥ β, so a value that equals α also causes a cut-off.",
                equals(_three_claims("exactly", "at least", "exactly")),
            ),
        ],
    ),
]
