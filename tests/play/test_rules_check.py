from dataclasses import dataclass
from random import Random

import pytest

from minimax_lessons import (
    CHANCE,
    ConnectFour,
    DiceDuel,
    Game,
    GameError,
    GameTree,
    Nim,
    Node,
    TicTacToe,
    check_game,
    depth_limited,
)
from tests.student_games import Breakthrough, Kalah, Othello


class Race(Game):
    """Add 1 or 2. Whoever reaches 5 wins. A state is (total, player)."""

    initial = (0, 0)

    def to_move(self, state):
        return state[1]

    def actions(self, state):
        return [1, 2]

    def result(self, state, action):
        return state[0] + action, 1 - state[1]

    def is_terminal(self, state):
        return state[0] >= 5

    def utility(self, state, player):
        return -1 if player == state[1] else 1


def race(**changes):
    game = Race()
    vars(game).update(changes)
    return game


def fault(game, **options):
    with pytest.raises(GameError) as caught:
        check_game(game, **options)
    return str(caught.value)


def in_place(state, action):
    state[0] += action
    return state


def dice(*pairs):
    return race(to_move=lambda s: CHANCE if s[0] == 2 else s[1], chances=lambda s: pairs)


@pytest.mark.parametrize(
    "game",
    [
        Race(),
        race(actions=lambda s: (n for n in (1, 2))),
        race(utility=lambda s, p: 0.1 * s[0] if p else 1 - 0.1 * s[0]),
        race(players=1, to_move=lambda s: 0, utility=lambda s, p: s[0]),
        Nim(),
        DiceDuel(),
        GameTree(3),
        GameTree([Node([1, 2], probabilities=[0.25, 0.75]), [3, 4]]),
        depth_limited(ConnectFour(), ConnectFour().initial, 2, ConnectFour().estimate_utility),
    ],
)
def test_sound_games_pass(game):
    assert check_game(game).complete


def test_the_whole_of_tic_tac_toe_is_covered():
    report = check_game(TicTacToe())
    assert repr(report).endswith("whole game: 5,478 states (958 terminal).")


def test_a_large_game_is_sampled_repeatably_and_says_so():
    first, again, other = (check_game(ConnectFour(), moves=6000, seed=s) for s in (0, 0, 1))
    assert first == again != other
    assert not first.complete and first.endings and first.states < 6000
    assert "random games" in repr(first) and "may still have a fault" in repr(first)


START = "no moves (the initial state)"
LUCK = Random(0)


