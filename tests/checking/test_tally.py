"""The tally, as a student meets it: in a real kernel."""

import pytest
from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpecManager

from minimax_lessons.course import catalog

MINIMAX = """
def my_minimax(game, state):
    if game.is_terminal(state):
        return score(game, state), None
    best = max if game.to_move(state) == MAX else min
    pairs = [(my_minimax(game, game.result(state, a))[0], a) for a in game.actions(state)]
    return best(pairs, key=lambda pair: pair[0])
"""
SCORE = "def score(game, state): return game.utility(state, PLAYER)"


@pytest.fixture(scope="module")
def client():
    kernel = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    kernel.start_kernel()
    client = kernel.client()
    client.start_channels()
    client.wait_for_ready(timeout=120)
    yield client
    client.stop_channels()
    kernel.shutdown_kernel(now=True)


@pytest.fixture
def run(client):
    """Runs a cell, and returns its Markdown result or the text of its error."""

    def run(cell):
        messages = []
        client.execute_interactive(cell, output_hook=messages.append, timeout=120)
        contents = [message["content"] for message in messages]
        errors = [line for content in contents for line in content.get("traceback", [])]
        return "".join(errors + [c.get("data", {}).get("text/markdown", "") for c in contents])

    run("from minimax_lessons import MAX, MIN, check, tally")
    run("import minimax_lessons.course.check as checks; checks._latest.clear()")
    return run


def test_one_wrong_answer_says_how_to_go_on_and_the_rest_are_not_counted_as_failed(run):
    first, wrong, *rest = catalog.by_lesson()[2]

    def answer(exercise, value):
        name = exercise.variable
        return run(f"{name} = {value!r}\ncheck({exercise.id!r}, {name})")

    assert answer(first, first.right) == ""
    assert "Run > Run Selected Cell and All Below" in answer(wrong, 999)
    run(f"{rest[0].variable} = 999")  # defined, but its check has not been run
    stopped = run("tally(2)")
    assert f"1 passed so far, and {len(rest)} not checked yet" in stopped
    assert stopped.count("✗") == 1 and "Run > Run Selected Cell and All Below" in stopped
    for exercise in rest:
        answer(exercise, exercise.right)
    assert run("tally(2)").startswith(f"**{len(rest) + 1} of {len(rest) + 2} passed.**")


@pytest.mark.parametrize(
    "change, total",
    [
        ("my_move = (0, 1)", "0 of 1 passed"),
        ("my_move.reverse()", "0 of 1 passed"),
        ("my_move = (1, 2)", "1 of 1 passed"),
        ("del my_move", "1 not checked"),
        ("check('first-block', (0, 1))", "1 of 1 passed"),
    ],
)
def test_the_tally_follows_an_answer_that_changes_after_its_check(run, change, total):
    run("my_move = [1, 2]; check('first-block', my_move)")
    run(change)
    assert total in run("tally(0)")


@pytest.mark.parametrize("change", ["def score(game, state): return 0", "PLAYER = MIN"])
def test_the_tally_follows_a_helper_or_a_constant(run, change):
    assert run(f"PLAYER = MAX\n{SCORE}\n{MINIMAX}\ncheck('minimax', my_minimax)") == ""
    run(change)
    assert "`minimax`: ✗" in run("tally(3)")
    run(f"PLAYER = MAX\n{SCORE}")
    assert "`minimax`: ✓" in run("tally(3)")


def test_an_unchanged_answer_is_not_run_again(run):
    run(f"PLAYER = MAX\n{SCORE}\n{MINIMAX}\ncheck('minimax', my_minimax)")
    run("verdict = checks._latest['minimax']; game = state = best = 0; tally(3)")
    assert run("assert checks._latest['minimax'] is verdict") == ""
