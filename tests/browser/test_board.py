"""The board, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.examples import LAB_GAME
from tools.lab import cells, command

expect.set_options(timeout=60_000)
IMPORTS = "from minimax_lessons import *\n"


def test_playing_the_lab_game_to_its_draw(lab):
    with lab.open(cells(f"{IMPORTS}board(TicTacToe())")) as page:
        for turn, (row, col) in enumerate(LAB_GAME):
            cell = page.locator(".ml-cell").nth(3 * row + col)
            if turn % 2 == 0:
                cell.click()
            expect(cell).to_have_text("XO"[turn % 2])
        expect(page.locator(".ml-status")).to_have_text("It is a draw.")


@pytest.mark.parametrize(
    "game, button, reply",
    [
        ("ConnectFour(), opponent='hard'", ".ml-cell", "O: "),
        ("DiceDuel(), seed=1", ".ml-move", "MIN: "),
    ],
)
def test_connect_four_and_the_dice_game(lab, game, button, reply):
    with lab.open(cells(f"{IMPORTS}board({game})")) as page:
        page.locator(button).first.click()
        expect(page.locator(".ml-board")).to_contain_text(reply)


def test_interrupt_stops_a_search_and_leaves_the_board_usable(lab):
    with lab.open(cells(f"{IMPORTS}board(ConnectFour(), opponent=minimax)")) as page:
        page.locator(".ml-cell").first.click()
        expect(page.locator(".ml-status")).to_contain_text("O is thinking")
        command(page, "notebook:interrupt-kernel")
        expect(page.locator(".ml-status")).to_contain_text("Interrupted")
        page.locator(".ml-board select").last.select_option("easy")
        expect(page.locator(".ml-o")).to_have_count(1)
