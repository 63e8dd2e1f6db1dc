"""The checks of the tic-tac-toe lab, tried on model-written answers, both right and wrong."""

import copy
import random
import time
from functools import cache
from itertools import count
from math import inf

import numpy as np
import pytest

from minimax_lessons import TicTacToe, diagnose, minimax
from minimax_lessons.course.tictactoe.best_move import positions
from minimax_lessons.course.tictactoe.boards import SQUARES, as_board, unfinished
from minimax_lessons.course.tictactoe.wrong_players import perfect, wrong_players

GAME = TicTacToe()

# Plain minimax in the style of the lesson. Each answer below is this text with a few edits.
TEXTBOOK = """
ROWS = [[(r, c) for c in range(3)] for r in range(3)]
COLUMNS = [[(r, c) for r in range(3)] for c in range(3)]
DIAGONALS = [[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]]
LINES = ROWS + COLUMNS + DIAGONALS

def new_grid():
    return [[" "] * 3 for _ in range(3)]

def grid_text(grid):
    return "\\n---+---+---\\n".join(" " + " | ".join(row) for row in grid)

def current_player(grid):
    marks = grid[0] + grid[1] + grid[2]
    return "X" if marks.count("X") == marks.count("O") else "O"

def available_actions(grid):
    return [(r, c) for r in range(3) for c in range(3) if grid[r][c] == " "]

def take_action(grid, action, mark):
    r, c = action
    if grid[r][c] != " ": raise ValueError("taken")
    after = [row[:] for row in grid]
    after[r][c] = mark
    return after

def winner(grid):
    for (a, b), (c, d), (e, f) in LINES:
        if grid[a][b] == grid[c][d] == grid[e][f] != " ":
            return grid[a][b]

def check_terminal(grid):
    won, full = winner(grid), " " not in grid[0] + grid[1] + grid[2]
    if won == "X": return 1
    if won == "O": return -1
    return 0 if full else None

def human_move(grid, text):
    try:
        r, c = map(int, text.split())
    except ValueError:
        return None
    return (r, c) if (r, c) in available_actions(grid) else None

def value(grid, depth):
    score = check_terminal(grid)
    if score is not None: return score
    mark = current_player(grid)
    values = [value(take_action(grid, a, mark), depth + 1) for a in available_actions(grid)]
    return max(values) if mark == "X" else min(values)

def best_move(grid):
    me = current_player(grid)
    sign = 1 if me == "X" else -1
    best, move = -inf, None
    for action in in_some_order(available_actions(grid)):
        worth = sign * value(take_action(grid, action, me), 1)
        if worth > best:
            best, move = worth, action
    return move
"""
LINES = "LINES = ROWS + COLUMNS + DIAGONALS"
BACK_UP = 'max(values) if mark == "X" else min(values)'
SIGN = 'sign = 1 if me == "X" else -1'
STOP = "if score is not None: return score"
ANY_LINE = {' != " ":\n            return': ":\n            return"}
ANY_ROW = {'[f] != " ":': '[f] and (a == e or grid[a][b] != " "):'}
EMPTY_DRAWS = {"return 0 if full": "return 0 if full or won"}
SHALLOW = {"[row[:] for row in grid]": "grid.copy()"}
SIGNS = {"return 1\n": "return -1 \n", "return -1\n": "return 1\n"}
DRAW_FIRST = {'if won == "X"': 'if full: return 0\n    if won == "X"'}
PLAYS_ON = {'if won == "X"': 'if not full: return None\n    if won == "X"'}
ZERO_FOR_O = {'won == "O"': 'won == "0"'}
SOONER = {STOP: "if score is not None: return score * (10 - depth)"}


def written(edits, variable="best_move", order=list, remember=False):
    source = TEXTBOOK
    for old, new in edits.items():
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    names = {"inf": inf, "np": np, "copy": copy, "in_some_order": order}
    exec(source, names)
    if remember:  # only to keep the tests quick
        search = names["value"]
        recall = cache(lambda rows, depth: search([list(row) for row in rows], depth))
        names["value"] = lambda grid, depth: recall(tuple(map(tuple, grid)), depth)
    return names[variable]


def shuffled():
    rng = random.Random(4)
    return lambda moves: rng.sample(moves, len(moves))


def centre_first(moves):
    return sorted(moves, key=lambda move: (move != (1, 1), sum(move) % 2))


def without(line):
    return {LINES: f"{LINES}\ndel LINES[{line}]"}


