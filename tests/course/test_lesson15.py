"""Lesson 15's checks, tried on model-written answers, and the facts in its prose."""

from functools import cache, partial
from math import tanh
from random import Random

import numpy as np
import pytest

from minimax_lessons import MAX, MIN, ConnectFour, diagnose, solve, tournament
from minimax_lessons.course import lesson15
from tests.benchmarks.learning import SEEDS, load_lesson

GAME = ConnectFour()
LESSON = load_lesson()


def turn(state):
    return 1 - 2 * GAME.to_move(state)


def features(state, bug=None):
    """The four features, with one planted bug or none."""
    player = {"for mover": GAME.to_move(state), "for O": MIN}.get(bug, MAX)
    leads = [0] * 5
    for mine, theirs in GAME.line_counts(state, player):
        if bug == "blocked" or not (mine and theirs):
            leads[mine] += 1
            leads[theirs] += {"X only": 0, "added": 1}.get(bug, -1)
    if bug == "at least":
        leads = [sum(leads[stones:]) for stones in range(5)]
    last = {"player number": [GAME.to_move(state)], "no turn": []}.get(bug, [turn(state)])
    return leads[1:4] + last


def features_by_numpy(state):
    xs, os = np.array(list(GAME.line_counts(state, MAX))).T
    leads = np.bincount(xs[os == 0], minlength=4) - np.bincount(os[xs == 0], minlength=4)
    return np.append(leads[1:], turn(state))


def features_from_both_sides(state):
    def count(player, stones):
        return sum(pair == (stones, 0) for pair in GAME.line_counts(state, player))

    return *(count(MAX, stones) - count(MIN, stones) for stones in (1, 2, 3)), float(turn(state))


def features_from_one_reading(state):
    pairs = GAME.line_counts(state, MAX)
    leads = [sum((pair == (n, 0)) - (pair == (0, n)) for pair in pairs) for n in (1, 2, 3)]
    return [*leads, turn(state)]


def update(weights, features, target, rate, bug=None):
    """An update in place, with one planted bug or none."""
    total = np.dot(weights, features)
    for index, feature in enumerate(features):
        value = tanh(np.dot(weights, features) if bug == "again" else total)
        error = {
            "reversed": value - target,
            "no tanh": target - total,
            "target": target,
            "slope": (target - value) * (1 - value**2),
        }.get(bug, target - value)
        change = (1 if bug == "no rate" else rate) * error * (1 if bug == "no feature" else feature)
        weights[index] = change + (0 if bug == "replaced" else weights[index])
    return weights


def update_by_numpy(weights, features, target, rate):
    return weights + rate * (target - np.tanh(np.dot(weights, features))) * np.array(features)


def targets(evaluations, utility, lam, bug=None):
    """The targets by index, with one planted bug or none."""
    lam = {"swapped": 1 - lam, "TD(0)": 0, "outcome": 1}.get(bug, lam)
    found = [utility] * len(evaluations)
    order = range(len(found) - 1)
    for i in order if bug == "forwards" else reversed(order):
        mixed = (1 - lam) * evaluations[i if bug == "own" else i + 1] + lam * found[i + 1]
        found[i] = -mixed if bug == "negamax" else mixed
    return found


def targets_by_recursion(evaluations, utility, lam):
    if len(evaluations) == 1:
        return (utility,)
    later = targets_by_recursion(evaluations[1:], utility, lam)
    return evaluations[1] + lam * (later[0] - evaluations[1]), *later


def targets_by_differences(evaluations, utility, lam):
    """The textbook's form: the evaluation, plus all later differences, weighted by powers of λ."""
    differences = np.diff([*evaluations, utility])
    return [
        evaluation + sum(lam**k * difference for k, difference in enumerate(differences[i:]))
        for i, evaluation in enumerate(evaluations)
    ]


RIGHT = {
    "line-features": [features, features_by_numpy, features_from_both_sides],
    "td-update": [update, update_by_numpy, lambda *args: tuple(update(*args))],
    "td-targets": [targets, targets_by_recursion, targets_by_differences],
}
OURS = dict(zip(RIGHT, [lesson15.line_features, lesson15.update, lesson15.targets], strict=True))


