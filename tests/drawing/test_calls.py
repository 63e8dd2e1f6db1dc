"""How the calls that `watch` recorded are drawn."""

import re

import pytest

from minimax_lessons import draw, stepper, watch
from tests.tracing.test_watch import PROGRAMS, run


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_picture_of_calls_fits_a_notebook(name):
    assert int(re.search(r'width="(\d+)', draw(run(name)[0]).svg)[1]) < 1200


def test_more_calls_are_drawn_when_they_are_asked_for():
    watched, _ = run("make and undo")
    assert repr(draw(watched, max_nodes=1000)) == f"<Picture of {len(watched)} nodes>"


def test_the_call_that_raised_stays_marked_to_the_last_step():
    def down(n):
        return down(n - 1) if n else 1 / n

    steps = stepper(watch(down, 2)).walkthrough["steps"]
    looks = {at: new["look"] for step in steps for at, new in step["changes"].items()}
    assert looks == {0: "", 1: "", 2: "marked"}
