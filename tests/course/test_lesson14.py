"""Lesson 14's checks, tried on model-written answers, and the facts in its prose."""

import json
import re
from contextlib import suppress
from functools import cache, partial
from itertools import count
from math import inf
from random import Random

import jupytext
import numpy as np
import pytest

from minimax_lessons import MAX, ConnectFour, diagnose, iterative_deepening, solve
from minimax_lessons.classroom.assignment import read_assignment
from minimax_lessons.classroom.gradescope import results
from minimax_lessons.cli import main
from minimax_lessons.course.engine.budget import CountingGame, OutOfNodes
from minimax_lessons.course.engine.ladder import GAMES, PASS_MARK
from minimax_lessons.course.engine.parts import BoundsTable, centre_first, deepen
from tests.classroom.handins import grades, hand_in
from tests.classroom.test_handouts import SOLUTIONS, handout
from tools.build_notebooks import NOTEBOOKS, without_solution

GAME = ConnectFour()
CELLS = jupytext.read(NOTEBOOKS / "source/14_build_an_engine.py", fmt="py:percent").cells
PROSE = " ".join(" ".join(c.source.split()) for c in CELLS if c.cell_type == "markdown")
NAMES = {
    "move-ordering": "my_order",
    "bounds-table": "MyTable",
    "iterative-deepening": "my_deepening",
    "engine-ladder": "my_engine",
}


def cell_with(text):
    return next(cell.source for cell in CELLS if cell.cell_type == "code" and text in cell.source)


def defined(*sources):
    names = {"inf": inf, "OutOfNodes": OutOfNodes}
    exec("\n".join(sources), names)
    return names


