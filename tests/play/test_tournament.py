import sys
from collections import Counter
from random import Random

import pytest
from IPython.lib.pretty import pretty
from scipy.stats import binomtest

from minimax_lessons import (
    DiceDuel,
    GameError,
    GameTree,
    Nim,
    Node,
    TicTacToe,
    maxn,
    random_player,
    solve,
    tournament,
)
from minimax_lessons.play.tournament import wilson


def first(game, state):
    return game.actions(state)[0]


def last(game, state):
    return game.actions(state)[-1]


def randoms(*names):
    return {name: random_player(seed=seed) for seed, name in enumerate(names)}


def test_every_pair_plays_equally_in_both_seats():
    results = tournament(TicTacToe(), randoms("a", "b", "c"), games=6)
    seats = Counter("".join(played.seats) for played in results.games)
    assert seats == dict.fromkeys(["ab", "ba", "ac", "ca", "bc", "cb"], 3)
    assert all(row.wins + row.draws + row.losses == 12 for row in results.values())
    assert sum(row.score for row in results.values()) == pytest.approx(1.5)


def test_an_odd_number_of_games_is_rounded_up():
    assert len(tournament(Nim(), randoms("a", "b"), games=3).games) == 4


def test_a_search_is_an_agent_and_the_best_comes_first():
    results = tournament(TicTacToe(), randoms("random") | {"perfect": solve}, games=10)
    assert list(results) == ["perfect", "random"]
    assert results["perfect"].losses == results["random"].wins == 0


@pytest.mark.parametrize("leaf", [0, (0.5, 0.5), (7, 7)])
def test_equal_payoffs_are_a_draw(leaf):
    assert tournament(GameTree([leaf]), randoms("a", "b"))["a"][:4] == (0, 20, 0, 0.5)


def test_the_seed_fixes_the_dice_and_the_openings():
    def games(seed):
        return tournament(DiceDuel(), {"a": first, "b": last}, seed=seed, opening_plies=1).games

    assert games(1) == games(1) != games(2)


def test_chance_follows_its_probabilities():
    game = GameTree(Node([1, -1], probabilities=[0.9, 0.1]))
    results = tournament(game, randoms("a", "b"), games=2000)
    assert 0.87 < sum(played.payoffs[0] == 1 for played in results.games) / 2000 < 0.93


def test_each_opening_is_played_from_both_sides():
    games = tournament(TicTacToe(), {"a": first, "b": last}, opening_plies=2).games
    assert [p.line[:2] for p in games[::2]] == [p.line[:2] for p in games[1::2]]
    assert len({played.line[:2] for played in games}) > 5


def test_an_opening_never_decides_the_game():
    results = tournament(GameTree([[1, -1]]), {"a": first, "b": last}, opening_plies=9)
    assert results["b"].wins == 20


def test_one_game_repeated_is_no_more_evidence_than_one_game():
    few, many = (tournament(Nim(), {"a": solve, "b": first}, games=n) for n in (2, 40))
    assert many["a"].wins == 40
    assert many["a"].low == few["a"].low < 0.5
    assert many.repeated == [("a", "b"), ("b", "a")]
    assert "same game" in repr(many) and "opening_plies" in many._repr_html_()
    assert not few.repeated


def test_varied_games_all_count():
    results = tournament(Nim(), {"a": solve, "b": first}, games=40, opening_plies=2)
    assert not results.repeated
    assert results["a"][4:] == pytest.approx(wilson(results["a"].score, 40))


