import pytest
from playwright.sync_api import expect

from tools.lab import PANEL, cells, command, swipe

LABEL = '<b>&"\\N'
NOTEBOOK = cells(
    "from minimax_lessons import *\ntwo_ply = GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])",
    "practice(two_ply)",
    "practice(two_ply, search=alphabeta)",
    "practice(GameTree([5, [[[3, 9]], 1, [7, 8]]]), search=alphabeta)",
    f"practice(GameTree(Node([1 / 3, -2], name={LABEL!r}, moves=[{LABEL!r}, 'b'])))",
    "practice(GameTree([[3, 12], [2, 4]]), search=alphabeta)",
    "tied = right_to_left(GameTree([[9, 1, 3], [3]]))\n"
    "practice(tied, search=alphabeta, strict=True, bounds='final')",
    "practice(GameTree([1, Node([2, 9], probabilities=[2 / 3, 1 / 3])]), search=expectimax)",
)
MINIMAX, ALPHABETA, DEEP, LABELLED, DEALT, TEXTBOOK, DICE = range(7)
RIGHT = {
    "α at A": "-inf",
    "β at A": "inf",
    "α at B": "−∞",
    "β at B": "+∞",
    "value of B": "3",
    "α at C": "3",
    "β at C": "Infinity",
    "value of C": "2",
    "α at D": " 3.0 ",
    "β at D": "oo",
    "value of D": "2",
    "value of A": "3",
}


@pytest.fixture(scope="module")
def page(lab):
    with lab.open(NOTEBOOK) as opened:
        expect(opened.locator(".ml-practice")).to_have_count(7, timeout=60_000)
        yield opened


class Sheet:
    def __init__(self, page, index, clear=True):
        self.widget = page.locator(".ml-practice").nth(index)
        self.sentence = self.widget.locator(".ml-sentence")
        if clear:
            self.press("Clear")

    def press(self, text):
        self.widget.locator("button", has_text=text).click()
        return self.sentence.inner_text()

    def box(self, label):
        return self.widget.get_by_label(label, exact=True)

    def fill(self, answers, cuts=()):
        for label, text in answers.items():
            self.box(label).fill(text)
        for branch in cuts:
            self.box(f"Cut branch {branch}").locator("g").click()

    def flagged(self):
        return self.widget.locator("[aria-invalid]").get_attribute("aria-label")


def test_minimax_is_solved_by_keyboard(page):
    sheet = Sheet(page, MINIMAX)
    sheet.box("value of B").click()
    for text in "322":
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    page.keyboard.type("3\n")
    assert sheet.sentence.inner_text() == "✓ Solved. The value is 3, and the best move is a1."
    assert sheet.widget.locator(".edge.ml-best").count() == 2


def test_the_first_error_in_search_order_is_flagged_even_after_a_blank(page):
    sheet = Sheet(page, MINIMAX)
    sheet.fill({"value of A": "14", "value of C": "6"})
    assert "MIN moves at C, and wants the lowest" in sheet.press("Check")
    assert sheet.flagged() == "value of C"


@pytest.mark.parametrize("at_c", ["2", "3", "<= 2", "≤3"])
def test_alphabeta_is_solved_fail_soft_or_fail_hard(page, at_c):
    sheet = Sheet(page, ALPHABETA)
    sheet.fill(RIGHT | {"value of C": at_c}, cuts=["c2 of C", "c3 of C"])
    assert sheet.press("Check").startswith("✓ Solved.")


def test_cutting_too_much(page):
    sheet = Sheet(page, ALPHABETA)
    sheet.fill(RIGHT, cuts=["c2 of C", "c3 of C", "d3 of D"])
    assert "You cut it, but the search tries it" in sheet.press("Check")
    assert sheet.flagged() == "Cut branch d3 of D"
    sheet.fill({}, cuts=["d3 of D"])
    assert sheet.press("Check").startswith("✓ Solved.")


def test_cutting_too_little(page):
    sheet = Sheet(page, ALPHABETA)
    sheet.fill(RIGHT, cuts=["c3 of C"])
    assert "The search never tries it" in sheet.press("Check")
    assert sheet.flagged() == "Cut branch c2 of C"