def edited(source, *edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def verdict_on(id, source):
    return diagnose(id, defined(source)[NAMES[id]])


TABLE_SEARCH = cell_with("def table_search")
LESSON = defined(cell_with("def ordered_search"), TABLE_SEARCH, *map(SOLUTIONS.get, NAMES))

ORDER = """
def my_order(actions, first):
    columns = sorted(actions, key=lambda column: abs(column - 3))
    if first is not None:
        columns.remove(first)
        columns.insert(0, first)
    return columns
"""
TABLE = """
class MyTable:
    def __init__(self):
        self.entries = {}
    def store(self, state, plies, alpha, beta, value, move):
        self.entries[state] = plies, value >= beta, value <= alpha, value, move
    def look_up(self, state, plies, alpha, beta):
        if state not in self.entries: return None
        depth, lower, upper, value, _ = self.entries[state]
        if depth < plies: return None
        if lower and value < beta: return None
        if upper and value > alpha: return None
        return value
    def best_move(self, state):
        return self.entries[state][-1] if state in self.entries else None
"""
INTERVALS = """
class MyTable(dict):
    def store(self, state, plies, alpha, beta, value, move):
        self[state] = plies, value if value > alpha else -inf, value if value < beta else inf, move
    def look_up(self, state, plies, alpha, beta):
        depth, low, high, _ = self.get(state, (-1, -inf, inf, None))
        if depth >= plies:
            return low if low == high or low >= beta else high if high <= alpha else None
    def best_move(self, state):
        return self.get(state, [None])[-1]
"""
DEEPENING = """
def my_deepening(search, max_plies):
    best = None
    try:
        for plies in range(1, max_plies + 1):
            value, move = search(plies)
            if value == 1: return move
            if value == -1: return move if best is None else best
            best = move
    except OutOfNodes:
        pass
    return best
"""
RECURSIVE = """
def my_deepening(search, max_plies, plies=1, before=None):
    try:
        value, move = search(plies)
    except OutOfNodes:
        return before
    if value == -1 and plies > 1:
        return before
    done = abs(value) == 1 or plies == max_plies
    return move if done else my_deepening(search, max_plies, plies + 1, move)
"""
FROM_A_LIST = """
def my_order(actions, first):
    return tuple(dict.fromkeys(c for c in (first, 3, 2, 4, 1, 5, 0, 6) if c in actions))
"""


@pytest.mark.parametrize(
    ("id", "source"),
    [
        ("move-ordering", ORDER),
        ("move-ordering", FROM_A_LIST),
        ("move-ordering", edited(ORDER, "return columns", "yield from columns")),
        ("bounds-table", TABLE),
        ("bounds-table", INTERVALS),
        ("iterative-deepening", DEEPENING),
        ("iterative-deepening", RECURSIVE),
        ("iterative-deepening", edited(DEEPENING, "except OutOfNodes", "except")),
    ],
    ids=count(),
)
def test_a_right_part_passes(id, source):
    verdict = verdict_on(id, source)
    assert (verdict.status, verdict.borrowed) == ("passed", False)


@pytest.mark.parametrize(
    ("mistake", "edits"),
    {
        "missing-return": ("return columns", "print(columns)"),
        "actions-changed-in-place": ("sorted(actions, ", "actions.sort("),
        "no-first-move": ("first is not None", "True"),
        "column-repeated": ("columns.remove(first)", "pass"),
        "columns-differ": ("sorted(actions", "sorted(range(7)"),
        "column-zero-as-none": ("first is not None", "first"),
        "first-ignored": ("first is not None", "False"),
        "edges-first": ("abs(", "-abs("),
        "right-before-left": ("sorted(actions", "sorted(actions[::-1]"),
        None: ("column - 3", "column - 4"),
    }.items(),
)
def test_a_mistake_in_the_order_is_named(mistake, edits):
    verdict = verdict_on("move-ordering", edited(ORDER, *edits))
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


@pytest.mark.parametrize(
    ("mistake", "edits"),
    [
        ("unknown-state", ("if state not in self.entries: return None", "")),
        ("table-shared", ("def __init__(self):\n        self.entries", "entries")),
        ("old-entry-kept", ("self.entries[state] =", "if not self.entries: self.entries[state] =")),
        ("move-not-kept", ("[state][-1]", "[state][-2]")),
        ("bound-as-value", ("value >= beta, value <= alpha", "False, False")),
        ("bounds-never-used", (" and value < beta", "", " and value > alpha", "")),
        ("bounds-swapped", ("lower, upper, value", "upper, lower, value")),
        ("edge-as-exact", ("value >= beta, value <= alpha", "value > beta, value < alpha")),
        ("edge-not-enough", ("value < beta", "value <= beta")),
        ("shallow-entry-used", ("depth < plies", "False")),
        ("shallow-entry-used", ("depth < plies", "depth > plies")),
        ("deep-entry-unused", ("depth < plies", "depth != plies")),
        ("same-depth-unused", ("depth < plies", "depth <= plies")),
        (None, ("return value", "return -value")),
    ],
)
def test_a_mistake_in_the_table_is_named(mistake, edits):
    verdict = verdict_on("bounds-table", edited(TABLE, *edits))
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


@pytest.mark.parametrize(
    ("mistake", "edits"),
    [
        ("budget-ignored", ("except OutOfNodes", "except TimeoutError")),
        ("pair-returned", ("best = move", "best = value, move")),
        ("last-depth-off-by-one", ("max_plies + 1", "max_plies")),
        ("last-depth-off-by-one", ("max_plies + 1", "max_plies + 2")),
        ("win-delayed", ("value == 1", "False")),
        ("loss-not-delayed", ("move if best is None else best", "move")),
        ("no-move-when-lost", ("move if best is None else best", "best")),
        ("column-zero-as-none", ("move if best is None else best", "best or move")),
        ("finished-search-lost", ("pass", "return None")),
        (
            "depths-compared",
            (
                *("best = None", "best, top = None, -inf"),
                *("best = move", "if value > top: best, top = move, value"),
            ),
        ),
    ],
)
def test_a_mistake_in_deepening_is_named(mistake, edits):
    verdict = verdict_on("iterative-deepening", edited(DEEPENING, *edits))
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


@pytest.mark.parametrize("id", NAMES)
def test_a_blank_is_not_attempted(id):
    assert verdict_on(id, without_solution(cell_with(f" {NAMES[id]}"))).status == "not attempted"


@pytest.mark.parametrize(
    ("id", "part"),
    {
        "move-ordering": centre_first,
        "bounds-table": BoundsTable,
        "iterative-deepening": deepen,
    }.items(),
)
def test_the_courses_own_part_earns_no_marks(id, part):
    assert diagnose(id, part).borrowed


def test_the_table_changes_no_value_at_any_depth():
    rng = Random(14)
    for _ in range(10):
        state, table = GAME.parse("".join(rng.choices("1234567", k=6))), LESSON["MyTable"]()
        for plies in range(1, 6):
            plain, _ = LESSON["ordered_search"](GAME, state, plies, centre_first)
            assert LESSON["table_search"](GAME, state, plies, centre_first, table)[0] == plain


def plain_engine(order=LESSON["left_to_right"], max_plies=42):
    return lambda game, state: deepen(
        lambda plies: LESSON["ordered_search"](game, state, plies, order), max_plies
    )


def narrow_engine(game, state):
    """The first idea of the challenge."""
    search, table = LESSON["table_search"], BoundsTable()
    return deepen(lambda plies: search(game, state, plies, centre_first, table, -1, 1), 42)


ENGINES = {
    "first column": lambda game, state: np.int64(game.actions(state)[0]),
    "4 plies": lambda game, state: LESSON["ordered_search"](game, state, 4, centre_first),
    "deepening": plain_engine(),
    "ordering": plain_engine(centre_first),
    "all three parts": LESSON["my_engine"],
    "challenge": narrow_engine,
}


@cache
def climbed(name):
    return diagnose("engine-ladder", ENGINES[name])


def test_better_engines_score_more_and_the_same_on_every_machine():
    scores = [climbed(name).score for name in ENGINES]
    assert scores == sorted(set(scores)) and scores[-1] == 25.5
    assert scores[1:-1] == [float(points) for points in re.findall(r"\| ([\d.]+) \|", PROSE)]
    assert [climbed(name).mistake for name in ENGINES] == 3 * ["engine-too-weak"] + 3 * [None]
    assert not any(climbed(name).borrowed for name in ENGINES)


@pytest.mark.parametrize("start", [start for _, start in GAMES])
def test_the_engine_can_win_from_every_start(start):
    state = GAME.parse(start)
    assert not GAME.is_terminal(state)
    assert solve(GAME, state)[0] == (1 if GAME.to_move(state) == MAX else -1)


def never_stops(game, state):
    while True:
        with suppress(OutOfNodes):
            game.result(state, game.actions(state)[0])


def fails_late(failure):
    """An engine that is legal in the positions that are tried before the games."""
    starts = {GAME.parse(start) for _, start in GAMES}
    return lambda game, state: game.actions(state)[0] if state in starts else failure(game, state)


def keeps_its_table():
    table, search = BoundsTable(), LESSON["table_search"]
    return lambda game, state: deepen(lambda n: search(game, state, n, centre_first, table), 42)


def fails_once():
    calls = count()
    return fails_late(lambda game, state: game.actions(state)[0] if next(calls) else None)


def at_random(rng, game, state):
    return rng.choice(game.actions(state))


def too_deep(game, state):
    return LESSON["ordered_search"](game, state, 20, centre_first)


@pytest.mark.parametrize(
    ("mistake", "engine", "words"),
    [
        ("budget-ignored", too_deep, "all 2,000 nodes of the budget are spent"),
        ("budget-ignored", fails_late(too_deep), "all 2,000 nodes of the budget are spent"),
        ("endless-loop", never_stops, "was stopped"),
        ("nodes-not-counted", lambda game, state: plain_engine()(GAME, state), "another game"),
        ("nodes-not-counted", lambda _, state: too_deep(CountingGame(), state), "another game"),
        ("nodes-not-counted", lambda game, state: game.promising_actions(state)[0], "promising"),
        ("no-move", lambda game, state: None, "one of the columns"),
        ("illegal-move", lambda game, state: 3, "one of the columns"),
        ("illegal-move", lambda game, state: 0.0, "`0.0`"),
        ("engine-varies", partial(at_random, Random(0)), "again"),
        ("engine-varies", keeps_its_table(), "again"),
        ("engine-varies", fails_once(), "failed once"),
        (None, fails_late(lambda game, state: 1 / 0), "raised ZeroDivisionError"),
    ],
)
def test_a_faulty_engine_is_told_where_and_why_and_gets_no_score(mistake, engine, words):
    verdict = diagnose("engine-ladder", engine)
    assert (verdict.status, verdict.mistake, verdict.score) == ("wrong", mistake, None)
    assert words in verdict.message and "game.parse(" in verdict.message
    assert GAME.result(GAME.initial, 3) == GAME.parse("4")  # other games play again


def test_the_packages_search_gets_no_score():
    def borrower(game, state):
        return iterative_deepening(game, state, game.estimate_utility, nodes=20)

    verdict = diagnose("engine-ladder", borrower)
    assert (verdict.borrowed, verdict.score) == (True, None)


def test_the_class_page_and_the_leaderboard_rank_engines(tmp_path):
    book = handout(tmp_path, "engine-ladder", solved=True)
    answer = next(cell for cell in book.cells if cell.id == "answer-engine-ladder")
    hand_in(tmp_path / "in/strong.ipynb", book)
    answer.source = "def my_engine(game, state):\n    return game.actions(state)[0]"
    hand_in(tmp_path / "in/feeble.ipynb", book)
    hand_in(tmp_path / "one/feeble.ipynb", book)
    options = ["--assignment", str(tmp_path), "--out", str(tmp_path / "out")]
    assert main(["grade", str(tmp_path / "in"), *options]) == 0
    statuses = {row["student"]: row["status"] for row in grades(tmp_path / "out")}
    assert statuses == {"strong": "passed", "feeble": "wrong"}
    page = (tmp_path / "out/class.html").read_text("utf-8")
    ranking = page.partition("Ranking of engine-ladder")[2].partition("</table>")[0]
    high, low = climbed("all three parts").score, climbed("first column").score
    rows = re.sub("<[^>]+>", " ", ranking).split()[3:]
    assert rows == ["1", f"{high:g}", "strong", "2", f"{low:g}", "feeble"]
    leaderboard = results(read_assignment(tmp_path), tmp_path / "one")["leaderboard"]
    assert leaderboard == [{"name": "engine-ladder", "value": low}]


def test_the_numbers_in_the_prose_are_those_that_the_cells_print():
    solution = json.loads((NOTEBOOKS / "solutions/14_build_an_engine.ipynb").read_bytes())
    outputs = [output for cell in solution["cells"] for output in cell.get("outputs", [])]
    printed = "".join("".join(output.get("text", "")) for output in outputs)
    rows = re.findall(r"^\d+ +([\d,]+) +(-?\d\.\d+)$", printed, re.M)
    nodes = np.array([int(cost.replace(",", "")) for cost, _ in rows]).reshape(5, 5)
    values = np.array([float(value) for _, value in rows]).reshape(5, 5)
    plain, ordered, _, table, deepened = nodes
    assert all(f"{sum(costs):,}" in PROSE for costs in (plain, ordered, table, deepened))
    assert np.argwhere(values != values[0]).tolist() == [[2, 1]]
    assert (values[2, 1], values[0, 1]) == (-0.074, -0.138)
    assert 9 < ordered[-1] / plain[-1] < 10 and round(sum(plain) / sum(deepened), 1) == 7.5
    assert list(deepened < table) == [True, True, False, True, True]
    depths = re.findall(r"^\d+ +(\d) +(\d)$", printed, re.M)
    assert [int(now) - int(before) for before, now in depths] == [1, 1, 2, 1, 0]
    assert f"You need {PASS_MARK} of the {len(GAMES)} points" in PROSE


def test_two_plies_find_the_block_in_the_last_position():
    state = GAME.parse("45342")
    assert LESSON["ordered_search"](GAME, state, 2, centre_first)[1] == 0
