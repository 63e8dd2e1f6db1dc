"""Negamax and memory."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import combinations, product
from operator import xor
from typing import Any

from minimax_lessons.checking import Exercise
from minimax_lessons.checking.verdict import Mistake
from minimax_lessons.course.search.exercises import NEGAMAX
from minimax_lessons.exercises.calling import Caller, brief
from minimax_lessons.exercises.coding import MISSING_RETURN, Case, Coding, Fault
from minimax_lessons.exercises.question import Question
from minimax_lessons.game import MAX, MIN
from minimax_lessons.games.nim import Nim, Table

VALUES_FOR_MAX = Mistake(
    "values-for-max",
    "these are minimax's values, which are all MAX's",
    "Who is to move at B? Negamax gives the value as that player sees it.",
)
LEAF_NOT_TURNED = Mistake(
    "leaf-not-turned",
    "a leaf is scored for MAX although it would be MIN's turn",
    "The picture shows MAX's payoffs. Whose turn would it be after MAX has moved to a leaf?",
)
KEY_UNHASHABLE = Mistake(
    "key-unhashable",
    "the key cannot go in a dict",
    "`sorted` returns a list, and a list cannot be a key. What is like a list, but immutable?",
)
KEY_KEEPS_ORDER = Mistake(
    "key-keeps-order",
    "the key depends on the order of the heaps",
    "Put the heaps into one standard order, whichever order they came in.",
)
KEY_IGNORES_PLAYER = Mistake(
    "key-ignores-player",
    "the key does not say whose turn it is",
    "The table holds MAX's value. Does that stay the same if the other player is to move?",
)
KEY_TOO_COARSE = Mistake(
    "key-too-coarse",
    "the key forgets something that matters",
    "Only the order may be lost. A sum loses the sizes, and a set loses heaps of equal size.",
)
SIZE_FOR_COUNT = Mistake(
    "size-for-count",
    "the move says how many counters to leave, not how many to take",
    "You have found the heap's new size. How many must go to bring it down to that?",
)
HEAP_FROM_ONE = Mistake(
    "counted-from-one", "heaps are counted from 1", "The first heap is heap 0, as in `heaps[0]`."
)
LARGEST_HEAP = Mistake(
    "largest-heap",
    "it always takes from the largest heap",
    "The largest heap may have to grow to cancel the others. Look for one that has to shrink.",
)
BOUNDS_SWAPPED = Mistake(
    "bound-directions-swapped",
    "upper and lower bounds are swapped",
    "A MAX node stops early once it has reached beta. Could its other moves have made it worse?",
)
EDGE_TAKEN_AS_EXACT = Mistake(
    "window-edge-taken-as-exact",
    "a value on the edge of the window is taken for exact",
    "The search cuts on `alpha >= beta`, so merely equalling a bound is enough to stop it.",
)


def _is_lost(heaps: Sequence[int]) -> bool:
    """Bouton's rule: whether the player to move loses."""
    return reduce(xor, heaps) == 0


def _sorted_key(state: Table) -> tuple[tuple[int, ...], int]:
    return tuple(sorted(state.heaps)), state.player


def _max_wins(state: Table) -> bool:
    return _is_lost(state.heaps) == (state.player == MIN)


def _pairs_of_states() -> Iterator[Case]:
    """Pairs that must share a key, and pairs that must not. Any other pair may do either."""
    sizes = sorted(product(range(4), repeat=3), key=sum)[1:]
    states = [Table(heaps, player) for heaps in sizes for player in (MAX, MIN)]
    for pair in sorted(combinations(states, 2), key=lambda pair: sum(pair[1].heaps)):
        if _sorted_key(pair[0]) == _sorted_key(pair[1]) or len(set(map(_max_wins, pair))) == 2:
            both = (f"{heaps} with {('MAX', 'MIN')[player]} to move" for heaps, player in pair)
            yield Case(pair, " and ".join(both))


class TableKey(Coding):
    """A key is judged by which states it brings together, and so on two states at a time."""

    def adapted(self, answer: Any) -> Any:
        return lambda *states: [*map(answer, states)]

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        one, other = case.args
        yours = " and ".join(f"`{brief(key)}`" for key in result)
        try:
            keys = set(result)
        except TypeError:
            return Fault(yours, "keys that are hashable", KEY_UNHASHABLE)
        if keys == {None}:
            return Fault(yours, "a key for each", MISSING_RETURN)
        if self.reference(one) == self.reference(other):
            return Fault(yours, "the same key twice", KEY_KEEPS_ORDER) if len(keys) == 2 else None
        likely = KEY_IGNORES_PLAYER if one.heaps == other.heaps else KEY_TOO_COARSE
        expected = "two different keys, since MAX wins one and loses the other"
        return Fault(yours, expected, likely) if len(keys) == 1 else None


