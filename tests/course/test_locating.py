"""Where a fault is, and what the feedback says of a student's own code. All are model-written."""
# ruff: noqa: E501

import pytest

from minimax_lessons import diagnose
from minimax_lessons.course.tictactoe.locating.numberings import holding_of
from tests.benchmarks.locating import verdict_on
from tests.course.programs import PROGRAMS
from tests.course.styles import planted


@pytest.mark.parametrize(
    "program, old, new, function, evidence",
    [
        ("lab", ", [grid[i][2 - i] for i in range(3)]]", "]", "check_terminal", "has won"),
        ("lab", "v = min(v,", "v = max(v,", "min_value", "with O to move and best play"),
        ("lab", "return min(available", "return max(available", "best_move", "not a best move"),
        (
            "lab",
            "for c in range(3) if",
            "for c in range(2) if",
            "available_actions",
            "empty squares",
        ),
        ("undo", "(2,4,6)", "(2,4,7)", "has_won", "returned `"),
        ("undo", "0, mark == 'O'", "0, mark == 'X'", "find_move", "called `minimax` to m"),
        ("six parts", "'O' if sum", "'X' if sum", "player", "it is O's turn"),
        ("numbers", "best = -2", "best = 0", "negamax", "best play"),
        ("pair", "if v < best", "if v > best", "min_value", "check the comparison"),
        ("pair", "= max_value(game, game", "= min_value(game, game", "min_value", "other player"),
        ("flag", "beta, not high", "beta, high", "search", "calls `value`"),
        ("flag", "alpha >= beta", "alpha <= beta", "value", "the value there is"),
        ("turned", "game.to_move(state))", "MAX)", "worth", "the value there is"),
        ("dice", "total += p *", "total +=", "chance_value", "were right, and gave"),
        ("vectors", "range(0,", "range(1,", "payoffs", "the value there is"),
        # A caller passes an impossible argument.
        ("colour", "else -1", "else -2", "search", "with `colour=-2`"),
        ("colour", "), -colour)", "), colour)", "go", "MIN moves at node B"),
        ("objects", "'X' if sum", "'O' if sum", "best_move", "called `think` to play O"),
        ("numbers", "'O': -1", "'O': 1", "best_move", "X and O look the same"),
        ("numbers", "else -1\n    free", "else 2\n    free", "best_move", "which no move by"),
        # A caller misreads a right result.
        ("objects", "(mark)[1]", "(mark)[0]", "best_move", "not a best move"),
        ("vectors", "action))[0]", "action))[2]", "search", "The call that failed"),
        ("listed", "a))[0]", "a))[0] % 2", "child_values", "were right, and gave"),
        # A call leaves its board changed, or stops too early.
        ("undo", "            board[i] = '-'\n", "", "minimax", "left the board changed"),
        ("objects", "if not moves", "if moves", "think", "tried no move"),
        # A helper is wrong on its own evidence.
        ("objects", "* 3 in", "* 3 not in", "won", "it was asked about"),
        ("undo", "return all(", "return not all(", "is_full", "the game is not over"),
        ("six parts", "'O': -1", "'O': 1", "utility", "It returned the same on"),
        ("objects", "pop()] = ' '", "pop()] += ''", "pop", "one mark removed"),
        ("objects", "self.cells[i] = mark", "self.cells[i] = 'X'", "push", "the move played"),
        ("objects", "'O' if mark", "'X' if mark", "other", "it was given X"),
        ("lab", "[action[1]]", "[action[2]]", "take_action", "action=(0, 0)"),
        ("three cells", "a == b == c !=", "a == b !=", "same", "does not have three in a line"),
        ("three cells", "'X' else -1", "'X' else 1", "check_terminal", "O has won"),
        # The board is kept as each player's squares.
        ("bits", ", 273, 84", ", 273, 85", "has_won", "which has three in a line"),
        ("bits", "[-negamax", "[negamax", "negamax", "best play"),
        ("bits", "divmod(min", "divmod(max", "best_move", "not a best move"),
        # The fault is beside a helper or an object that is right.
        ("listed", "best = max", "best = min", "search", "the value there is"),
        ("nodes", "score = max", "score = min", "evaluate", "stored `3`"),
        ("colour", "(node, MAX)", "(node, MIN)", "go", "the value there is"),
    ],
)
@pytest.mark.usefixtures("no_naming")
def test_a_fault_is_located_with_evidence_and_source(program, old, new, function, evidence):
    verdict = planted(program, old, new)
    assert (verdict.status, verdict.function) == ("wrong", function), verdict.message
    assert evidence in verdict.message and f"def {function}(" in verdict._repr_html_()


