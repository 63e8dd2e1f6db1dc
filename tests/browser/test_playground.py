"""The playground in real JupyterLab: by keyboard, by touch, and after a reload or reopening."""

import nbformat
from playwright.sync_api import expect

from minimax_lessons import GameTree
from tools.lab import PANEL, cells, command

CELL = "from minimax_lessons import playground\n\nbox = playground()  # mine\nbox"
TREE = 'Zoë: MIN\n  "a \\"b\\" $& \\\\" -> 71\n  stop -> 72'
CODE = "def count(n):\n    return n and 1 + count(n - 1)\n\nprint(count(3), {'a': ')'})"

expect.set_options(timeout=60_000)


def control(page, name):
    return page.locator(".ml-playground").get_by_label(name, exact=True)


def button(page, name):
    return page.locator(".jp-OutputArea").get_by_role("button", name=name)


def saved_notebook(lab, page):
    page.wait_for_function(f"!{PANEL}.context.model.dirty")
    return nbformat.read(lab.folder / page.evaluate(f"{PANEL}.context.path"), 4)


def reload(page):
    page.once("dialog", lambda dialog: dialog.accept())
    page.reload()
    ready = f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel?.status === 'idle'"
    page.wait_for_function(ready)
    page.wait_for_selector("#jupyterlab-splash", state="detached")


def test_by_keyboard_alone_with_jupyterlabs_keys_still_working(lab):
    with lab.open(cells(CELL, "box.tree")) as page:
        keys, tree = page.keyboard, control(page, "Tree")
        tree.focus()
        keys.press("Control+a")
        keys.type("max(min(3, 5), min(3, 9))")
        expect(page.locator(".ml-understood")).to_contain_text("4 leaves")
        for key in "Tab", "Tab", "m", "x", "d", "d", "Home", "ArrowDown":  # x would cut the cell
            keys.press(key)
        expect(control(page, "Algorithm")).to_have_value("alphabeta")
        expect(page.locator(".jp-CodeCell")).to_have_count(2)
        for _ in range(5):
            keys.press("Tab")
        keys.press("ArrowDown")
        expect(control(page, "Cut when")).to_have_value("α > β")
        for key in "Tab", "Tab", "Tab", "Enter":
            keys.press(key)
        expect(page.locator(".ml-note")).to_contain_text("Saved my_tree.txt")
        assert GameTree.load(lab.folder / "my_tree.txt") == GameTree([[3, 5], [3, 9]])

        keys.press("Control+s")
        assert '"Cut when": "α > β"' in saved_notebook(lab, page).cells[0].source
        tree.focus()
        keys.press("Escape")
        expect(tree).not_to_be_focused()
        tree.focus()
        keys.press("Shift+Enter")
        expect(page.locator(".jp-InputPrompt").first).to_contain_text("[3]")
        expect(tree).to_have_value("max(min(3, 5), min(3, 9))")


def test_by_touch_on_a_phone(lab):
    with lab.open(cells(CELL), width=390, height=844, touch=True) as page:
        control(page, "Tree").tap()
        control(page, "Tree").fill("[{0.4: 3, 0.6: 9}, {0.9: 2, 0.1: 20}]")
        expect(page.locator(".ml-problem")).to_contain_text("Choose expectimax")
        control(page, "Algorithm").select_option("expectimax")
        button(page, "Go to the end").tap()
        expect(page.locator(".ml-sentence")).to_contain_text("6.6")
        for part in page.locator(".ml-playground :is(textarea, select, button):visible").all():
            box = part.bounding_box()
            assert box["x"] >= 0 and box["x"] + box["width"] <= 390 and box["height"] >= 44

        control(page, "I want to").select_option("practise on it")
        button(page, "New tree").tap()
        expect(page.locator(".ml-understood")).to_contain_text("not the one in the box")
        button(page, "Save").tap()
        expect(page.locator(".ml-note")).to_contain_text("Saved")
        leaves = sum(
            not n.children for n, _ in GameTree.load(lab.folder / "my_tree.txt").initial.walk()
        )
        assert leaves > 4
        button(page, "Back to my tree").tap()
        expect(page.locator(".ml-understood")).to_contain_text("4 leaves")


def test_work_survives_a_reload_and_opening_the_notebook_elsewhere(lab):
    with lab.open(cells(CELL, "1 + 1")) as page:
        control(page, "Tree").fill(TREE)
        reload(page)  # before the notebook was ever saved
        command(page, "notebook:run-all-cells")
        expect(control(page, "Tree")).to_have_value(TREE)
        expect(page.locator(".ml-understood")).to_contain_text("MIN starts")

        command(page, "notebook:move-cell-up")
        command(page, "docmanager:save")
        saved_notebook(lab, page)
        control(page, "I want to").select_option("watch my code")
        control(page, "Python code").fill(CODE)
        button(page, "Run my code").click()
        expect(page.locator(".ml-printed")).to_be_visible()
        reload(page)  # the kernel still has the widget, and the file lacks the code
        expect(control(page, "Python code")).to_have_value(CODE)
        command(page, "docmanager:save")
        notebook = saved_notebook(lab, page)

    assert notebook.cells[1].source.endswith(")  # mine\nbox")
    with lab.open(notebook) as page:  # another file, browser profile and kernel
        expect(control(page, "Python code")).to_have_value(CODE)
        button(page, "Run my code").click()
        expect(page.locator(".ml-printed")).to_have_text("3 {'a': ')'}")
        control(page, "Python code").fill("n = 0\nwhile True: n += 1")
        button(page, "Run my code").click()
        expect(page.locator(".ml-note")).to_contain_text("Running")
        command(page, "notebook:interrupt-kernel")
        expect(page.locator(".ml-problem")).to_contain_text("At line 2: interrupted")
        control(page, "I want to").select_option("step through it")
        expect(control(page, "Tree")).to_have_value(TREE)


def test_a_call_with_a_variable_is_left_alone(lab):
    source = "from minimax_lessons import playground\n# playground()\nt = '[1, 2]'\nplayground(t)"
    with lab.open(cells(source)) as page:
        control(page, "Tree").fill("[3, 4]")
        expect(page.locator(".ml-playground input")).to_have_value('playground("[3, 4]")')
        assert page.evaluate(f"{PANEL}.model.cells.get(0).sharedModel.getSource()") == source
