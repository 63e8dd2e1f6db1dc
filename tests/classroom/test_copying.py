"""Which answers count as equal."""

import pytest

from minimax_lessons.classroom.copying import _definitions, _shape
from tests.classroom.handins import RIGHT, SWAPPED

TEAM = f"{RIGHT}\nproject = object, my_minimax\n"


def shape(source, name="my_minimax"):
    return _shape(name, _definitions([source]))


@pytest.mark.parametrize(
    "copy",
    [
        RIGHT.replace("pairs", "found").replace("state", "s"),
        RIGHT.replace("state):\n", 'state: str) -> tuple:\n    """Mine."""  # all mine\n\n', 1),
        "def unused():\n    pass\n" + RIGHT + "print(my_minimax)",
    ],
)
def test_names_comments_and_other_code_make_no_difference(copy):
    assert shape(copy) == shape(RIGHT) != ""


@pytest.mark.parametrize(
    "other", [SWAPPED, RIGHT.replace("[0]", "[1]"), RIGHT.replace("max if", "min if")]
)
def test_another_operator_number_or_builtin_does(other):
    assert shape(other) not in (shape(RIGHT), "")


def test_a_short_answer_is_not_compared():
    assert shape("def my_minimax(game, state):\n    return max(game.actions(state))") == ""


def test_a_teams_project_is_compared_through_what_it_names():
    assert shape(TEAM, "project") == shape(TEAM.replace("my_minimax", "agent"), "project") != ""
