"""Lesson 06's questions, held against calculations that use none of the package's searches."""

import pytest

from minimax_lessons import diagnose

THREE = [
    [[(1, 2, 6), (4, 2, 3)], [(6, 1, 2), (7, 4, 1)]],
    [[(5, 1, 1), (0, 5, 2)], [(7, 7, 1), (5, 4, 5)]],
]
TIED = [THREE[0], [[(5, 1, 1), (1, 5, 2)], THREE[1][1]]]
BY_HAND = [
    [[(6, 9, 7), (8, 6, 2)], [(4, 7, 4), (5, 5, 9)]],
    [[(3, 2, 5), (1, 4, 3)], [(7, 8, 6), (9, 3, 1)]],
]


def back_up(tree, choose, player=0):
    if isinstance(tree, tuple):
        return tree
    return choose([back_up(child, choose, player + 1) for child in tree], player)


def selfish(vectors, player):
    return max(vectors, key=lambda vector: vector[player])


def possible(tree, player=0):
    """Every vector that some way of breaking ties backs up."""
    if isinstance(tree, tuple):
        return {tree}
    options = [possible(child, (player + 1) % 3) for child in tree]
    floor = max(min(vector[player] for vector in option) for option in options)
    return {vector for option in options for vector in option if vector[player] >= floor}


@pytest.mark.parametrize(
    ("choose", "mistake"),
    [
        (selfish, None),
        (lambda vectors, _: max(vectors), "everyone-helps-first-player"),
        (lambda vectors, p: (min if p else max)(vectors), "everyone-opposes-first-player"),
        (
            lambda vectors, p: max(vectors, key=lambda v: v[p] * (-1) ** p),
            "second-player-minimises",
        ),
        (lambda vectors, _: tuple(map(max, *vectors)), "vectors-mixed"),
    ],
)
def test_each_model_written_way_of_backing_up_is_told_apart(choose, mistake):
    left, right = (back_up(half, choose, 1) for half in BY_HAND)
    verdict = diagnose("back-up-vectors", {"n1": back_up(BY_HAND, choose), "n2": left, "n3": right})
    assert (verdict.status, verdict.mistake) == ("wrong" if mistake else "passed", mistake)


def test_only_the_changed_tree_has_a_tie():
    assert diagnose("tied-vectors", possible(TIED)).status == "passed"
    assert diagnose("tied-vectors", possible(THREE)).mistake == "one-tie-break-only"


def test_the_paranoid_value_is_below_the_forecast():
    def paranoid(vectors, player):
        return (max if player == 2 else min)(vectors, key=lambda vector: vector[2])

    assert diagnose("paranoid-value", back_up(THREE, paranoid)[2]).status == "passed"
    forecast = back_up(THREE, selfish)[2]
    assert diagnose("paranoid-value", forecast).mistake == "forecast-taken-for-guarantee"


def test_the_challenge_has_an_answer():
    def last_counter(counters, player=0):
        if counters == 0:
            return tuple(int(winner == (player - 1) % 3) for winner in range(3))
        takes = [take for take in (1, 2) if take <= counters]
        return [last_counter(counters - take, (player + 1) % 3) for take in takes]

    assert [len(possible(last_counter(counters))) for counters in range(1, 7)] == [1, 1, 1, 2, 2, 3]