def test_nothing_is_located_behind_a_helper_that_cannot_be_judged_or_in_a_right_answer():
    helper = "def beats(a, b): return a < b\ndef max_value"
    assert planted("pair", "def max_value", helper, "v > best", "beats(v, best)").function is None
    assert planted("pair").function is diagnose("first-block", (0, 0)).function is None


@pytest.mark.usefixtures("no_naming")
def test_a_search_is_not_blamed_for_a_tree_that_was_built_wrongly():
    verdict = planted("nodes", "[] if game", "[] if not game")
    assert (verdict.status, verdict.function) == ("wrong", None)


def test_an_error_is_located_without_repeating_it_and_has_a_hint_about_errors():
    verdict = planted("vectors", "range(0, game.players)", "game.players")
    assert "in payoffs" in verdict.summary and "TypeError" in verdict.summary
    assert verdict.location.evidence == "The call that failed was `payoffs(game, state=n2)`."
    assert "Print each value" in verdict.message and "by hand" not in verdict.message


SHARED = (
    "def minimax(board, depth, is_maximizing, alpha, beta):",
    "def minimax(board, depth, is_maximizing):\n    global alpha, beta",
    "not is_maximizing, alpha, beta", "not is_maximizing", "'O', -inf, inf)", "'O')",
    "    scores = {}", "    global alpha, beta\n    scores, alpha, beta = {}, -inf, inf",
)  # fmt: skip
SQUARE = (
    "    best = -2\n", "    best, square = -2, None\n",
    "best = max(best, -negamax(cells[:i] + [color] + cells[i + 1:], -color))\n    return best",
    "v = -negamax(cells[:i] + [color] + cells[i + 1:], -color)\n"
    "            if square is None or v > best: best, square = v, i + 1\n    return square",
)  # fmt: skip
FILED = (
    "    scores = {}", "    scores, best = {}, -99 if mark == 'X' else 99",
    "scores[i] = minimax(board, 0, mark == 'O', -inf, inf)",
    "best = (max if mark == 'X' else min)(best, minimax(board, 0, mark == 'O', -inf, inf))\n"
    "            scores.setdefault(best, []).append(i)",
    "(max if mark == 'X' else min)(scores, key=scores.get)", "scores[best][len(scores[best]) // 2]",
)  # fmt: skip


@pytest.mark.parametrize(
    "program, edits, mistake",
    [
        ("lab", ("v = inf", "v = -inf ", "v = -inf\n", "v = inf\n"), "wrong-infinity"),
        (
            "undo",
            ("-inf if is_maximizing else inf", "999 if is_maximizing else -999"),
            "wrong-infinity",
        ),
        ("undo", SHARED, "bounds-shared"),
        (
            "lab",
            (
                "    v = inf\n    for a in available_actions(grid):",
                "    v = inf\n    for a in available_actions(grid) * (current_player(grid) == '0'):",
            ),
            "one-side-never-searched",
        ),
        ("numbers", SQUARE, "square-used-as-value"),
        ("undo", FILED, "moves-filed-under-best"),
        (
            "lab",
            ("a: min_value(", "a:  max_value(", "a: max_value(", "a: min_value("),
            "root-calls-own-side",
        ),
    ],
)
def test_the_mistakes_of_learners_programs_are_named(program, edits, mistake):
    verdict = planted(program, *edits)
    assert verdict.mistake == mistake, verdict.message


