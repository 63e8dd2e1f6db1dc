"""Locating goes by what functions do, whatever their names and however they keep the board."""
# ruff: noqa: E501

import pytest

from tests.benchmarks.locating import verdict_on
from tests.course.styles import STYLES, planted


@pytest.mark.parametrize(
    "style, old, new, function, evidence",
    [
        ("unnamed", "b[j] == b[k]", "b[j] == b[j]", "a", "it was asked about"),
        ("unnamed", "return any(", "return all(", "a", "has won"),
        ("unnamed", "in range(9):", "in range(8):", "c", "one board for each move"),
        ("unnamed", "b[i + 1:]", "b[i + 2:]", "c", "which is not a board"),
        ("unnamed", "(-d(n", "(d(n", "d", "best play"),
        ("unnamed", "divmod(min", "divmod(max", "best_move", "not a best move"),
        ("always O", "else min)", "else max)", "minimax", "has exchanged X and O"),
        ("always O", "b[j] == b[k]", "b[j] == b[j]", "winner", "but"),
        ("always O", "divmod(max", "divmod(min", "best_move", "not a best move"),
        ("records", "is not Mark.FREE", "is Mark.X", "is_won", "O has won"),
        ("records", "in range(9) if", "in range(1, 9) if", "moves", "the empty squares are"),
        ("records", "return max(", "return min(", "rate", "best play"),
        ("words", "g[1][i] == g[2][i]", "g[1][i] == g[2][0]", "columns", "but"),
        ("words", "p) or diagonals(g, p)", "p)", "has_won", "has won"),
        ("words", "'loss' if 'win' in", "'tie' if 'win' in", "after", "For the move that makes"),
        ("yes or no", "(hand, 3)", "(hand, 2)", "fifteen", "three in a line"),
        ("yes or no", "or not any(wins", "or not all(wins", "holds", "returned `False`"),
        ("marks only", "if (r, c) not in marks]", "if (r, c) not in marks and r + c]", "free", "empty squares"),
        ("marks only", "return min(free", "return max(free", "best_move", "not a best move"),
        ("two passes", "else min(values)", "else max(values)", "label", "stored"),
        ("two passes", "== 'X' else 'X'", "== 'X' else 'O'", "grow", "which no move by"),
        ("two passes", "child.value == root", "child.value >= root", "best_move", "not a best move"),
        ("no recursion", "s[2:7:2]", "s[2:9:3]", "lines", "not the eight lines"),
        ("no recursion", "[-table[n]", "[table[n]", "best_move", "not a best move"),
        ("both marks", "else ('O', 'X')", "else ('O', 'O')", "best_move", "the same mark, O, as `computer` and `human`"),
        ("six parts", "None if cell == ' ' else cell", "'X' if cell == ' ' else cell", "best_move", "empty squares look like marks"),
        ("last move", "b[l[1]] == b[l[2]]", "b[l[1]]", "made_three", "makes no line"),
        ("last move", "else -look", "else look", "look", "best play"),
        ("comparing", "else new < old", "else new > old", "is_better", "but the new value is"),
        ("comparing", "(state, MAX)", "(state, MIN)", "search", "the value there is"),
        ("places", "else min(", "else max(", "best_place", "was given the right values"),
        ("places", "(state)[at]", "(state)[0]", "search", "and not"),
        ("generator", "else min)", "else max)", "search", "the value there is"),
        ("generator", "action))[0]", "action))[1]", "options", "[(None, 0)"),
        ("generator", "o[0]", "o[2]", "search", "The call that failed"),
        ("table", "MIN: min", "MIN: max", "search", "`choose` has `max` for MIN"),
        ("table", "MIN: min", "MAX: max", "search", "`choose` has nothing for MIN"),
        ("table", "(s, MAX)", "(s, MIN)", "value", "the value there is"),
        ("dot", "v * w", "v + w", "dot", "was given the right values"),
        ("stored result", "count + 1", "count + 2", "run", "the length of the row is"),
        ("stored result", "(1, 1), (1, -1)]", "(1, 1)]", "result", "in which `utility` is `0`, although"),
        ("stored result", "'XO'[state.to_move == 'X']", "'O'", "result", "still the player who has just moved"),
        ("stored result", "if m != move]", "if m != move][:1]", "result", "`moves` does not hold the empty squares"),
        ("stored result", "!= 0 or not", "!= 0 and not", "terminal_test", "returned `False`, but it is a draw"),
        ("slots", "else 'X'", "else 'O'", "switch", "left `turn` as `'O'`"),
        ("slots", "-rate(", "rate(", "rate", "best play"),
        ("lambdas", "s[j] == s[k]", "s[j]", "won", "the game is not over"),
        ("lambdas", "-f(", "f(", "f", "best play"),
        ("lambdas", "s[i + 1:]", "s[i + 3:]", "f", "which no move by"),
        ("lambdas", "return -1, None", "return 0, None", "f", "has won"),
        ("settling", "not all(", "not any(", "can_force", "best play"),
        ("settling", "'XO '", "'XX '", "best_move", "which no move by"),
        ("list pairs", "else min(", "else max(", "look", "the value there is"),
        ("window", ">= window[1]", "<= window[1]", "is_closed", "still values between them"),
        ("window", "[-inf, inf]", "[inf, -inf]", "search", "No value lies between them"),
        ("window", "else value <", "else value >", "look", "the value there is"),
        ("handlers", "decide, min", "decide, max", "__init__", "`handlers` has `max` for MIN"),
        ("policy", "if game.is_terminal(state): return None", "if game.actions(state): return None", "policy", "returned None"),
        ("by player", "return max(", "return min(", "favourite", "was given the right values"),
        ("counting", "if cell == mark", "if cell == mark and mark == 'X'", "how_many", "appears"),
        ("counting", "'X') == how", "'X') != how", "x_to_play", "'s turn"),
        ("counting", "('O', min)", "('O', max)", "rate", "best play"),
        ("wrapped", "return max(", "return min(", "search", "the value there is"),
        ("induction", "else min(", "else max(", "fill", "stored `7`"),
        ("own stack", "todo.pop(0)", "todo.pop(1)", "search", "The call that failed"),
        ("zeros", "b[j] == b[k]", "b[j]", "winner", "the game is not over"),
        ("loading", "-rate(", "rate(", "rate", "best play"),
        ("leftover", "else min(", "else max(", "look", "the value there is"),
        ("printing", "if v < best", "if v > best", "min_value", "check the comparison"),
    ],
)  # fmt: skip
def test_a_fault_is_located(style, old, new, function, evidence, no_naming):
    verdict = planted(style, old, new)
    assert (verdict.status, verdict.function) == ("wrong", function), verdict.message
    assert evidence in verdict.location.evidence


