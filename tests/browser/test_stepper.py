"""The stepper by keyboard, touch and clicker, in windows of several sizes."""

import nbformat
import pytest
from playwright.sync_api import expect

from minimax_lessons import GameTree, alphabeta, stepper, trace
from tools.lab import PANEL, cells, swipe

SIXTEEN_LEAVES = [[[[3, 5], [6, 9]], [[1, 2], [0, -1]]], [[[7, 4], [8, 2]], [[5, 5], [9, 1]]]]
STEPPER = f"from minimax_lessons import *\nstepper(trace(alphabeta, GameTree({SIXTEEN_LEAVES})))"
MAKE_AND_UNDO = """
from minimax_lessons import stepper, watch

def best(board, is_maximizing):
    lines = [*board, *map(list, zip(*board))]
    lines += [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    if ["X"] * 3 in lines or ["O"] * 3 in lines:
        return -1 if is_maximizing else 1
    values = []
    for row in board:
        for col in range(3):
            if row[col] == " ":
                row[col] = "X" if is_maximizing else "O"
                values.append(best(board, not is_maximizing))
                row[col] = " "
    return (max if is_maximizing else min)(values, default=0)

stepper(watch(best, [list("XOX"), list("OX "), list("  O")], True))
"""


def expect_step(page, number):
    expect(page.locator(".ml-counter")).to_have_text(f"{number} / 70")


def expect_all_in_view(page):
    for part in ".ml-controls", ".ml-sentence", ".ml-current", ".ml-on", ".ml-stack li:last-child":
        expect(page.locator(part).last).to_be_in_viewport(ratio=0.9, timeout=10_000)


def root_node(page):
    return page.locator('[data-part="n0"] polygon').first.bounding_box()


def test_by_keyboard_alone_with_jupyterlabs_keys_still_working(lab):
    with lab.open(cells(STEPPER, "pass"), width=1024, height=768) as page:
        expect_step(page, 0)
        widget, press = page.locator(".ml-stepper"), page.keyboard.press
        page.wait_for_function(f"{PANEL}.content.model.cells.get(1).executionCount === 2")
        press("ArrowUp")
        for _ in range(20):
            if not page.locator(".ml-stepper:focus").count():
                press("Tab")
        for key, step in ("End", 70), ("ArrowUp", 69), ("Home", 0), ("Space", 1), ("PageDown", 2):
            press(key)
            expect_step(page, step)
        for key in "Tab", "Tab", "Tab", "Enter", "Space":  # the third button is Next
            press(key)
        expect_step(page, 4)
        widget.evaluate("widget => widget.scrollIntoView()")
        for _ in range(12):
            press("ArrowRight")
            expect_all_in_view(page)

        before = root_node(page)
        for key in "+++":
            press(key)
        zoomed = root_node(page)
        press("Shift+ArrowRight")
        assert zoomed["width"] > 2 * before["width"]
        assert root_node(page)["x"] == pytest.approx(zoomed["x"] - 80, abs=1)
        for key in "0xm":  # elsewhere, x cuts the cell and m converts it
            press(key)
        expect(page.locator(".ml-partial")).to_have_count(0)
        expect(page.locator(".jp-CodeCell")).to_have_count(2)

        press("ControlOrMeta+s")
        page.wait_for_function(f"!{PANEL}.context.model.dirty", timeout=20_000)
        saved = nbformat.read(lab.folder / page.evaluate(f"{PANEL}.context.path"), 4)
        assert saved.cells[0].outputs
        press("Escape")
        press("b")
        expect(page.locator(".jp-CodeCell")).to_have_count(3)
        widget.focus()
        press("Shift+Enter")
        expect_step(page, 0)


def test_by_touch_on_a_phone(lab):
    with lab.open(cells(STEPPER), width=390, height=740, touch=True) as page:
        expect_step(page, 0)
        widget = page.locator(".ml-stepper")
        widget.evaluate("widget => widget.scrollIntoView()")
        assert widget.evaluate("widget => widget.scrollWidth <= widget.clientWidth")
        for step in range(1, 9):
            page.get_by_role("button", name="Next step").tap()
            expect_step(page, step)
            expect_all_in_view(page)

        frame, before = page.locator(".ml-tree").bounding_box(), root_node(page)
        x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
        swipe(page, ((x + 75, y), (x - 75, y)))
        assert root_node(page)["x"] == pytest.approx(before["x"] - 150, abs=2)
        page.get_by_role("button", name="Fit the whole tree").tap()
        expect(page.locator(".ml-partial")).to_have_count(0)
        fitted = root_node(page)
        swipe(page, ((x - 25, y), (x - 75, y)), ((x + 25, y), (x + 75, y)))
        assert root_node(page)["width"] == pytest.approx(3 * fitted["width"], rel=0.1)


def test_stepping_through_a_watched_make_and_undo_search(lab):
    with lab.open(cells(MAKE_AND_UNDO)) as page:
        sentence, root = page.locator(".ml-sentence"), page.locator('[data-part="n0"]')
        for _ in range(3):
            page.get_by_role("button", name="Next step").click()
        expect(page.locator(".ml-stack li")).to_have_text(
            [
                "best(XOX/OX./..O, is_maximizing=True)",
                "best(XOX/OXX/..O, is_maximizing=False)",
                "best(XOX/OXX/O.O, is_maximizing=True)",
            ]
        )
        expect(page.locator(".ml-current .ml-fill-o")).to_have_count(4)
        expect(root).not_to_contain_text("→")
        page.keyboard.press("End")
        expect(sentence).to_have_text("Done, after 12 recursive calls. The result is 1.")
        expect(root).to_contain_text("→ 1")


@pytest.fixture
def saved_page(browser, tmp_path):
    stepper(trace(alphabeta, GameTree(SIXTEEN_LEAVES))).save(tmp_path / "steps.html")
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page = context.new_page()
        page.goto((tmp_path / "steps.html").as_uri())
        yield page


def test_a_clicker_steps_a_saved_page_wherever_the_last_click_was(saved_page):
    page = saved_page
    fit = page.get_by_role("button", name="Fit the whole tree")
    for click in lambda: None, lambda: page.mouse.click(1, 719), fit.click:
        click()
        for key, step in ("PageDown", 1), ("Space", 2), ("PageUp", 1), ("Shift+Space", 0):
            page.keyboard.press(key)
            expect_step(page, step)


def test_a_saved_page_fits_a_projector_and_can_hide_its_pseudocode(saved_page):
    page = saved_page
    page.get_by_role("slider").fill("17")
    expect_all_in_view(page)
    for node in page.locator(".node").all():
        expect(node).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollHeight") == 720
    page.get_by_role("button", name="Show the pseudocode").click()
    expect(page.locator(".ml-code")).to_be_hidden()
    expect(page.locator(".ml-partial")).to_have_count(0)