def _winning_moves(heaps: tuple[int, ...]) -> list[tuple[int, int]]:
    total = reduce(xor, heaps)
    return [(heap, size - (size ^ total)) for heap, size in enumerate(heaps) if size ^ total < size]


def _winnable_heaps() -> Iterator[Case]:
    small = [heaps for count in (1, 2, 3) for heaps in product(range(4), repeat=count)]
    large = [(3, 4, 5), (2, 5, 6), (1, 3, 5, 8), (57, 83, 100), (90, 21, 77, 64, 38)]
    for heaps in sorted(small, key=sum) + large:
        if not _is_lost(heaps):
            # Too much for a search. The longer limit keeps that from being called an endless loop.
            yield Case((heaps,), f"the heaps {heaps}", seconds=4 if heaps in large else 3)


class NimMove(Coding):
    """Any winning move will do, so a mistake is known by a sign that all its moves show."""

    signs: dict[Mistake, Callable[[tuple[int, ...], Any, Any], bool]] = {
        HEAP_FROM_ONE: lambda heaps, heap, n: (heap - 1, n) in _winning_moves(heaps),
        SIZE_FOR_COUNT: lambda heaps, heap, n: (heap, heaps[heap] - n) in _winning_moves(heaps),
        LARGEST_HEAP: lambda heaps, heap, n: heaps[heap] == max(heaps),
    }

    def judge(self, case: Case, args: tuple[Any, ...], result: Any) -> Fault | None:
        game, wins = Nim(*case.args), _winning_moves(*case.args)
        move = tuple(result) if hasattr(result, "__iter__") else result
        if move in wins:
            return None
        legal = [action for action in game.actions(game.initial) if action == move]
        flaw = f"leaves {game.result(game.initial, legal[0]).heaps}" if legal else "is not legal"
        return Fault(f"`{brief(result)}`, which {flaw}", " or ".join(f"`{win}`" for win in wins))

    def name(self, answer: Any, cases: list[Case], caller: Caller) -> Mistake | None:
        def shows(sign: Callable[..., bool], heaps: tuple[int, ...]) -> bool:
            return bool(caller.call(lambda: sign(heaps, *answer(heaps))).value)

        for mistake, sign in self.signs.items():
            if all(shows(sign, *case.args) for case in cases):
                return mistake
        return super().name(answer, cases, caller)


def _three_claims(*claims: str) -> dict[str, str]:
    return dict(zip(["returns 5", "returns 11", "returns 3"], claims, strict=True))


EXERCISES: list[Exercise] = [
    Question(
        "negamax-by-hand",
        "movers_values",
        {"A": 5, "B": -5, "C": 3, "D": -4, "F": 5},
        hint="Give each leaf its value for whoever would move next. Then negate, and maximise.",
        why="They are minimax's values, with the sign turned wherever it is MIN's turn.",
        wrong=[
            ({"A": 5, "B": 5, "C": -3, "D": 4, "F": 5}, VALUES_FOR_MAX),
            ({"A": 5, "B": -5, "C": 3, "D": 4, "F": 5}, LEAF_NOT_TURNED),
            ({"A": -2, "B": 2, "C": 3, "D": 4, "F": -2}, LEAF_NOT_TURNED),
        ],
    ),
    NEGAMAX,
    TableKey(
        "nim-key",
        "nim_key",
        cases=_pairs_of_states,
        reference=_sorted_key,
        hint="Build the key from `state.heaps` and `state.player`.",
    ),
    NimMove(
        "nim-move",
        "nim_move",
        cases=_winnable_heaps,
        reference=lambda heaps: _winning_moves(heaps)[0],
        hint="Do not search. Shrink one heap until it equals the xor of all the others.",
    ),
    Question(
        "stored-bounds",
        "true_value_is",
        _three_claims("exactly", "at least", "at most"),
        hint='Each is "exactly", "at least" or "at most". Which lie strictly inside the window?',
        why="Only a value strictly between alpha and beta is exact.",
        wrong=[
            (_three_claims("exactly", "at most", "at least"), BOUNDS_SWAPPED),
            (_three_claims("exactly", "at most", "exactly"), BOUNDS_SWAPPED),
            (_three_claims("exactly", "at least", "exactly"), EDGE_TAKEN_AS_EXACT),
        ],
    ),
]