def test_the_names_of_the_bounds_make_no_difference():
    id, source = PROGRAMS["flag"]
    swapped = source.replace("alpha, beta, not", "beta, alpha, not")
    renamed = swapped.replace("alpha", "al").replace("beta", "be")
    assert verdict_on(id, swapped).mistake == verdict_on(id, renamed).mistake == "bounds-swapped"


def test_errors_are_given_in_the_students_own_names():
    assert "vector" not in planted("pair", "(state, MAX)", "(state, 2)").message
    assert "TypeError: game.utility() missing" in planted("pair", "(state, MAX)", "(state)").message

    def take_action(grid, action, mark):
        row, col, _ = action

    assert "not enough values" in (message := diagnose("tictactoe-result", take_action).message)
    assert "row, col, _ = action" in message


def test_yours_is_exactly_what_was_returned():
    def first_only(game, state):
        return (action := game.actions(state)[0]), game.result(state, action)

    assert "Yours: `((2, 0), 'XOX/XOO/OX.')`" in diagnose("successors", first_only).message


def test_letters_may_be_written_as_one_word_and_a_key_must_work_on_four_heaps():
    assert diagnose("return-order", "EHIFBCGDA").status == "passed"
    key = diagnose("nim-key", lambda s: (min(s.heaps), max(s.heaps), sum(s.heaps), s.player))
    assert (key.status, key.mistake) == ("wrong", "key-too-coarse")


NODES = """
class Node:
    def __init__(self, game, state, move=None):
        self.move, self.best = move, None
        if game.is_terminal(state):
            self.value = game.utility(state, MAX)
            return
        below = [Node(game, game.result(state, a), a) for a in game.actions(state)]
        best = max(below, key=lambda node: node.value)
        self.value, self.best = best.value, best.move
def search(game, state):
    root = Node(game, state)
    return root.value, root.best
"""
KEPT_MOVE = """
kept = {}
def value(game, state):
    if game.is_terminal(state): return game.utility(state, MAX)
    values = [value(game, game.result(state, a)) for a in game.actions(state)]
    kept["move"] = game.actions(state)[0]
    return (max if game.to_move(state) == MAX else min)(values)
def search(game, state):
    kept["move"] = None
    return value(game, state), kept["move"]
"""


@pytest.mark.parametrize("source", [NODES, KEPT_MOVE], ids=["constructor", "kept move"])
def test_a_function_that_only_passes_a_result_on_is_not_accused(source, no_naming):
    verdict = verdict_on("minimax", source)
    assert verdict.status == "wrong" and verdict.function != "search"


STORED_WINNER = """
class Board:
    def __init__(self, grid):
        self.cells, self.winner = sum(grid, []), None
    def play(self, at, mark):
        self.cells[at] = mark
        c = self.cells
        if [mark] * 3 in (c[0:3], c[3:6], c[6:9], c[0::3], c[1::3], c[2::3], c[0::4]):
            self.winner = mark
def minimax(board, mark):
    free = [at for at in range(9) if board.cells[at] == ' ']
    if board.winner or not free:
        return {'X': 1, 'O': -1, None: 0}[board.winner], None
    options = []
    for at in free:
        board.play(at, mark)
        options.append((minimax(board, 'O' if mark == 'X' else 'X')[0], at))
        board.cells[at], board.winner = ' ', None
    return max(options) if mark == 'X' else min(options)
def best_move(grid):
    board = Board(grid)
    return divmod(minimax(board, 'X' if board.cells.count(' ') % 2 else 'O')[1], 3)
"""


def test_a_search_is_not_accused_of_a_winner_that_another_function_stored(no_naming):
    verdict = verdict_on("tictactoe-move", STORED_WINNER)
    assert verdict.status == "wrong" and verdict.function != "minimax"