def blank(*args):
    raise NotImplementedError


@pytest.mark.parametrize(("id", "answer"), [(id, f) for id in RIGHT for f in RIGHT[id]])
def test_right_answers_pass(id, answer):
    verdict = diagnose(id, answer)
    assert (verdict.status, verdict.borrowed) == ("passed", False)


@pytest.mark.parametrize("id", RIGHT)
def test_blank_borrowed_and_shapeless_answers(id):
    assert diagnose(id, blank).status == "not attempted"
    assert diagnose(id, lambda *args: OURS[id](*args)).borrowed
    assert diagnose(id, lambda *args: None).mistake == "missing-return"
    assert diagnose(id, lambda *args: sum(OURS[id](*args))).mistake == "not-a-list"
    verdict = diagnose(id, lambda *args: [number + 7 for number in OURS[id](*args)])
    assert (verdict.status, verdict.mistake) == ("wrong", None)


@pytest.mark.parametrize(
    ("id", "answer", "mistake"),
    [
        ("line-features", partial(features, bug="no turn"), "feature-count"),
        ("line-features", partial(features, bug="for mover"), "features-for-mover"),
        ("line-features", partial(features, bug="for O"), "features-for-min"),
        ("line-features", partial(features, bug="player number"), "turn-feature"),
        ("line-features", partial(features, bug="blocked"), "blocked-lines-counted"),
        ("line-features", partial(features, bug="X only"), "opponent-not-subtracted"),
        ("line-features", partial(features, bug="added"), "opponent-not-subtracted"),
        ("line-features", partial(features, bug="at least"), "longer-lines-counted"),
        ("line-features", features_from_one_reading, "lines-read-once"),
        ("td-update", partial(update, bug="reversed"), "error-reversed"),
        ("td-update", partial(update, bug="no tanh"), "error-without-tanh"),
        ("td-update", partial(update, bug="target"), "target-for-error"),
        ("td-update", partial(update, bug="no feature"), "update-without-feature"),
        ("td-update", partial(update, bug="no rate"), "update-without-rate"),
        ("td-update", partial(update, bug="replaced"), "change-only"),
        ("td-update", partial(update, bug="again"), "error-recomputed"),
        ("td-update", partial(update, bug="slope"), "update-with-slope"),
        ("td-update", lambda weights, *rest: weights, "weights-unchanged"),
        ("td-targets", lambda *args: targets(*args)[:-1], "target-count"),
        ("td-targets", lambda *args: targets(*args)[::-1], "targets-reversed"),
        ("td-targets", partial(targets, bug="swapped"), "lambda-swapped"),
        ("td-targets", partial(targets, bug="TD(0)"), "lambda-ignored"),
        ("td-targets", partial(targets, bug="outcome"), "lambda-ignored"),
        ("td-targets", partial(targets, bug="own"), "target-from-own-evaluation"),
        ("td-targets", partial(targets, bug="forwards"), "utility-for-next-target"),
        ("td-targets", partial(targets, bug="negamax"), "sign-alternates"),
    ],
)
def test_planted_mistakes_are_named(id, answer, mistake):
    verdict = diagnose(id, answer)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


@pytest.mark.parametrize(
    "bug", [None, "reversed", "no tanh", "target", "no feature", "no rate", "replaced"]
)
def test_the_update_by_hand_gets_the_verdict_of_the_same_update_in_code(bug):
    in_code = diagnose("td-update", partial(update, bug=bug))
    by_hand = diagnose("update-by-hand", np.round(update([0.3, 0.1], [2, -1], 0.9, 0.5, bug), 2))
    assert (by_hand.status, by_hand.mistake) == (in_code.status, in_code.mistake)


def test_the_worked_examples():
    assert features(GAME.parse("4145535737")) == [9, 5, 2, 1]
    assert solve(GAME, GAME.parse("4145535737"))[0] == 1
    assert targets([0.1, -0.2, 0.6], 1, 0.5) == pytest.approx([0.3, 0.8, 1])
    assert round(LESSON.evaluation_of([0.3, 0.1], [2, -1]), 2) == 0.46
    assert round(LESSON.evaluation_of([0.74, -0.12], [2, -1]), 2) == 0.92