def cut_off(plies):
    return {STOP: f"{STOP}\n    if depth == {plies}: return 0"}


WRONG = {
    "signs": ("max-min-swapped", SIGNS),
    "worst move": ("max-min-swapped", {SIGN: 'sign = -1 if me == "X" else 1'}),
    "swapped below": ("max-min-swapped", {BACK_UP: BACK_UP.replace('"X"', '"O"')}),
    "always maximises": ("plays-one-side", {SIGN: "sign = 1"}),
    "always minimises": ("plays-one-side", {SIGN: "sign = -1"}),
    "max all the way": ("same-side-twice", {BACK_UP: "max(values)"}),
    "always X": (
        "always-first-square",
        {'"X" if marks.count("X") ==': '"X" if marks.count("X") >='},
    ),
    "wrong player": ("wrong-turn", {'count("X") == marks.count("O")': 'count(" ") % 2 == 0'}),
    "any win is 1": ("leaf-for-mover", {"return -1\n": "return 1\n"}),
    "any win is -1": ("leaf-for-mover", {"return 1\n": "return -1\n"}),
    **{f"no line {line}": ("missed-line", without(line)) for line in range(8)},
    "no diagonals": ("missed-line", {LINES: "LINES = ROWS + COLUMNS"}),
    "bent diagonal": ("missed-line", {"(1, 1), (2, 0)": "(1, 1), (2, 1)"}),
    "bent column": ("missed-line", {LINES: f"{LINES}\nLINES[5] = [(0, 2), (1, 1), (2, 2)]"}),
    "empty row draws": ("empty-line-counts", ANY_ROW | EMPTY_DRAWS),
    "empty line hides": ("empty-line-counts", ANY_LINE),
    "empty line loses": ("empty-line-counts", ANY_LINE | {'won == "O"': "won"}),
    "draw first": ("draw-before-win", DRAW_FIRST),
    "draw first, sooner wins": ("draw-before-win", DRAW_FIRST | SOONER),
    "plays on": ("plays-on-after-win", PLAYS_ON),
    "zero for O": ("winner-unseen", ZERO_FOR_O),
    "draw is a loss": ("draw-misvalued", {"return 0 if full": "return -1 if full"}),
    "if score": ("draw-unseen", {STOP: "if score: return score"}),
    "shallow copy": ("state-changed", SHALLOW),
    "starts at -1": ("no-move-when-all-lose", {"-inf, None": "-1, None"}),
    "starts at a corner": ("no-move-when-all-lose", {"-inf, None": "-1, (0, 0)"}),
    "move unbound": ("no-move-when-all-lose", {"best, move = -inf, None": "best = -1"}),
    "starts at 0": ("best-starts-at-zero", {"-inf, None": "0, None"}),
    "starts at 0 below": ("best-starts-at-zero", {BACK_UP: BACK_UP.replace("(v", "(0, *v")}),
    "only X starts at 0": ("best-starts-at-zero", {"max(values)": "max(0, *values)"}),
    "value": ("value-for-move", {"return move": "return sign * best"}),
    "pair": ("value-for-move", {"return move": "return best, move"}),
    "prints": ("no-move-returned", {"return move": "print(move)"}),
    "returns early": ("always-first-square", {"    return move": "        return move"}),
    "returns early below": ("return-inside-loop", {BACK_UP: "values[0]"}),
    "best never updated": ("always-last-square", {"best, move = worth, action": "move = action"}),
    "last value below": ("last-child-wins", {BACK_UP: "values[-1]"}),
    "column first": ("row-column-swapped", {"return move": "return move[::-1]"}),
    "from one": ("counted-from-one", {"return move": "return move[0] + 1, move[1] + 1"}),
    "numbered": ("square-numbered", {"return move": "return 3 * move[0] + move[1]"}),
    "sum": ("values-added", {BACK_UP: "sum(values)"}),
    **{f"{plies} plies": ("fixed-depth", cut_off(plies)) for plies in (1, 2, 3, 4)},
    "starts at 0, on the first square": (
        "best-starts-at-zero",
        {"-inf, None": "0, available_actions(grid)[0]", BACK_UP: BACK_UP.replace("(v", "(0, *v")},
    ),
    "empty line draws": (
        "empty-line-counts",
        ANY_LINE | EMPTY_DRAWS,
    ),
    "no key": (
        "moves-compared",
        {"return move": 'return (max if me == "X" else min)(available_actions(grid))'},
    ),
    "no base case": ("endless-recursion", {"value(take_action(grid, a, mark)": "value((grid)"}),
}