DISPATCH = """
def search(game, state):
    choose = {MAX: min, MIN: min}
    def value(state):
        if game.is_terminal(state): return game.utility(state, MAX), None
        options = [(value(game.result(state, a))[0], a) for a in game.actions(state)]
        return choose[game.to_move(state)](options)
    return value(state)
"""
HANDED_A_LAMBDA = """
def value(game, state, score):
    if game.is_terminal(state): return score(state), None
    options = [(value(game, game.result(state, a), score)[0], a) for a in game.actions(state)]
    return max(options) if game.to_move(state) == MAX else min(options)
def search(game, state):
    return value(game, state, lambda leaf: game.utility(leaf, MIN))
"""
GENERATED = """
def options(game, state):
    for a in game.actions(state)[1:]:
        yield search(game, game.result(state, a))[0], a
def search(game, state):
    if game.is_terminal(state): return game.utility(state, MAX), None
    return (max if game.to_move(state) == MAX else min)(options(game, state))
"""
WINDOW = """
def value(game, state, window):
    if game.is_terminal(state): return game.utility(state, MAX), None
    (low, high), found, is_max = window, [], game.to_move(state) == MAX
    for a in game.actions(state):
        found.append((v := value(game, game.result(state, a), (low, high))[0], a))
        low, high = (max(low, v), high) if is_max else (low, min(high, v))
        if low >= high: break
    return (max if is_max else min)(found, key=lambda pair: pair[0])
def search(game, state):
    return value(game, state, (inf, inf))
"""


@pytest.mark.parametrize(
    "id, source, innocent",
    [
        ("minimax", DISPATCH, "value"),
        ("minimax", HANDED_A_LAMBDA, "value"),
        ("minimax", GENERATED, "search"),
        ("alphabeta", WINDOW, "value"),
    ],
    ids=["table", "lambda", "generator", "window"],
)
def test_a_function_is_not_accused_of_what_another_prepared(id, source, innocent, no_naming):
    verdict = verdict_on(id, source)
    assert verdict.status == "wrong" and verdict.function != innocent


def test_a_search_is_not_accused_of_a_mark_that_another_method_stored(no_naming):
    verdict = planted(
        "objects",
        "self.board = board\n", "self.board, self.me, self.enemy = board, 'X', 'X'\n",
        "self.think(other(mark))", "self.think(self.enemy if mark == self.me else self.me)",
    )  # fmt: skip
    assert verdict.status == "wrong" and verdict.function != "think"


def test_a_move_that_is_kept_in_a_variable_is_located(no_naming):
    verdict = verdict_on("minimax", KEPT_MOVE)
    assert verdict.function == "value" and "found the right value, but kept" in verdict.message


@pytest.mark.parametrize(
    "program, edits, function, evidence",
    [
        (
            "colour",
            (
                "def search", "def colour_of(game, s): return -1 if game.to_move(s) == MAX else 1\ndef search",
                "state, 1 if game.to_move(state) == MAX else -1", "state, colour_of(game, state)",
            ),
            "colour_of",
            "'s turn, but your `colour_of` returned",
        ),
        (
            "turned",
            (
                "return game.utility(state, game.to_move(state))", "return {'score': game.utility(state, game.to_move(state))}",
                "max(-worth(game, game.result(state, a)) for a in game.actions(state))",
                "{'score': min([-worth(game, game.result(state, a))['score'] for a in game.actions(state)])}",
                "worth(game, state), None", "worth(game, state)['score'], None",
                "a)), a)", "a))['score'], a)",
            ),
            "worth",
            "the value there is",
        ),
        ("objects", ("think(mark)[1], 3)", "think(mark)[1] // 2, 3)"), "best_move", "not a best move"),
        ("six parts", ("player", "mover") * 3 + ("else min(options)", "else max(options)"), "minimax", "best play"),
    ],
    ids=["sign helper", "dictionary", "move changed by the caller", "beside a helper named mover"],
)  # fmt: skip
def test_a_fault_is_located_in_less_usual_styles(program, edits, function, evidence, no_naming):
    verdict = planted(program, *edits)
    assert verdict.function == function and evidence in verdict.message, verdict.message


def test_a_move_off_the_board_is_named():
    assert planted("numbers", "-color)), 3)", "-color)) + 9, 3)").mistake == "illegal-move"