@pytest.mark.parametrize(
    ("label", "text", "hint"),
    [
        ("β at B", "3", "on entry"),
        ("β at A", "-inf", "worst there is for MIN"),
        ("α at C", "-inf", "earlier moves"),
        ("value of B", "three", "not a number"),
        ("value of B", ">=3", "≥ does not belong"),
    ],
)
def test_a_wrong_number_gets_its_own_hint(page, label, text, hint):
    sheet = Sheet(page, ALPHABETA)
    sheet.fill({label: text})
    assert hint in sheet.press("Check")
    assert sheet.flagged() == label


def test_alphabeta_is_solved_by_keyboard_and_jupyter_takes_no_key(page):
    sheet = Sheet(page, ALPHABETA)
    sheet.box("α at A").click()
    keys = "-inf,inf,,-inf,inf,,,,3,,3,inf,, , ,2,,3,inf,,,,2,3"
    for text in keys.split(","):
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert sheet.sentence.inner_text().startswith("✓ Solved.")
    assert page.locator(".jp-CodeCell").count() == len(NOTEBOOK.cells)


def test_unfinished_work_is_no_error(page):
    sheet = Sheet(page, ALPHABETA)
    sheet.fill(dict(list(RIGHT.items())[:7]))
    assert sheet.press("Check") == "Nothing is wrong so far. Next comes the branch c2 of C."


def test_revealing_every_step_solves_a_tree_and_hides_what_is_cut(page):
    sheet = Sheet(page, DEEP)
    said = [sheet.press("Reveal a step") for _ in range(15)]
    assert said[0].startswith("The α at A:") and "Solved" not in said[-2]
    assert "✓ Solved, with 15 steps revealed." in said[-1]
    assert sheet.box("value of C").input_value() == "≤ 3"
    assert not sheet.box("value of F").is_visible()


@pytest.mark.parametrize("third", ["1/3", "0.333"])
def test_labels_stay_text_and_rounded_values_count(page, third):
    sheet = Sheet(page, LABELLED)
    sheet.fill({f"value of {LABEL}": third})
    assert sheet.press("Check").endswith(f"the best move is {LABEL}.")
    assert LABEL in sheet.widget.locator("svg").text_content()
    assert sheet.widget.locator("b").count() == 0


def test_a_new_tree_is_dealt_blank(page):
    sheet = Sheet(page, DEALT)
    before = sheet.widget.locator("svg").get_attribute("aria-label")
    sheet.fill({"value of A": "3"})
    sheet.press("New tree")
    expect(sheet.widget.locator("svg")).not_to_have_attribute("aria-label", before, timeout=60_000)
    assert sheet.press("Check") == "Nothing is wrong so far. Next comes the α at A."


def test_another_convention_is_solved_by_keyboard_alone(page):
    sheet = Sheet(page, TEXTBOOK)
    page.locator(".jp-CodeCell").nth(TEXTBOOK + 1).focus()
    for _ in range(20):  # from the cell, past its editor and toolbar
        page.keyboard.press("Tab")
        if sheet.widget.locator(".ml-branch:focus").count():
            break
    keys = ",,-inf,3,3,,,, ,3,1,1,3,inf,3"
    for text in keys.split(","):
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert sheet.sentence.inner_text() == "✓ Solved. The value is 3, and the best move is a2."


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("13/3", "Solved"),
        ("4.33", "Solved"),
        ("4,3333", "Solved"),
        ("4.3", "Multiply each"),
        ("4.334", "Multiply each"),
        ("5.5", "not equally likely"),
        ("9", "Nobody chooses"),
    ],
)
def test_an_expected_value_may_be_rounded(page, text, said):
    sheet = Sheet(page, DICE)
    sheet.fill({"value of C": text, "value of A": "4.333"})
    assert said in sheet.press("Check")