@pytest.mark.parametrize(
    "game, words, line",
    [
        (race(initial=[0, 0], result=in_place), "changed in place", START),
        (race(initial=[0, 0]), "unhashable", START),
        (race(result=lambda s, a: [s[0] + a, 1 - s[1]]), "unhashable", "1"),
        (race(actions=lambda s: [1, 2, -1] if s[0] else [1]), "cycle", "1, -1"),
        (race(result=lambda s, a: s), "cycle", "1"),
        (race(actions=lambda s: [] if s[0] == 4 else [1, 2]), "no moves", "2, 2"),
        (dice((1, 0.5), (2, 0.4)), "sum to 1", "2"),
        (dice((1, 1.5), (2, -0.5)), "negative", "2"),
        (dice(), "sum to 1", "2"),
        (dice(0.5, 0.5), "(action, probability) pairs", "2"),
        (race(to_move=lambda s: CHANCE), "needs a method chances", START),
        (race(utility=lambda s, p: s[0]), "not constant-sum", "2, 2, 2"),
        (race(result=lambda s, a: (s[0] + LUCK.choice([1, 2]), 0)), "vary", START),
        (race(actions=lambda s: LUCK.sample([1, 2], 2)), "vary", START),
        (race(utility=lambda s, p: LUCK.random()), "vary", "1, 2, 2"),
        (race(actions=lambda s: {1, 2}), "a set", START),
        (race(actions=lambda s: [1, 2][: 9 // (2 - s[0])]), "raised ZeroDivisionError", "2"),
        (race(result=lambda s, a: None), "gave None", START),
        (race(to_move=lambda s: "XO"[s[1]]), "to_move gave 'X'", START),
        (race(to_move=lambda s: s[1] + 1), "to_move gave 2", "1"),
        (race(utility=lambda s, p: "win"), "finite number", "1, 2, 2"),
        (race(utility=lambda s, p: float("nan")), "finite number", "1, 2, 2"),
    ],
)
def test_each_fault_is_named_with_its_shortest_line(game, words, line):
    message = fault(game)
    assert words in message
    assert message.endswith(f"\nLine of play: {line}")


class Plain:
    total = 0


@dataclass(unsafe_hash=True)
class Hashed:
    total: int = 0


@pytest.mark.parametrize("kind", [Plain, Hashed])
def test_a_hashable_object_changed_in_place(kind):
    def result(state, action):
        state.total += action
        return state

    rules = {"to_move": lambda s: 0, "is_terminal": lambda s: s.total > 4}
    assert "changed in place" in fault(race(initial=kind(), result=result, **rules))


def test_states_that_never_compare_equal():
    assert "no __eq__" in fault(race(result=lambda s, a: Plain()))


def test_a_turn_kept_in_the_game_and_not_in_the_state():
    def result(state, action):
        game.turn = 1
        return state[0] + action, 0

    game = race(turn=0, to_move=lambda s: game.turn, result=result)
    assert "never in the game" in fault(game)


def test_a_game_that_never_ends_and_never_repeats():
    message = fault(race(is_terminal=lambda s: s[0] == 5))
    assert "may never end" in message and len(message) < 300


def test_a_cycle_far_from_the_start():
    game = race(actions=lambda s: [1, -1] if s[0] == 70 else [1], is_terminal=lambda s: s[0] >= 80)
    assert "comes back after 2 plies" in fault(game)


def test_random_games_find_a_fault_beyond_the_opening():
    class Selfish(ConnectFour):
        def utility(self, state, player):
            return super().utility(state, 0)

    assert "not constant-sum" in fault(Selfish(), moves=4000)


def test_random_games_find_a_cycle_beyond_the_opening():
    game = race(
        initial=((), 0),
        result=lambda s, a: ((*s[0], a)[:20], 1 - s[1]),
        is_terminal=lambda s: False,
    )
    assert "cycle" in fault(game, moves=500)


def test_general_payoffs_can_be_allowed():
    game = GameTree([(1, 2, 6), (7, 4, 1)])
    assert "constant_sum=False" in fault(game)
    assert check_game(game, constant_sum=False).endings == 2


def test_an_error_in_the_rules_keeps_its_traceback():
    with pytest.raises(GameError) as caught:
        check_game(race(result=lambda s, a: s[9]))
    assert isinstance(caught.value.__cause__, IndexError)


def test_bad_input_is_explained():
    game = Nim()
    del game.initial
    assert "no initial state" in fault(game)
    assert "is a class" in fault(Race)
    assert "moves must be" in fault(Race(), moves=0)
    assert "players must be" in fault(race(players=["X", "O"]))


@pytest.mark.parametrize("game", [Othello(), Breakthrough(), Kalah()])
def test_passes_moving_pieces_and_numbers_are_no_fault(game):
    assert "No fault" in repr(check_game(game, moves=1000))


@pytest.mark.parametrize(
    "hook, faulty, message",
    [
        ("state_grid", lambda s: [[1, 2], [3]], "unequal length: [2, 1]"),
        ("state_grid", lambda s: [1, 2], "a list of rows"),
        ("state_grid", lambda s: "XO/OX", "a list of rows"),
        ("action_cells", lambda s, a: (0, 1), "a list of cells"),
        ("action_cells", lambda s, a: [(a, 0)], "the cell (1, 0), but the grid has rows 0 to 0"),
        ("action_cells", lambda s, a: [(0, 1 // (s[0] - 4) * 0)], "raised ZeroDivisionError"),
        ("winning_cells", lambda s: None, "gave None"),
        ("state_label", lambda s: s.total, "raised AttributeError"),
        ("action_label", lambda s, a: None, "gave None"),
        ("player_label", lambda p: "A"[p], "raised IndexError"),
    ],
)
def test_a_faulty_display_hook_is_named(hook, faulty, message):
    found = fault(race(**{"state_grid": lambda s: [[" ", " "]], hook: faulty}))
    assert found.startswith(f"{hook}(") and message in found and "Line of play" in found