@pytest.mark.parametrize(
    "o, x",
    [
        (0b000010100, 0b000100011),
        ({2, 4}, {0, 1, 5}),
        ([3, 5], [1, 2, 6]),
        ({(0, 2), (1, 1)}, {(0, 0), (0, 1), (1, 2)}),
        ({6, 5}, {2, 7, 1}),
    ],
    ids=["bits", "from 0", "from 1", "pairs", "magic square"],
)
def test_each_players_squares_are_read_as_a_board(o, x):
    ours = "XXO.O...."
    assert "".join(holding_of([([o, x], ours)]).board([o, x], ours)) == "XXO.OX..."


def test_other_boards_decide_between_two_numberings_that_fit_one():
    """The centre is 4 whether the squares are counted forwards or backwards."""
    holding = holding_of([([{4}], "....X...."), ([{4}, {8}], "O...X...."), ([{7}], ".X.......")])
    assert holding.squares({8}) == {0}
    assert holding_of([([{3}], "....X...."), ([[]], "X........")]) is None


def test_a_function_that_plays_one_side_is_not_accused_of_being_called_for_the_other(no_naming):
    id, source = PROGRAMS["lab"]
    source = source.replace("max_value", "play_x").replace("min_value", "play_o")
    verdict = verdict_on(id, source.replace("lambda a: play_o(", "lambda a: play_x("))
    assert verdict.status == "wrong" and verdict.function in (None, "best_move")


def test_a_helper_that_always_scores_for_o_is_not_accused(no_naming):
    """Either the helper or its callers may be wrong, so the evidence is unclear."""
    verdict = planted("three cells", "1 if a == 'X'", "1 if a == 'O'")
    assert (verdict.status, verdict.function) == ("wrong", None)


@pytest.mark.parametrize(
    "program, edits, function, evidence",
    [
        ("bits", ("divmod(min(", "dict(enumerate(cells))[min(", "' '])[1], 3)", "' '])]"), "best_move", "KeyError"),
        (
            "pair",
            ("max_value", "maximize") * 3 + ("min_value", "minimize") * 3 + ("MAX), None\n    best, move = inf", "MIN), None\n    best, move = inf"),
            "minimize",
            "the value there is",
        ),
        (
            "dice",
            (
                "def choose", "def after(game, state, a):\n    return search(game, game.result(state, a))[1]\ndef choose",
                "(search(game, game.result(state, a))[0], a)", "(after(game, state, a) + 0, a)",
            ),
            "after",
            "returned None",
        ),
    ],
    ids=["key in the chooser", "maximize and minimize", "value lost"],
)  # fmt: skip
def test_a_fault_is_located_whatever_the_names(program, edits, function, evidence, no_naming):
    verdict = planted(program, *edits)
    assert verdict.function == function and evidence in verdict.message, verdict.message


def test_a_wrong_index_in_a_helper_is_located_in_a_search_that_builds_a_tree(no_naming):
    verdict = verdict_on(
        "tictactoe-move",
        "def find_winner(cells):\n"
        "    for at, step in (0, 1), (3, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2), (6, 2):\n"
        "        if cells[at + 2 * step] == cells[at + step] == cells[at] != ' ':\n"
        "            return cells[at]\n"
        "    return ''\n"
        "class Node:\n"
        "    children = ()\n"
        "built = {}\n"
        "def build(cells, mark):\n"
        "    if cells in built: return built[cells]\n"
        "    node = built[cells] = Node()\n"
        "    if not find_winner(cells):\n"
        "        nexts = [cells[:i] + mark + cells[i + 1:] for i in range(9) if cells[i] == ' ']\n"
        "        node.children = [build(after, 'XO'[mark == 'X']) for after in nexts]\n"
        "    return node\n"
        "def best_move(grid):\n"
        "    cells = ''.join(sum(grid, []))\n"
        "    return build(cells, 'OX'[cells.count(' ') % 2]), find_winner(cells)\n",
    )
    assert verdict.function == "find_winner" and "IndexError" in verdict.message


