"""The board, in real JupyterLab. The tests share one page, on which each makes its own board."""

import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests import student_games
from tests.examples import LAB_GAME
from tests.student_games import Breakthrough, Kalah, Othello
from tools.lab import PANEL, cells, command

expect.set_options(timeout=60_000)
GAMES = Path(student_games.__file__).read_text(encoding="utf-8")
SET_UP = f"from minimax_lessons import *\n{GAMES}"


@pytest.fixture(scope="module")
def page(lab):
    with lab.open(cells(SET_UP, "", "'the last cell'"), touch=True) as opened:
        yield opened


def show(page, code, width=1200):
    """Run code in the second cell, and wait until its board takes input."""
    page.set_viewport_size({"width": width, "height": 1500})
    script = f"""code => {{
        const notebook = {PANEL}.content;
        notebook.activeCellIndex = 1;
        notebook.activeCell.model.sharedModel.setSource(code);
    }}"""
    page.evaluate(script, code)
    command(page, "notebook:run-cell")
    ready(page)


def ready(page):
    expect(page.locator(".ml-tool").first).to_have_attribute("aria-disabled", "false")


def square(page, cell):
    return page.locator(f'.ml-cell[title^="row {cell[0]}, column {cell[1]}:"]')


def press(button, how):
    """Click or tap, and wait for the click event. After a tap, the browser sends it later."""
    button.page.evaluate("""() => {
        window.clicked = false;
        addEventListener("click", () => (window.clicked = true), { capture: true, once: true });
    }""")
    getattr(button, how)()
    button.page.wait_for_function("window.clicked")


def cell_types(page):
    return page.evaluate(f"{PANEL}.content.widgets.map(cell => cell.model.type)")


def random_line(game, seed):
    """The (state, action) pairs of a random game."""
    rng, state, line = Random(seed), game.initial, []
    while not game.is_terminal(state):
        line.append((state, action := rng.choice(game.actions(state))))
        state = game.result(state, action)
    return line


def test_playing_the_lab_game_to_its_draw(page):
    show(page, "board(TicTacToe())")
    for turn, cell in enumerate(LAB_GAME):
        if turn % 2 == 0:
            square(page, cell).click()
        expect(square(page, cell)).to_have_text("XO"[turn % 2])
    expect(page.locator(".ml-status")).to_have_text("It is a draw.")


@pytest.mark.parametrize("how, width", [("click", 1200), ("tap", 390)])
@pytest.mark.parametrize(
    "game", [Othello(), Breakthrough(), Kalah()], ids=lambda g: type(g).__name__
)
def test_a_students_game_is_played_to_the_end(page, game, how, width):
    lines = (random_line(game, seed) for seed in range(100))
    if isinstance(game, Othello):
        lines = (line for line in lines if any(action == "pass" for _, action in line))
    show(page, f"board({type(game).__name__}(), opponent='person')", width)
    for state, action in next(lines):
        for cell in game.action_cells(state, action):
            target = (
                page.get_by_role("button", name="pass") if cell == "pass" else square(page, cell)
            )
            press(target, how)
        grid = game.state_grid(game.result(state, action))
        marks = [str(mark).strip() for row in grid for mark in row]
        expect(page.locator(".ml-cell")).to_have_text(marks)
    expect(page.locator(".ml-status")).to_contain_text(re.compile("wins|draw|over"))


def test_a_piece_is_moved_by_keyboard_and_letters_do_not_reach_the_notebook(page):
    show(page, "board(Breakthrough(), opponent='person')")
    page.locator(".jp-Cell").nth(1).focus()
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.locator(".ml-cell:focus").count():
            break
    expect(square(page, (3, 0))).to_be_focused()
    for key in "x", "m", "d", "d", "ArrowRight", "Enter", "ArrowUp", "ArrowRight", "Space":
        page.keyboard.press(key)
        ready(page)
    expect(square(page, (2, 2))).to_have_text("W")
    expect(square(page, (3, 1))).to_have_text("")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Undo", exact=True)).to_be_focused()
    for key in "Shift+Tab", "Shift+Tab", "ArrowDown":
        page.keyboard.press(key)
    expect(page.locator(".ml-board select:focus option:checked")).to_have_text("random")
    page.keyboard.press("m")
    expect(page.locator(".ml-board select:focus option:checked")).to_have_text("medium")
    assert cell_types(page) == ["code"] * 3


def test_jupyterlabs_own_keys_keep_working(page):
    show(page, "board(TicTacToe(), opponent='person')")
    square(page, (0, 0)).click()
    ready(page)
    assert page.evaluate(f"{PANEL}.context.model.dirty")
    page.keyboard.press("Control+s")
    page.wait_for_function(f"!{PANEL}.context.model.dirty")
    page.keyboard.press("Escape")
    expect(page.locator(".jp-Cell").nth(1)).to_be_focused()
    square(page, (1, 1)).focus()
    page.keyboard.press("Shift+Enter")
    expect(square(page, (0, 0))).to_have_text("")
    assert page.evaluate(f"{PANEL}.content.activeCellIndex") == 2


def test_the_focus_stays_on_roll_and_moves_on_when_its_button_goes(page):
    show(page, "board(DiceDuel(), opponent='random', seed=1)")
    page.get_by_role("button", name="roll", exact=True).focus()
    page.keyboard.press("Enter")
    expect(page.locator(".ml-board")).to_contain_text("MIN: ")
    expect(page.locator(".ml-move:focus")).to_have_text("roll")

    show(page, "board(Nim((3,)), opponent='person')")
    page.locator(".ml-move").nth(1).focus()
    page.keyboard.press("Enter")
    expect(page.locator(".ml-move:focus")).to_have_text("1 from #0")


def test_a_double_click_is_one_move(page):
    show(page, "board(ConnectFour(), opponent='person')")
    square(page, (0, 3)).dblclick(delay=150)
    square(page, (0, 0)).click()
    expect(page.locator(".ml-board")).to_contain_text("X: 3 · O: 0")


@pytest.mark.parametrize("width", [320, 420])
def test_connect_four_fits_a_phone(page, width):
    show(page, "board(ConnectFour())", width)
    expect(page.locator(".ml-cell")).to_have_count(42)
    boxes = [part.bounding_box() for part in page.locator(".ml-board :is(button, select)").all()]
    frame = page.locator(".ml-board").bounding_box()
    assert max(box["x"] + box["width"] for box in boxes) <= frame["x"] + frame["width"] <= width
    assert min(box["width"] for box in boxes) >= 24


def test_an_endless_agent_can_be_interrupted_and_clicks_do_not_queue(page):
    agent = "def endless(game, state):\n    print('started')\n    while True: pass\n"
    show(page, f"{agent}board(ConnectFour(), opponent=endless)")
    square(page, (0, 0)).click()
    expect(page.locator(".ml-way-out")).to_contain_text("■")
    for column in 1, 2, 3:
        square(page, (0, column)).click(force=True)
    command(page, "notebook:interrupt-kernel")
    expect(page.locator(".ml-status")).to_contain_text("Interrupted")
    expect(page.locator(".ml-board pre")).to_contain_text(["while True: pass", "started"])
    page.locator(".ml-board select").last.select_option("hard")
    expect(page.locator(".ml-o")).to_have_count(1)
    expect(page.locator(".ml-x")).to_have_count(1)