def test_training_uses_an_answer_only_if_it_passes_and_says_so(capsys):
    for answer, used, whose in [
        (update, update, "your"),
        (blank, lesson15.update, "the course's"),
        (partial(update, bug="reversed"), lesson15.update, "the course's"),
    ]:
        assert LESSON.yours_if_right("td-update", answer, lesson15.update) is used
        assert f"uses {whose} function" in capsys.readouterr().out


@pytest.mark.parametrize("style", range(3))
def test_every_style_of_right_answer_trains_the_same_weights(style, monkeypatch):
    expected = LESSON.train(LESSON.nine_features, games=3)
    for name, id in zip(["lines", "update", "targets"], RIGHT, strict=True):
        monkeypatch.setitem(LESSON.train.__globals__, f"{name}_in_use", RIGHT[id][style])
    assert np.allclose(LESSON.train(LESSON.nine_features, games=3), expected)


def test_wins_now_and_wins_next_are_true_of_the_game():
    def can_win(state):
        children = (GAME.result(state, action) for action in GAME.actions(state))
        return any(GAME.is_terminal(child) and GAME.utility(child, MAX) for child in children)

    rng, seen = Random(0), set()
    for _ in range(60):
        state = GAME.initial
        while not GAME.is_terminal(state):
            now, soon = LESSON.nine_features(state)[4:6]
            assert now == turn(state) * can_win(state)
            assert not soon or soon == -turn(state) == solve(GAME, state)[0]
            seen.add((now, soon))
            state = GAME.result(state, rng.choice(GAME.actions(state)))
    assert len(seen) == 5


def test_the_second_row_is_good_for_o_and_not_for_x():
    assert LESSON.nine_features(GAME.parse("1122337"))[7:] == [-1, 0]
    assert LESSON.nine_features(GAME.parse("7112233"))[7:] == [0, 1]


@cache
def trained(describe, seed):
    return LESSON.train(describe, seed=seed)[-1]


def learned(describe, seed):
    return LESSON.make_evaluate(trained(describe, seed), describe)


@pytest.mark.parametrize("seed", range(3))
def test_four_features_clearly_beat_an_evaluation_of_0(seed):
    evaluate = learned(LESSON.four_features, seed)
    assert LESSON.standing_against(lambda *_: 0, evaluate, 40, seed=seed).low > 0.65


def test_the_weights_end_as_the_lesson_says():
    weights = trained(LESSON.nine_features, 0)
    assert sorted(weights)[-2:] == [weights[5], weights[4]]
    assert weights[7] > weights[8]
    assert learned(LESSON.nine_features, 0)(GAME.parse("4145535737"), MAX) > 0.5


def test_training_goes_from_losing_to_about_level_with_the_hand_written_evaluation():
    against = partial(LESSON.standing_against, GAME.estimate_utility)
    assert against(LESSON.make_evaluate([0] * 9, LESSON.nine_features), 30).score < 0.1
    with_nine = against(learned(LESSON.nine_features, 0), 100)
    assert with_nine.low < 0.5 < with_nine.high
    assert against(learned(LESSON.four_features, 0), 100).low < 0.5


def test_nine_features_are_ahead_on_the_first_seeds_of_the_benchmark():
    against = partial(LESSON.standing_against, GAME.estimate_utility, games=100)
    scores = [against(learned(LESSON.nine_features, seed), seed=seed).score for seed in SEEDS[:3]]
    assert np.mean(scores) > 0.5


def test_the_learned_evaluation_judges_better_than_a_playout():
    judges = {
        "learned": learned(LESSON.nine_features, 0),
        "playout": partial(LESSON.by_playout, Random(0)),
    }
    players = {name: partial(LESSON.tree_search, judge=judge) for name, judge in judges.items()}
    assert tournament(GAME, players, games=30, opening_plies=4)["learned"].low > 0.5
