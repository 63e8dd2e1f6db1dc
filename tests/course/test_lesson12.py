"""The checks of the Nash equilibrium lesson, tried on model-written answers."""

import ast
from pathlib import Path

import numpy as np
import pytest

from minimax_lessons import diagnose


def cells(test):
    """An answer that lists the cells which pass a test."""
    return lambda A, B: [
        (r, c) for r, c in np.ndindex(len(A), len(A[0])) if test(np.array(A), np.array(B), r, c)
    ]


def by_masks(A, B):
    A, B = np.array(A), np.array(B)
    return np.argwhere((A.max(axis=0) == A) & (B.max(axis=1, keepdims=True) == B))


def strictly(A, B, r, c):
    return sum(A[:, c] >= A[r, c]) == 1 and sum(B[r] >= B[r, c]) == 1


plain = cells(lambda A, B, r, c: A[r, c] == max(A[:, c]) and B[r, c] == max(B[r]))


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("pure-equilibria", plain),
        ("pure-equilibria", by_masks),
        ("pure-equilibria", lambda A, B: set(plain(A, B))),
        ("pure-equilibria", lambda A, B: map(list, reversed(plain(A, B)))),
        ("mix-guarantee", lambda A, mix: (np.array(mix) @ A).min()),
        ("mix-guarantee", lambda A, mix: min(np.average(A, axis=0, weights=mix).tolist())),
        ("call-a-bluff", 0.33),
        ("keeper-mix", "2/5"),
    ],
)
def test_a_right_answer_passes(id, answer):
    assert diagnose(id, answer).status == "passed"


@pytest.mark.parametrize(
    ("mistake", "answer"),
    [
        ("one-payoff-table", lambda A, B: plain(A, A)),
        (
            "other-players-choice",
            cells(lambda A, B, r, c: A[r, c] == max(A[r]) and B[r, c] == max(B[:, c])),
        ),
        (
            "one-best-response",
            cells(lambda A, B, r, c: A[r, c] == max(A[:, c]) or B[r, c] == max(B[r])),
        ),
        ("ties-left-out", cells(strictly)),
        ("missing-return", lambda A, B: None),
        (None, lambda A, B: plain(A, B)[:1]),
        (None, lambda A, B: (0, 0)),
    ],
)
def test_wrong_equilibria(mistake, answer):
    verdict = diagnose("pure-equilibria", answer)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


@pytest.mark.parametrize(
    ("mistake", "answer"),
    [
        ("opponent-helps", lambda A, mix: (np.array(mix) @ A).max()),
        ("mix-ignored", lambda A, mix: np.mean(A, axis=0).min()),
        ("opponent-sees-action", lambda A, mix: np.min(A, axis=1) @ mix),
        ("mixes-columns", lambda A, mix: min(sum(map(np.multiply, row, mix)) for row in A)),
        (None, lambda A, mix: (np.array(mix) @ A).mean()),
    ],
)
def test_wrong_guarantees(mistake, answer):
    verdict = diagnose("mix-guarantee", answer)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


def from_lesson(name):
    """A table as the lesson defines it."""
    lesson = next((Path(__file__).parents[2] / "notebooks/source").glob("12_*.py"))
    body = ast.parse(lesson.read_text(encoding="utf-8")).body
    table = next(line.value for line in body if ast.unparse(line).startswith(f"{name} = "))
    return np.array(ast.literal_eval(table))


def test_the_numbers_in_the_feedback():
    rock, paper, scissors = from_lesson("RPS") @ [0.5, 0.1, 0.4]
    said = (
        f"Rock earns {rock:.1f} a game, paper only {paper:.1f}, and scissors loses {-scissors:.1f}"
    )
    assert said in diagnose("best-response", "rock").message
    (left_left, left_right), (right_left, right_right) = penalty = from_lesson("PENALTY")
    q = (right_right - left_right) / (left_left - left_right - right_left + right_right)
    for goals in penalty @ [q, 1 - q]:
        assert f"scores {goals:.0f} times in 100" in diagnose("keeper-mix", q).message