@pytest.mark.parametrize(
    "style, old, new, innocent",
    [
        ("exchanging", "[-worth(n)", "[worth(n)", "successors"),
        ("exchanging", "divmod(min", "divmod(max", "lines"),
        ("exchanging", "divmod(min", "divmod(max", "turned"),
        ("always O", "me = 'X' if", "me = 'O' if", "winner"),
        ("unnamed sides", "== MAX else", "== MIN else", "down"),
        ("stored result", "'O': -1}", "'O': 1}", "terminal_test"),
        ("wrapped", "else -theirs", "else theirs", "search"),
        ("own stack", "== MAX else", "== MIN else", "finished"),
        ("policy", "utility(state, MAX)", "utility(state, MIN)", "policy"),
        ("zeros", "(-rate(", "(rate(", "is_known"),
        ("zeros", "(-rate(", "(rate(", "winner"),
        ("for the root", "else min(", "else max(", "search"),
        ("window", "[-inf, inf]", "{MAX: -inf}", "look"),
        ("deepening", "move = min(", "move = max(", "look"),
        ("two passes", "else range(9)", "else range(8)", "label"),
        ("dot", "[p for _, p in", "[1 for _, p in", "dot"),
        ("records", "Mark.X if cells.count", "Mark.O if cells.count", "play"),
    ],
)
def test_a_function_that_did_its_part_is_not_accused(style, old, new, innocent, no_naming):
    verdict = planted(style, old, new)
    assert verdict.status == "wrong" and verdict.function != innocent, verdict.message


@pytest.mark.parametrize(
    "style, old, new, mistake",
    [
        ("objects", "(mark)[1], 3)", "(mark)[1] if grid[0][0] != ' ' else None, 3)", "no-move-chosen"),
        ("six parts", "a))[0], a)", "a))[1] + 0, a)", "none-used-as-value"),
        ("lab", "for c in range(3) if", "for c in range(2) if", "nothing-to-choose-from"),
    ],
)  # fmt: skip
def test_an_error_that_shows_what_was_done_wrongly_is_named(style, old, new, mistake):
    assert planted(style, old, new).mistake == mistake


@pytest.mark.parametrize("id, source", STYLES.values(), ids=STYLES)
def test_each_style_is_right_before_it_is_edited(id, source):
    assert verdict_on(id, source).status == "passed"


def test_endless_recursion_without_a_board_still_gets_a_verdict():
    source = "def down(n): return down(n + 1)\ndef best_move(grid):\n    if grid[0][0] == 'O': down(0)\n    return 1, 1\n"
    verdict = verdict_on("tictactoe-move", source)
    assert (verdict.status, verdict.mistake) == ("wrong", "illegal-move")


def test_a_function_is_not_accused_of_the_function_that_it_was_given(no_naming):
    source = (
        "def pick(game, state, best):\n"
        "    return best([(search(game, game.result(state, a))[0], a) for a in game.actions(state)])\n"
        "def search(game, state):\n"
        "    if game.is_terminal(state): return game.utility(state, MAX), None\n"
        "    return pick(game, state, max if game.to_move(state) == MIN else min)\n"
    )
    verdict = verdict_on("minimax", source)
    assert verdict.status == "wrong" and verdict.function != "pick"


def test_a_helper_that_only_reads_a_square_is_not_accused(no_naming):
    id, source = STYLES["always O"]
    source = "def at(b, i): return b[i]\n" + source.replace(
        "if b[i] == ' ']", "if at(b, i) == ' ']"
    )
    verdict = verdict_on(id, source.replace("else min)", "else max)"))
    assert verdict.status == "wrong" and verdict.function != "at"