def test_a_wrong_index_is_not_blamed_on_the_chooser_if_a_search_gave_it(no_naming):
    verdict = verdict_on(
        "tictactoe-move",
        "def search(cells, at=0):\n"
        "    return (0, at + 9) if cells[at] == ' ' else search(cells, at + 1)\n"
        "def best_move(grid):\n"
        "    return [divmod(at, 3) for at in range(9)][search(sum(grid, []))[1]]\n",
    )
    assert "IndexError" in verdict.message and verdict.function != "best_move"


@pytest.mark.parametrize(
    "ending",
    [
        "from enum import Enum\nEnd = Enum('End', {'x': 1, 'o': -1, 'draw': 0})\n",
        "class End:\n    def __init__(self, value): self.value = value\n",
    ],
    ids=["enum", "object"],
)
def test_a_right_helper_that_returns_objects_is_not_accused(ending, no_naming):
    source = ending + (
        "def status(cells):\n"
        "    x, o = [sum([1 << at for at in range(9) if cells[at] == m]) for m in 'XO']\n"
        "    won = [any([b & n == n for n in (7, 56, 448, 73, 146, 292, 273, 84)]) for b in (x, o)]\n"
        "    return End(won[0] - won[1]) if any(won) or ' ' not in cells else None\n"
        "def value(cells, mark):\n"
        "    if end := status(cells): return end.value\n"
        "    nexts = [cells[:at] + mark + cells[at + 1:] for at in range(9) if cells[at] == ' ']\n"
        "    return (max if mark == 'X' else min)([value(c, 'XO'[mark == 'X']) for c in nexts])\n"
        "def best_move(grid):\n"
        "    cells = ''.join(sum(grid, []))\n"
        "    value(cells, 'OX'[cells.count(' ') % 2])\n"
        "    return divmod(cells.index(' '), 3)\n"
    )
    verdict = verdict_on("tictactoe-move", source)
    assert verdict.status == "wrong" and verdict.function in (None, "best_move")


def test_a_player_that_sometimes_chooses_no_move_is_named():
    edits = (
        "    return divmod(min(",
        "    if cells[8] == ' ' and 'X' in cells[:3]: return None\n    return divmod(min(",
    )
    assert planted("bits", *edits).mistake == "no-move-chosen"


@pytest.mark.parametrize(
    "old, new, function", [("(max if", "(min if", "back_up"), ("c.value ==", "c.value !=", None)]
)
def test_a_function_that_only_builds_the_tree_is_not_accused(old, new, function, no_naming):
    source = (
        "class Node:\n"
        "    def __init__(self, state, action=None):\n"
        "        self.state, self.action, self.children, self.value = state, action, [], None\n"
        "def expand(game, node):\n"
        "    for action in [] if game.is_terminal(node.state) else game.actions(node.state):\n"
        "        node.children.append(Node(game.result(node.state, action), action))\n"
        "        expand(game, node.children[-1])\n"
        "def back_up(game, node):\n"
        "    for child in node.children: back_up(game, child)\n"
        "    values = [child.value for child in node.children] or [game.utility(node.state, MAX)]\n"
        "    node.value = (max if game.to_move(node.state) == MAX else min)(values)\n"
        "def search(game, state):\n"
        "    expand(game, root := Node(state))\n"
        "    back_up(game, root)\n"
        "    moves = [c.action for c in root.children if c.value == root.value]\n"
        "    return root.value, moves[0] if moves else None\n"
    )
    assert verdict_on("minimax", source).status == "passed"
    verdict = verdict_on("minimax", source.replace(old, new))
    assert (verdict.status, verdict.function) == ("wrong", function)


def test_an_error_that_does_not_come_again_does_not_hide_a_wrong_score(no_naming):
    once = "RUNS = []\ndef best_move(grid):\n    RUNS.append(1)\n    RUNS[1]"
    verdict = planted("lab", "v = min(v,", "v = max(v,", "def best_move(grid):", once)
    assert "IndexError" in verdict.message and verdict.function == "min_value"
