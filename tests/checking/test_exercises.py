"""Writing an exercise with the public interface, as an instructor would."""

import pytest

from minimax_lessons import GameTree, minimax
from minimax_lessons.checking import (
    Case,
    Coding,
    Fault,
    Mistake,
    Question,
    always,
    equals,
    like,
    raises,
)


def smallest(**options):
    return Coding(
        "smallest",
        "my_smallest",
        cases=lambda: [Case((row,), f"the leaves {row}") for row in ([3, 12], [5, -1, 8], [7])],
        reference=min,
        hint="Which leaf would MIN take?",
        **options,
    )


MISTAKES = [
    Mistake("shape", "its test fails on a number", "", always(lambda run: run.result[0])),
    Mistake("largest", "the largest is taken", "", like(sum, max)),
    Mistake("sorted", "the list is changed", "", always(lambda run: not run.args[0])),
    Mistake("a-leaf", "another leaf is taken", "", always(lambda r: r.result in r.case.args[0])),
    Mistake("two", "two leaves are assumed", "", raises(ValueError, "unpack")),
]


def of_two(leaves):
    a, b = leaves
    return min(a, b)


@pytest.mark.parametrize(
    "answer, mistake",
    [
        (lambda leaves: sorted(leaves)[-1], "largest"),
        (lambda leaves: leaves[0], "a-leaf"),
        (lambda leaves: leaves.clear() or 99, "sorted"),
        (of_two, "two"),
        (lambda leaves: None, "missing-return"),
        (lambda leaves: 99, None),
        (lambda leaves: 1 / 0, None),
        (lambda leaves: max(leaves) if leaves[1:] else 1 / 0, None),
    ],
)
def test_the_first_mistake_that_fits_all_the_evidence_is_named(answer, mistake):
    verdict = smallest(mistakes=MISTAKES).diagnose(answer)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


def test_an_exercise_may_say_how_to_call_compare_and_judge():
    assert smallest(call=lambda answer, row: answer(*row, 99)).diagnose(min).status == "passed"
    assert (
        smallest(same=lambda a, b: int(a) == b).diagnose(lambda r: str(min(r))).status == "passed"
    )
    picky = smallest(judge=lambda run: Fault("mine", f"not {run.expected}"))
    assert "Yours: mine\nExpected: not 3" in picky.diagnose(min).message


def test_an_answer_that_leaves_the_work_to_a_forbidden_function_is_borrowed():
    def answer(leaves):
        tree = GameTree(leaves, first=1)
        return minimax(tree, tree.initial)[0]

    assert smallest().diagnose(answer).borrowed
    assert smallest(forbidden=[minimax]).diagnose(answer).borrowed
    assert not smallest(forbidden=[]).diagnose(answer).borrowed


def test_a_questions_mistakes_forgive_the_form_too():
    half = Mistake("half", "the mean is taken", "", equals(0.5, 2))
    question = Question("q", "my_value", 1, hint="", mistakes=[half])
    assert [question.diagnose(answer).mistake for answer in ("1/2", 2.0, 3)] == [
        "half",
        "half",
        None,
    ]