@pytest.mark.parametrize("wins, games", [(0, 10), (7, 10), (20, 20), (55, 100)])
def test_the_interval_agrees_with_scipy(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert wilson(wins / games, games) == pytest.approx(tuple(expected), abs=1e-4)


def test_the_interval_covers_the_truth_when_there_are_draws():
    rng = Random(0)
    scores = [sum(rng.choices([1, 0.5, 0], [5, 3, 2], k=20)) / 20 for _ in range(1000)]
    assert sum(low <= 0.65 <= high for low, high in (wilson(s, 20) for s in scores)) >= 950


def test_three_players_take_every_order_and_share_a_tie():
    results = tournament(GameTree([(2, 2, 0), (0, 0, 1)]), dict.fromkeys("abc", maxn), games=6)
    assert len({played.seats for played in results.games}) == 6
    assert results["a"][:4] == (0, 4, 2, pytest.approx(1 / 3))
    with pytest.raises(GameError, match="an agent for each"):
        tournament(GameTree([(2, 2, 0)]), randoms("a", "b"))


@pytest.mark.parametrize(
    "agent, cause",
    [(lambda g, s: 1 / 0, "ZeroDivisionError"), (lambda g, s: (0, 0), "not a legal move")],
)
def test_a_failing_agent_is_named_with_the_position(agent, cause):
    with pytest.raises(GameError, match=rf"'bad' failed in state X\.\./.*\[\(0, 0\)\].*{cause}"):
        tournament(TicTacToe(), {"good": first, "bad": agent})


def test_an_endless_game_is_stopped():
    class Stuck(Nim):
        def result(self, state, action):
            return state

    with pytest.raises(GameError, match="still going.*check_game"):
        tournament(Stuck(), randoms("a", "b"))


@pytest.mark.parametrize(
    "options, message",
    [
        ({"agents": [first, last]}, "as a dict"),
        ({"agents": {"a": first, "b": "minimax"}}, "'b' must be a function"),
        ({"games": 0}, "games must be"),
        ({"opening_plies": -1}, "opening_plies must be"),
        ({"game": Nim}, "is a class"),
    ],
)
def test_bad_input_is_explained(options, message):
    with pytest.raises(GameError, match=message):
        tournament(**{"game": Nim(), "agents": randoms("a", "b")} | options)


def test_the_table_as_text_and_as_html():
    results = tournament(Nim(), {"<b>": solve, "first": first}, games=2)
    assert pretty(results).splitlines() == [
        "Agent  Wins  Draws  Losses  Score  95% interval",
        "<b>       2      0       0   1.00  0.34 to 1.00",
        "first     0      0       2   0.00  0.00 to 0.66",
        "2 games. A win scores 1, a draw ½ and a loss 0.",
    ]
    assert "<td>&lt;b&gt;</td>" in results._repr_html_()


def test_the_work_for_each_game_does_not_grow_with_the_number_of_agents():
    class Name(str):
        comparisons = 0
        __hash__ = str.__hash__

        def __eq__(self, other):
            Name.comparisons += 1
            return str.__eq__(self, other)

    def comparisons_per_game(agents):
        Name.comparisons = 0
        results = tournament(Nim((1,)), {Name(n): first for n in range(agents)}, games=4)
        return Name.comparisons / len(results.games)

    assert comparisons_per_game(20) <= 1.5 * comparisons_per_game(5)


def test_few_different_games_get_a_note():
    results = tournament(TicTacToe(), {"a": first, "b": last}, games=200, opening_plies=1)
    assert "Only 18 of them are different games" in repr(results)
    assert "different games" not in repr(tournament(TicTacToe(), randoms("a", "b")))


@pytest.mark.parametrize(
    "agent, cause",
    [
        (lambda g, s: 1 / 0, "ZeroDivisionError"),
        (lambda g, s: "<b>", "IllegalMove: '<b>' is not a legal move"),
        (lambda g, s: sys.exit(3), "SystemExit: 3"),
    ],
)
def test_a_failing_agent_can_forfeit(agent, cause):
    results = tournament(TicTacToe(), {"a": first, "b": last, "bad": agent}, games=4, forfeit=True)
    assert results["bad"][:3] == (0, 0, 8) and results["a"][:3] == (6, 0, 2)
    assert [lost.agent for lost in results.forfeits] == ["bad"] * 8
    assert f"bad forfeited 8 games, first in a v bad after the moves [(0, 0)]. {cause}" in repr(
        results
    )
    assert "forfeited" in results._repr_html_() and "<b>" not in results._repr_html_()


def test_an_interrupt_is_no_forfeit():
    def interrupted(game, state):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tournament(Nim(), {"a": first, "b": interrupted}, forfeit=True)