# These make the same moves, and are told apart by how deep they search.
LOOKALIKES = (
    "2 plies",
    "only X starts at 0",
    "starts at 0 below",
    "starts at 0, on the first square",
)


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_player_fails_and_its_mistake_is_named(name):
    mistake, edits = WRONG[name]
    verdict = diagnose("tictactoe-move", written(edits, remember=name not in LOOKALIKES))
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


@pytest.mark.parametrize("order", [reversed, centre_first, shuffled()])
@pytest.mark.parametrize("name", ["no line 7", "draw first", "2 plies"])
def test_the_name_does_not_depend_on_the_tie_break(name, order):
    mistake, edits = WRONG[name]
    assert (
        diagnose(
            "tictactoe-move", written(edits, order=order, remember=name not in LOOKALIKES)
        ).mistake
        == mistake
    )


@pytest.mark.parametrize("name", LOOKALIKES)
def test_a_cache_may_hide_which_lookalike_it_is_but_never_gives_the_wrong_name(name):
    mistake, edits = WRONG[name]
    answer = written(edits, remember=True)
    for _ in "cold", "warm":
        verdict = diagnose("tictactoe-move", answer)
        assert verdict.status == "wrong" and verdict.mistake in (mistake, None)


PRUNING = """
def search(grid, sign, {0}, {1}, plies):
    if (score := check_terminal(grid)) is not None or plies <= 0:
        return sign * (score or 0), None
    best, move = -inf, None
    for action in available_actions(grid):
        after = take_action(grid, action, current_player(grid))
        worth = -search(after, -sign, -{1}, -max({0}, best), plies - 1)[0]
        if worth > best:
            best, move = worth, action
        if best >= {1}: break
    return best, move

def best_move(grid):
    sign = 1 if current_player(grid) == "X" else -1
    return search(grid, sign, -inf, inf, len(available_actions(grid)))[1]
"""


@pytest.mark.parametrize(
    ("names", "old", "new", "mistake"),
    [
        ("alpha beta", "worth > best", "worth >= best", "bound-taken-for-tie"),
        ("alpha beta", "-beta, -max(alpha, best)", "-max(alpha, best), -beta", "bounds-swapped"),
        ("lo hi", "sign, -inf, inf", "sign, inf, -inf", "bounds-swapped"),
        ("a b", "plies - 1", "plies - 2", "fixed-depth"),
    ],
)
def test_mistakes_in_a_player_that_prunes(names, old, new, mistake):
    pruning = PRUNING.format(*names.split()).replace(old, new)
    answer = written({"    return move\n": "    return move\n" + pruning})
    assert diagnose("tictactoe-move", answer).mistake == mistake


def test_the_missed_line_is_named():
    assert (
        "the middle column"
        in diagnose("tictactoe-move", written(without(4), remember=True)).message
    )


def test_returning_the_reply_is_named():
    right = written({}, remember=True)

    def best_move(grid):
        after = GAME.result(as_board(grid), right(grid))
        return None if GAME.is_terminal(after) else right(GAME.state_grid(after))

    assert diagnose("tictactoe-move", best_move).mistake == "childs-move-returned"


def slipping(on):
    """A player that is perfect except on some boards, where it takes the last free square."""
    right = written(SOONER, remember=True)
    return lambda grid: GAME.actions(as_board(grid))[-1] if on(as_board(grid)) else right(grid)


UNLISTED = {
    "random": lambda: (
        lambda grid: random.Random(as_board(grid)).choice(GAME.actions(as_board(grid)))
    ),
    "two mistakes": lambda: written(without(0) | SIGNS),
    "one board": lambda: slipping(lambda board: board == "XX./OO./X.."),
    "bad openings": lambda: slipping(lambda board: board.count(".") == 8),
    "now and then": lambda: slipping(lambda board: random.Random(board).random() < 0.05),
    "text": lambda: lambda grid: "middle",
}


@pytest.mark.parametrize("name", UNLISTED)
def test_a_mistake_that_fits_no_model_fails_without_a_name(name):
    verdict = diagnose("tictactoe-move", UNLISTED[name]())
    assert (verdict.status, verdict.mistake) == ("wrong", None)


check_terminal = written({}, "check_terminal")


