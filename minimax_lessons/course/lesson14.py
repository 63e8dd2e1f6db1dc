"""Build an engine."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, product
from typing import Any

from minimax_lessons.checking import (
    MISSING_RETURN,
    Case,
    Coding,
    Exercise,
    Fault,
    Mistake,
    Run,
    at_failure,
    brief,
    like,
    raises,
)
from minimax_lessons.course.engine.budget import OutOfNodes
from minimax_lessons.course.engine.ladder import BUDGET_IGNORED, LADDER
from minimax_lessons.course.engine.parts import BoundsTable, Entry, centre_first, deepen

ZERO_AS_NONE = Mistake(
    "column-zero-as-none",
    "column 0 is treated as no move",
    "`if` and `or` treat 0 as false, just as they treat `None`. Test a move with `is None`.",
)


def _open_columns() -> Iterator[Case]:
    for count in 7, 1, 2, 3, 4, 5, 6:
        for actions in combinations(range(7), count):
            for first in None, *reversed(actions):
                yield Case((actions, first), f"`actions={actions}` and `first={first}`")


ORDERING = Coding(
    "move-ordering",
    "my_order",
    since="1.1",
    cases=_open_columns,
    reference=centre_first,
    forbidden=[centre_first],
    hint="Sort the columns by their distance from column 3. Then move `first` to the front.",
    mistakes=[
        MISSING_RETURN.when(at_failure(lambda run: run.result is None)),
        Mistake(
            "actions-changed-in-place",
            "it tries to change `actions`, which is a tuple",
            "`sorted(actions, key=...)` gives a new list, which you can change.",
            raises(AttributeError, "'tuple' object"),
        ),
        Mistake(
            "no-first-move",
            "`None` is treated as a column",
            "`first` is `None` when no move is known to be good. Test for that before you use it.",
            lambda evidence: (
                raises(ValueError, "not in list")(evidence) or None in evidence.failure.result
            ),
        ),
        Mistake(
            "column-repeated",
            "a column is listed twice",
            "When you put `first` at the front, remove it from its old place.",
            at_failure(lambda run: len(set(run.result)) < len(run.result)),
        ),
        Mistake(
            "columns-differ",
            "the columns are not those of `actions`",
            "Change only the order. Keep every legal column, and add no full one.",
            at_failure(lambda run: set(run.result) != set(run.expected)),
        ),
        ZERO_AS_NONE.when(like(lambda actions, first: centre_first(actions, first or None))),
        Mistake(
            "first-ignored",
            "`first` is not put at the front",
            "A move that was best in an earlier search must come even before the centre.",
            at_failure(lambda run: list(run.result) == centre_first(run.args[0], None)),
        ),
        Mistake(
            "edges-first",
            "the edges come before the centre",
            "`sorted` puts the smallest key first. Which column should have the smallest key?",
            at_failure(lambda run: run.args[1] is None and set(run.result[:2]) == {0, 6}),
        ),
        Mistake(
            "right-before-left",
            "of two equally central columns, the right one comes first",
            "That order is as good. Put the left one first, so that your counts match the text.",
            at_failure(lambda run: list(run.result) == [3, 4, 2, 5, 1, 6, 0]),
        ),
    ],
)


def _use_table(make: Callable[[], Any], stored: list[Entry], asked: Any) -> tuple[Any, Any]:
    """What a new table answers about a state, after these searches of "S" were stored."""
    make().store("T", 9, 0.2, 0.6, 0.4, 1)  # in another table, so this one must not know it
    table = make()
    for entry in stored:
        table.store("S", *entry)
    return table.look_up(*asked), table.best_move(asked[0])


def _table_case(stored: list[Entry], *asked: Any) -> Case:
    calls = [f"`store{('S', *entry)}`" for entry in stored] + [f"`look_up{asked}`"]
    return Case((stored, asked), f"a new table, with {' and then '.join(calls)}")


def _uses_of_a_table() -> Iterator[Case]:
    exact = Entry(4, 0.2, 0.6, 0.4, 5)
    yield _table_case([], "S", 4, 0.2, 0.6)
    yield _table_case([exact], "T", 4, 0.2, 0.6)
    windows = [*combinations([-1, 0.1, 0.2, 0.4, 0.6, 0.7, 1], 2)]
    for plies, value, window in product([4, 5, 3], [0.4, 0.7, 0.1, 0.6, 0.2], windows):
        yield _table_case([exact._replace(value=value)], "S", plies, *window)
    for plies in 4, 5:
        yield _table_case([exact, Entry(5, -0.5, 0.5, 0, 0)], "S", plies, -1, 1)


def _judge_table(run: Run) -> Fault | None:
    def words(answers: tuple[Any, Any]) -> str:
        return "`look_up` gives `{}`, and `best_move` gives `{}`".format(*map(brief, answers))

    return None if run.result == run.expected else Fault(words(run.result), words(run.expected))


def _like_table(**methods: Callable[..., bool]) -> Callable[[Any], bool]:
    """The answer behaves as the right table does with these methods replaced."""
    return like(partial(_use_table, type("WrongTable", (BoundsTable,), methods)))


def _value_is_at_edge(run: Run) -> bool:
    [entry], _ = run.args
    return entry.value in (entry.alpha, entry.beta)


TABLE = Coding(
    "bounds-table",
    "MyTable",
    since="1.1",
    cases=_uses_of_a_table,
    reference=partial(_use_table, BoundsTable),
    call=_use_table,
    judge=_judge_table,
    forbidden=[BoundsTable.look_up],
    hint="The stored window says what kind of value it is. The new one says whether it is enough.",
    mistakes=[
        Mistake(
            "unknown-state",
            "a state that was never stored causes an error",
            "`look_up` and `best_move` return `None` for such a state. Test with `in` first.",
            lambda evidence: (
                raises(KeyError, "'[ST]'")(evidence) or raises(TypeError, "NoneType")(evidence)
            ),
        ),
        Mistake(
            "table-shared",
            "it answers about a state that was not stored in this table",
            "Give each table its own dictionary in `__init__`, and use the state as the key.",
            at_failure(lambda run: run.expected == (None, None)),
        ),
        Mistake(
            "old-entry-kept",
            "a newer search does not replace the older one",
            "`store` always writes its entry, even if the state is in the table already.",
            at_failure(lambda run: len(run.args[0]) == 2 and run.result[1] != run.expected[1]),
        ),
        Mistake(
            "move-not-kept",
            "`best_move` does not give the stored move",
            "Keep the move with every entry. It is useful even when the value is not.",
            at_failure(lambda run: run.result[1] != run.expected[1]),
        ),
        Mistake(
            "bound-as-value",
            "a bound is used as an exact value",
            "Compare the value with the window that it was stored with. Is it strictly inside?",
            _like_table(decides=lambda *_: True),
        ),
        Mistake(
            "bounds-never-used",
            "only exact values are used",
            "That is safe, but saves less. When would a bound cause a cut-off in the new window?",
            _like_table(decides=lambda _, old, *window: old.alpha < old.value < old.beta),
        ),
        Mistake(
            "bounds-swapped",
            "lower and upper bounds are swapped",
            "A search that finds β or more skips moves, and those moves could be even better.",
            _like_table(
                decides=lambda _, old, alpha, beta: (
                    old.alpha < old.value < old.beta
                    or (old.value <= alpha if old.value >= old.beta else old.value >= beta)
                )
            ),
        ),
        Mistake(
            "edge-as-exact",
            "a value equal to α or β is taken as exact",
            "A value is exact only when α < value < β, with neither side equal.",
            at_failure(lambda run: _value_is_at_edge(run) and run.expected[0] is None),
        ),
        Mistake(
            "same-depth-unused",
            "the value of a search of the same depth is not used",
            "A search of 4 plies can answer another question about 4. Equal depths are enough.",
            _like_table(is_deep_enough=lambda _, old, plies: old.plies > plies),
        ),
        Mistake(
            "edge-not-enough",
            "a bound equal to the new α or β is not used",
            "A lower bound is enough when it is ≥ β, and an upper bound when it is ≤ α.",
            at_failure(
                lambda run: (
                    run.result[0] is None and run.expected[0] in set(run.args[1][2:]) - {0.4}
                )
            ),
        ),
        Mistake(
            "shallow-entry-used",
            "the value of a shallower search is used",
            "A search of 4 plies cannot answer a question about 5. Compare the two depths.",
            at_failure(lambda run: run.args[1][1] > run.args[0][-1].plies),
        ),
        Mistake(
            "deep-entry-unused",
            "the value of a deeper search is not used",
            "A search of 4 plies can answer a question about 3. Compare the depths with `>=`.",
            _like_table(is_deep_enough=lambda _, old, plies: old.plies == plies),
        ),
    ],
)


def _deepen_with(answer: Callable[..., Any], results: list[Any], max_plies: int) -> Any:
    """Give the answer a search that returns these results, and then has no nodes left."""
    is_spent = False

    def search(plies: int) -> Any:
        nonlocal is_spent
        is_spent = is_spent or plies > len(results)
        if is_spent:
            raise OutOfNodes("the budget is spent")
        return results[plies - 1] if plies > 0 else (0, None)

    return answer(search, max_plies)


def _searches() -> Iterator[Case]:
    rising = [(0.1, 3), (0.2, 2), (0.3, 0), (0.4, 5)]
    searches: list[tuple[list[tuple[float, int]], int]] = [
        (rising, 3),
        (rising[:2], 9),
        (rising[:1], 9),
        ([(0.5, 3), (-0.2, 2), (0.3, 4), (0, 0)], 9),
        ([(0.1, 3), (0.2, 2), (1, 6), (1, 4), (1, 3)], 9),
        ([(1, 0), (1, 3)], 9),
        ([(0.1, 3), (0.2, 6), (-1, 3), (-1, 4)], 9),
        ([(0.1, 3), (0.2, 2), (0.3, 0), (-1, 3), (-1, 4)], 9),
        ([(-1, 5), (-1, 3)], 9),
    ]
    for results, max_plies in searches:
        listed = ", ".join(f"`{result}`" for result in results)
        text = f"`max_plies={max_plies}` and a search that gives {listed} at depths 1, 2, …"
        yield Case((results, max_plies), f"{text} and then raises `OutOfNodes`")


def _has_value(value: int) -> Callable[[Run], bool]:
    return lambda run: value in dict(run.args[0])


DEEPENING = Coding(
    "iterative-deepening",
    "my_deepening",
    since="1.1",
    cases=_searches,
    reference=partial(_deepen_with, deepen),
    call=_deepen_with,
    forbidden=[deepen],
    hint="Keep the move of each search that finishes, and return the one that you kept last.",
    mistakes=[
        BUDGET_IGNORED,
        Mistake(
            "pair-returned",
            "it returns the value too",
            "`search` gives `(value, move)`. Return only the move.",
            at_failure(lambda run: isinstance(run.result, tuple)),
        ),
        Mistake(
            "last-depth-off-by-one",
            "the last depth is not `max_plies`",
            "`range(1, n)` ends at `n - 1`. The last search must have exactly `max_plies` plies.",
            at_failure(lambda run: run.args[1] == 3 and run.result in (2, 5)),
        ),
        Mistake(
            "win-delayed",
            "it searches on after it has found a win",
            "A deeper search may choose a slower win. Return as soon as the value is 1.",
            at_failure(lambda run: _has_value(1)(run) and run.result == run.args[0][-1][1]),
        ),
        Mistake(
            "no-move-when-lost",
            "it has no move when the first search finds a loss",
            "There is no earlier search then, so return the move of the first one.",
            lambda evidence: evidence.failure.args[0][0][0] == -1,
        ),
        ZERO_AS_NONE.when(at_failure(lambda run: _has_value(-1)(run) and run.expected == 0)),
        Mistake(
            "loss-not-delayed",
            "it uses the move of a search that found only losses",
            "At the value −1 all moves look equal. Keep the move of the search before it.",
            at_failure(_has_value(-1)),
        ),
        Mistake(
            "depths-compared",
            "it keeps the move with the highest value of all depths",
            "Values from different depths cannot be compared. The deepest search knows the most.",
            at_failure(lambda run: run.result == max(run.args[0])[1]),
        ),
        Mistake(
            "finished-search-lost",
            "no move is returned",
            "Keep each finished search's move. Return it after the loop, and after `OutOfNodes`.",
            at_failure(lambda run: run.result is None),
        ),
    ],
)

EXERCISES: list[Exercise] = [ORDERING, TABLE, DEEPENING, LADDER]