@pytest.mark.parametrize("label", ["value of B", "Cut branch c2 of C", "Check my work"])
def test_jupyterlab_keeps_save_run_and_escape_but_takes_no_letter(page, label):
    sheet = Sheet(page, ALPHABETA)
    cell = page.locator(".jp-CodeCell").nth(ALPHABETA + 1)
    sheet.box(label).focus()
    page.keyboard.type("xm1dd")
    assert page.locator(".jp-CodeCell").count() == len(NOTEBOOK.cells)

    page.evaluate(f"{PANEL}.context.model.dirty = true")
    page.keyboard.press("Control+s")
    page.wait_for_function(f"!{PANEL}.context.model.dirty", timeout=20_000)

    page.keyboard.press("Escape")
    expect(cell).to_be_focused()

    sheet.fill({"value of B": "3"})
    prompt = cell.locator(".jp-InputPrompt").inner_text()
    sheet.box(label).focus()
    page.keyboard.press("Shift+Enter")
    expect(cell.locator(".jp-InputPrompt")).not_to_have_text(prompt)
    expect(cell.locator(".ml-sentence")).to_contain_text("earlier work", timeout=60_000)
    assert sheet.box("value of B").input_value() == "3"


def test_work_survives_a_reload_and_cleared_work_stays_cleared(page):
    Sheet(page, ALPHABETA).fill(RIGHT, cuts=["c2 of C", "c3 of C"])
    Sheet(page, DEEP).press("Reveal a step")
    Sheet(page, MINIMAX).fill({"value of B": "3"})
    Sheet(page, MINIMAX)
    command(page, "docmanager:save")
    page.reload()
    expect(page.locator(".ml-practice")).to_have_count(7, timeout=120_000)
    assert Sheet(page, ALPHABETA, clear=False).press("Check").startswith("✓ Solved.")
    assert Sheet(page, DEEP, clear=False).widget.locator(".ml-revealed").count() == 1
    assert Sheet(page, MINIMAX, clear=False).box("value of B").input_value() == ""


def test_work_survives_a_look_at_the_stepper(lab):
    with lab.open(cells(NOTEBOOK.cells[0].source, "playground()")) as page:
        mode = page.get_by_label("I want to")
        mode.select_option(label="practise on it")
        Sheet(page, 0).fill({"value of B": "3"})
        mode.select_option(label="step through it")
        expect(page.locator(".ml-stepper")).to_be_visible(timeout=60_000)
        mode.select_option(label="practise on it")
        expect(Sheet(page, 0, clear=False).box("value of B")).to_have_value("3", timeout=60_000)


def test_alphabeta_is_solved_by_touch_on_a_phone(lab):
    notebook = cells(NOTEBOOK.cells[0].source, "practice(two_ply, search=alphabeta)")
    with lab.open(notebook, width=390, height=844, touch=True) as page:
        sheet = Sheet(page, 0, clear=False)
        sheet.box("α at A").tap()
        assert sheet.box("α at A").bounding_box()["height"] >= 20
        keys = "-inf,inf,,-inf,inf,,,,3,,3,inf,,cut,cut,2,,3,inf,,,,2,3"
        for text in keys.split(","):
            if text == "cut":
                sheet.widget.locator(".ml-branch:focus g").tap()
            else:
                page.keyboard.insert_text(text)
            sheet.box("Next box or branch").tap()
            frame = sheet.widget.locator(".ml-tree").bounding_box()
            focused = sheet.widget.locator("input:focus, .ml-branch:focus g").bounding_box()
            assert 0 <= focused["x"] - frame["x"] <= frame["width"] - focused["width"]
        sheet.box("Check my work").tap()
        assert sheet.sentence.inner_text().startswith("✓ Solved.")
        assert sheet.widget.evaluate("w => w.scrollWidth <= w.clientWidth")
        assert frame["x"] + frame["width"] <= 390

        before = sheet.box("α at A").bounding_box()["x"]
        x, y = frame["x"] + frame["width"] - 20, frame["y"] + frame["height"] / 2
        swipe(page, ((x, y), (x - 100, y)))
        assert before - sheet.box("α at A").bounding_box()["x"] > 80
