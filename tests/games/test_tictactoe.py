import copy
import pickle
from collections import Counter
from functools import partial

import pytest

from minimax_lessons import CHANCE, MAX, MIN, GameError, TicTacToe, alphabeta, minimax, solve, trace
from tests.examples import LAB_GAME, states_of

game = TicTacToe()


def test_published_counts_of_the_tree():
    record = trace(minimax, game)
    by_ply = Counter(len(node.path) for node in record)
    assert (len(record), record.value) == (549_946, 0)
    assert list(by_ply.values()) == [1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]
    assert Counter(record.leaves) == {1: 131_184, -1: 77_904, 0: 46_080}
    assert len(trace(alphabeta, game)) == 18_297


def test_published_counts_of_states():
    states = states_of(game)
    ends = [state for state in states if game.is_terminal(state)]
    assert (len(states), len(ends)) == (5478, 958)
    assert [len(set(map(game.canonical, some))) for some in (states, ends)] == [765, 138]


def test_parse_accepts_exactly_the_boards_that_play_reaches():
    accepted = set()
    for number in range(3**9):
        try:
            accepted.add(game.parse("".join(".XO"[number // 3**i % 3] for i in range(9))))
        except GameError:
            continue
    assert accepted == set(states_of(game))


@pytest.mark.parametrize(
    "board, utility",
    [
        ("XOX/.OX/.O.", -1),
        ("XOX/OOX/XXO", 0),
        ("XOX/.X./XOO", 1),
        ("OOX/.X./X..", 1),
        (".../OO./XXX", 1),
        ("XOO/XOX/XXO", 1),
    ],
)
def test_finished_boards(board, utility):
    state = game.parse(board)
    assert game.is_terminal(state) and not game.actions(state)
    assert (game.utility(state, MAX), game.utility(state, MIN)) == (utility, -utility)


def test_minimax_gives_every_reply_of_the_lab_game():
    state = game.initial
    for move in LAB_GAME:
        if game.to_move(state) == MIN:
            assert minimax(game, state) == (0, move)
        state = game.result(state, move)
    assert game.utility(state, MAX) == 0


@pytest.mark.parametrize(
    "size, value",
    {
        (2, 2, 2): 1,
        (3, 2, 3): 0,
        (3, 3, 2): 1,
        (3, 3, 3): 0,
        (4, 3, 3): 1,
        (4, 4, 3): 1,
        (5, 3, 3): 1,
        (4, 3, 4): 0,
        (4, 4, 4): 0,
    }.items(),
)
def test_published_values_of_other_sizes(size, value):
    other = TicTacToe(*size)
    assert solve(other, other.initial, symmetry=other.canonical)[0] == value


@pytest.mark.parametrize(
    "attempt, cause",
    [
        (lambda: game.result("X../.../...", (0, 0)), "occupied"),
        (lambda: game.result(game.initial, (3, 0)), "off the board"),
        (lambda: game.result(game.initial, (-1, 0)), "off the board"),
        (lambda: game.result(game.initial, 4), r"A move is \(row, col\)"),
        (lambda: game.result("XXX/OO./...", (2, 2)), "is over"),
        (lambda: game.parse("XXX/X../..."), "4 X and 0 O"),
        (lambda: game.parse("XXX/OO./O.."), "after X won"),
        (lambda: game.utility(game.initial, MAX), "not over"),
        (lambda: minimax(game, [[" "] * 3] * 3), "game.parse"),
        (lambda: TicTacToe(3, 3, 4), "does not fit"),
        (lambda: TicTacToe(0), "rows must be"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(GameError, match=cause):
        attempt()


def test_a_game_can_be_copied():
    assert copy.deepcopy(TicTacToe(2, 4, 3)).result("..../....", [1, 3]) == "..../...X"


def test_a_display_hook_changes_no_rule_of_any_game():
    class NoHighlight(TicTacToe):
        def winning_cells(self, state):
            return []

    for each in NoHighlight(), TicTacToe(), game:
        won = each.parse("XXX/OO./...")
        assert each.is_terminal(won) and each.utility(won, MAX) == 1


def test_a_state_is_a_plain_string_that_each_game_judges_by_its_own_rules():
    state = game.initial
    for move in (0, 0), (2, 2), (0, 1):
        state = game.result(state, move)
    assert type(state) is str and state == "XX./.../..O"
    pairs = TicTacToe(3, 3, 2)
    assert not game.is_terminal(state)
    assert pairs.is_terminal(state) and pairs.utility(state, MAX) == 1 and not pairs.actions(state)


def test_a_subclass_may_override_one_rule_and_leave_the_others():
    class DiceForO(TicTacToe):
        def to_move(self, state):
            return MAX if super().to_move(state) == MAX else CHANCE

    class Backward(TicTacToe):
        def actions(self, state):
            return super().actions(state)[::-1]

    class LineLoses(TicTacToe):
        def utility(self, state, player):
            return -super().utility(state, player)

    assert DiceForO().result("X../.../...", (1, 1)) == "X../.O./..."
    assert alphabeta(Backward(), game.initial) == (0, (2, 2))
    assert alphabeta(LineLoses(), game.initial) == (0, (1, 1))


def test_the_cache_is_bounded_and_changes_no_answer(monkeypatch):
    monkeypatch.setattr("minimax_lessons.games.cache.MAX_BOARDS", 5)
    forgetful = TicTacToe()
    assert len(trace(alphabeta, forgetful)) == 18_297
    assert len(forgetful._cache) <= 5


@pytest.mark.parametrize("state", [[["X"] * 3] * 3, "XXX/.../...", "X..", None])
def test_every_rule_refuses_what_is_no_state(state):
    rules = game.to_move, game.actions, game.is_terminal
    for rule in *rules, partial(game.result, action=(2, 2)), partial(game.utility, player=MAX):
        with pytest.raises(GameError, match="not a state|cannot arise"):
            rule(state)


def test_a_used_game_can_be_pickled():
    assert alphabeta(game, game.initial) == alphabeta(
        pickle.loads(pickle.dumps(game)), game.initial
    )