def make_and_undo(grid):
    """Negamax with pruning, on the caller's own grid."""

    def search(mark, alpha, beta):
        if (score := check_terminal(grid)) is not None:
            return (score if mark == "X" else -score), None
        move = None
        for r, c in GAME.actions(GAME.initial):
            if grid[r][c] == " " and alpha < beta:
                grid[r][c] = mark
                worth = -search("O" if mark == "X" else "X", -beta, -alpha)[0]
                grid[r][c] = " "
                if worth > alpha:
                    alpha, move = worth, (r, c)
        return alpha, move

    return search("XO"[GAME.to_move(as_board(grid))], -inf, inf)[1]


RIGHT = {
    "first of equals": ({}, list),
    "last of equals": ({"worth > best": "worth >= best"}, list),
    "random of equals": ({}, shuffled()),
    "wins soonest": (SOONER, centre_first),
    "a list": ({"return move": "return list(move)"}, list),
    "an array": ({"return move": "return np.array(move)"}, list),
    "NumPy numbers": ({"return move": "return tuple(np.array(move))"}, list),
    "deep copies": ({"[row[:] for row in grid]": "copy.deepcopy(grid)"}, list),
    "chatty": ({"return move": "print(move)\n    return move"}, list),
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_player_passes(name):
    edits, order = RIGHT[name]
    verdict = diagnose("tictactoe-move", written(edits, order=order, remember=True))
    assert (verdict.status, verdict.borrowed) == ("passed", False)


def test_make_and_undo_passes():
    assert diagnose("tictactoe-move", make_and_undo).status == "passed"


def test_only_a_slow_win_gets_a_note():
    assert "wins later" in diagnose("tictactoe-move", written({}, remember=True)).message
    assert "wins later" not in diagnose("tictactoe-move", written(SOONER, remember=True)).message


def test_the_empty_board_is_tried_when_there_is_time():
    right = written({}, remember=True)
    verdict = diagnose("tictactoe-move", lambda grid: right(grid) if "X" in str(grid) else None)
    assert verdict.status == "wrong" and ".../.../..." in verdict.message


def played_in_full():
    return [as_board(case.args[0]) for case in positions() if not case.calls]


def test_the_positions_cover_the_game():
    boards = played_in_full()
    assert set(boards) >= set(unfinished(5, 6, 7, 8))
    assert set(map(GAME.canonical, boards)) >= set(map(GAME.canonical, unfinished(3, 4)))
    assert {as_board(case.args[0]) for case in positions()} >= set(unfinished(0, 1, 2))


def test_the_positions_catch_every_wrong_model_with_each_usual_tie_break():
    by_column = sorted(SQUARES, key=lambda cell: cell[::-1])
    orders = [SQUARES, by_column, centre_first(SQUARES)]
    orders += [order[::-1] for order in orders]
    boards, every_board = played_in_full(), unfinished(*range(8, -1, -1))

    right = cache(perfect)

    def slips(model, order, boards):
        rank = [*order, None].index
        return any(min(model(board), key=rank) not in right(board) for board in boards)

    missed = [
        (mistake.id, number, order)
        for mistake, kinds in wrong_players().items()
        for number, model in enumerate(map(cache, kinds))
        for order in orders
        if not slips(model, order, boards) and slips(model, order, every_board)
    ]
    assert missed == []


def test_a_slow_player_is_given_the_same_positions(monkeypatch):
    def given():
        right, boards = written({}, remember=True), []
        diagnose("tictactoe-move", lambda grid: boards.append(as_board(grid)) or right(grid))
        return boards

    usual = given()
    monkeypatch.setattr(time, "monotonic", count(step=60).__next__)
    assert given() == usual


@pytest.mark.parametrize("board", ["..X/.../...", ".../.X./..O"])
def test_a_wrong_opening_that_was_typed_in_is_caught(board):
    right = written({}, remember=True)
    typed_in = {"..X/.../...": (0, 0), ".../.X./..O": (1, 1)}[board]
    verdict = diagnose("tictactoe-move", lambda g: typed_in if as_board(g) == board else right(g))
    assert verdict.status == "wrong" and board in verdict.summary


def test_the_failing_board_is_drawn_with_both_moves():
    verdict = diagnose("tictactoe-move", written(SIGNS))
    assert "yours<BR/>(" in verdict.picture.dot and "expected<BR/>(" in verdict.picture.dot
    assert "with best play" in verdict.yours


PARTS = {
    "grid": "new_grid",
    "display": "grid_text",
    "turn": "current_player",
    "actions": "available_actions",
    "result": "take_action",
    "terminal": "check_terminal",
    "human": "human_move",
}
ACTIONS = '[(r, c) for r in range(3) for c in range(3) if grid[r][c] == " "]'
LEGAL = "(r, c) in available_actions(grid)"


@pytest.mark.parametrize(
    ("part", "edits"),
    [(part, {}) for part in PARTS]
    + [
        ("display", {"for row in grid)\n": 'for row in grid) + " \\n"\n'}),
        ("actions", {ACTIONS: f"set({ACTIONS})"}),
        ("actions", {ACTIONS: f"reversed({ACTIONS})"}),
        ("actions", {ACTIONS: 'np.argwhere(np.array(grid) == " ")'}),
        ("result", {"[row[:] for row in grid]": "copy.deepcopy(grid)"}),
        ("terminal", {"return 1\n": "return np.float64(1)\n"}),
        ("human", {"return (r, c) if": "return [r, c] if"}),
    ],
)
def test_a_right_part_passes(part, edits):
    assert diagnose(f"tictactoe-{part}", written(edits, PARTS[part])).status == "passed"


@pytest.mark.parametrize(
    ("part", "mistake", "edits"),
    [
        ("grid", "shared-rows", {'[[" "] * 3 for _ in range(3)]': '[[" "] * 3] * 3'}),
        ("grid", None, {'[" "] * 3': '[" "] * 2'}),
        ("display", "missing-return", {'return "\\n---': '"\\n---'}),
        ("display", "row-column-swapped", {"for row in grid)\n": "for row in zip(*grid))\n"}),
        ("turn", "turns-swapped", {'count("X") ==': 'count("X") !='}),
        ("turn", "always-x", {"marks = grid[0] + grid[1] + grid[2]": "marks = grid"}),
        ("turn", "o-uncounted", {'count("O")': 'count("0")'}),
        (
            "actions",
            "row-column-swapped",
            {"[(r, c) for r in range(3) for": "[(c, r) for r in range(3) for"},
        ),
        ("actions", "taken-square", {'if grid[r][c] == " "]': "if grid[r][c]]"}),
        ("result", "state-changed", SHALLOW),
        ("result", "taken-square", {'raise ValueError("taken")': "pass"}),
        ("result", "row-column-swapped", {"r, c = action": "c, r = action"}),
        ("terminal", "missed-line", without(7)),
        ("terminal", "empty-line-counts", ANY_LINE),
        ("terminal", "draw-before-win", DRAW_FIRST),
        ("terminal", "plays-on-after-win", PLAYS_ON),
        ("terminal", "winner-unseen", ZERO_FOR_O),
        ("terminal", "win-sign-swapped", SIGNS),
        ("terminal", "unfinished-is-draw", {"0 if full else None": "0"}),
        ("terminal", None, {"0 if full else None": "0 if full else False"}),
        ("human", "taken-square", {LEGAL: "0 <= r < 3 and 0 <= c < 3"}),
        ("human", "negative-index", {LEGAL: 'r < 3 and c < 3 and grid[r][c] == " "'}),
        ("human", "text-not-numbers", {"return (r, c) if": "return text.split() if"}),
    ],
)
def test_a_wrong_part_fails_and_its_mistake_is_named(part, mistake, edits):
    verdict = diagnose(f"tictactoe-{part}", written(edits, PARTS[part]))
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


@pytest.mark.parametrize("part", [*PARTS, "move"])
def test_a_blank_is_not_attempted(part):
    def blank(*args):
        raise NotImplementedError

    assert diagnose(f"tictactoe-{part}", blank).status == "not attempted"


def test_the_lesson_is_right_about_slow_wins():
    def wins_now(board, move):
        return bool(GAME.winning_cells(GAME.result(board, move)))

    tempting = [b for b in unfinished(*range(9)) if any(wins_now(b, m) for m in GAME.actions(b))]
    assert sum(not wins_now(board, minimax(GAME, board)[1]) for board in tempting) == 392


@pytest.mark.parametrize(("line", "words"), [(0, "the top row"), (7, "from the top right")])
def test_the_line_that_check_terminal_misses_is_named(line, words):
    assert words in diagnose("tictactoe-terminal", written(without(line), "check_terminal")).message


@pytest.mark.parametrize("part", ["grid", "result"])
def test_a_part_that_builds_a_grid_and_does_not_return_it(part):
    edits = {"return after": "pass", 'return [[" "]': '[[" "]'}
    assert diagnose(f"tictactoe-{part}", written(edits, PARTS[part])).mistake == "missing-return"
