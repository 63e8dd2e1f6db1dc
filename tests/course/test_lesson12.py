"""The checks of the Nash equilibrium lesson, tried on model-written answers."""

import ast
import sys
from pathlib import Path

import jupytext
import numpy as np
import pytest

from minimax_lessons import diagnose, nash
from minimax_lessons.course import check as checks

LESSON = Path(__file__).parents[2] / "notebooks/source/12_nash_equilibrium.py"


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
    body = ast.parse(LESSON.read_text(encoding="utf-8")).body
    table = next(line.value for line in body if ast.unparse(line).startswith(f"{name} = "))
    return np.array(ast.literal_eval(table))


def test_the_numbers_in_the_feedback():
    rock, paper, scissors = from_lesson("RPS") @ [0.5, 0.1, 0.4]
    said = f"rock wins {rock:.1f}, paper wins {paper:.1f}, and scissors loses {-scissors:.1f}"
    assert said in diagnose("best-response", "rock").message
    (left_left, left_right), (right_left, right_right) = penalty = from_lesson("PENALTY")
    q = (right_right - left_right) / (left_left - left_right - right_left + right_right)
    for goals in penalty @ [q, 1 - q]:
        assert f"scores {goals:.0f} times in 100" in diagnose("keeper-mix", q).message


@pytest.fixture
def code_cells(monkeypatch):
    """The lesson's code. Its checks are kept out of the tally of other tests."""
    monkeypatch.setattr(checks, "_latest", {})
    return [c for c in jupytext.read(LESSON, fmt="py:percent").cells if c.cell_type == "code"]


def test_only_the_charts_and_the_last_section_need_matplotlib_or_scipy(code_cells, monkeypatch):
    for module in "matplotlib", "matplotlib.pyplot", "minimax_lessons.search.nash":
        monkeypatch.setitem(sys.modules, module, None)  # so that importing it fails
    names, failed = {}, []
    for cell in code_cells:
        try:
            exec(cell.source, names)
        except (ImportError, NameError):
            failed.append(cell)
    assert "5 of 5 passed" in names["tally"](12).data
    with_scipy = [cell for cell in failed if "chart_of_kicks" not in cell.source]
    assert (len(failed), len(with_scipy)) == (5, 3)
    last_check = next(cell for cell in code_cells if 'check("call-a-bluff"' in cell.source)
    assert code_cells.index(with_scipy[0]) > code_cells.index(last_check)


def test_a_students_names_are_kept_and_the_chart_describes_itself(code_cells, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    own = dict.fromkeys(["expected", "goals", "payoff", "value", "winnings", "q"], "the student's")
    names = {}
    for cell in code_cells:
        exec(cell.source, names)
        if any(tag.startswith("answer:") for tag in cell.metadata.get("tags", [])):
            names |= own | {"draw": 0, "product": 0, "minimax": 0}
    assert own.items() <= names.items()

    descriptions = []
    names["show_chart"] = descriptions.append
    names["chart_of_kicks"](0.6)
    names["plt"].close("all")
    assert "sure of 62.0" in descriptions[0] and "82.0 if the keeper dives right" in descriptions[0]


def test_the_numbers_in_the_prose_about_mixes():
    assert nash(from_lesson("PENALTY")) == [(pytest.approx((0.2, 0.8)), pytest.approx((0.4, 0.6)))]
    assert list(np.mean(from_lesson("RPS"), axis=0)) == [0, 0, 0]
    assert plain(from_lesson("RPS"), -from_lesson("RPS")) == []
