from math import inf

import pytest

from minimax_lessons import GameError, check, diagnose, tally
from minimax_lessons.checking import Question
from tests.course.conftest import verdicts_are_as_released  # noqa: F401  (it applies to each test)


def test_check_raises_only_for_a_wrong_answer_and_tally_follows():
    check("first-block", ...)
    assert "0 of 1" in tally(0).data
    with pytest.raises(AssertionError, match="column comes before the row") as caught:
        check("first-block", (2, 1))
    assert len(caught.value._render_traceback_()) == 1
    check("first-block", [1, 2.0])
    assert "1 of 1" in tally(0).data


def test_a_body_of_three_dots_is_a_blank():
    def my_minimax(game, state):
        """To do."""
        ...

    assert diagnose("minimax", my_minimax).status == "not attempted"


def test_a_function_that_prints_without_end_is_told_so():
    def my_minimax(game, state):
        while True:
            print("thinking" * 10)

    assert diagnose("minimax", my_minimax).mistake == "output-flood"


@pytest.mark.parametrize(
    "right, answer",
    [(inf, inf), (-0.5, "−1/2"), ("a1", " A1"), ([3, 12], "3, 12"), ({1, 2}, [2, 1])]
    + [
        ("constant-sum", "Constant sum"),
        ("fully observable", "fully-observable"),
        ((1, 2), "(1,2)"),
    ],
)
def test_a_question_forgives_how_the_answer_is_written(right, answer):
    assert Question("id", "name", right, hint="").diagnose(answer).status == "passed"


def test_a_question_says_what_is_amiss_with_the_form_of_an_answer():
    assert "comma" in Question("id", "n", 2800, hint="").diagnose((2, 800)).message
    verdict = Question("id", "d", {"b": 1, "a": 2}, hint="").diagnose({"b": 1, "a": 3})
    assert verdict.summary == "`d` is `{'b': 1, 'a': 3}`. Look again at `'a'`."


def test_a_blank_helper_is_named():
    def winner(grid):
        raise NotImplementedError

    verdict = diagnose("tictactoe-move", lambda grid: winner(grid))
    assert verdict.status == "not attempted" and "Write `winner`" in verdict.message


def test_an_answer_stays_text_in_the_feedback():
    assert "<script>" not in diagnose("first-block", "<script>")._repr_html_()


def test_a_misspelt_id():
    with pytest.raises(GameError, match="Did you mean 'minimax'"):
        diagnose("minmax", ...)
