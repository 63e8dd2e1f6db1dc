"""The playground, worked from Python as the browser works it."""

from xml.etree import ElementTree

import pytest

from minimax_lessons import (
    MIN,
    GameError,
    GameTree,
    alphabeta,
    playground,
    practice,
    right_to_left,
    stepper,
    trace,
)
from minimax_lessons.widgets.playground_form import FILES, MENUS

PRACTISE, WATCH = {"I want to": "practise on it"}, {"I want to": "watch my code"}
VECTORS = {"Vectors": "(1, 2) is a payoff"}
SEARCH = """\
def best(node, high):
    if isinstance(node, int):
        return node
    values = [best(child, not high) for child in node]
    return max(values) if high else min(values)
"""


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def edit(page, menus=None, **boxes):
    work = page._form.work
    page._form.work = work | boxes | {"menus": work["menus"] | (menus or {})}


def said(page, part):
    return page._form.report.get(part, "")


def shown(page):
    return next(iter(page._view.children), None)


def run(code):
    page = playground(code=code, menus=WATCH)
    page._press("run")
    return page


def test_an_error_is_shown_as_text_until_it_is_mended():
    page = playground("[1, <b>]")
    assert "line 1, column 5" in said(page, "problem") and "<b>" not in page._preview()
    assert shown(page) is None
    edit(page, text="[1, 2]")
    assert shown(page).walkthrough and not said(page, "problem")


def test_a_pasted_label_stays_text_in_the_picture():
    page = playground('A\n  "<b>&\\"\\N" -> 1')
    assert '<b>&"\\N' in ElementTree.fromstring(shown(page).walkthrough["svg"]).itertext()


@pytest.mark.parametrize("name", MENUS["Algorithm"])
def test_every_algorithm_steps(name):
    page = playground("[[1, 2], 3]", menus={"Algorithm": name, "Cut when": "α > β"})
    assert shown(page).walkthrough["steps"]


@pytest.mark.parametrize(
    ("text", "menus", "words"),
    [
        (
            "[[3, 12], [2, 4]]",
            {},
            "2 players: MAX and MIN. MAX starts. Turns: MAX, then MIN. No chance nodes. "
            "4 leaves, holding MAX's payoff.",
        ),
        ("[{0.4: 3, 0.6: 9}, [1, 2]]", {}, "Turns: MAX, then chance or MIN. 1 chance node."),
        ("[[1, 2, 6], [4, 2, 3]]", VECTORS, "3 players: A, B and C. A starts."),
        ("[[1, 2, 6], [4, 2, 3]]", {"Algorithm": "maxn"}, "set Vectors"),
        ("[[1, 2], [4, 2]]", VECTORS, "minimax reads only the first payoff"),
        ("[3, 12, 2, 4]", {}, "All the leaves are directly below the root"),
        ("[[3, 12], 2]", {"Algorithm": "expectimax"}, "the same as minimax"),
        ("[[[0.4, 3], [0.6, [9, 2]]], 5]", {}, "If the first number is a probability"),
        ("[(0.4, 3), (0.6, 9)]", VECTORS, "If the first number is a probability"),
        ("min(1, 2)", {}, "the menu is ignored"),
        ("7", {}, "Nobody moves. No chance nodes. 1 leaf"),
    ],
)
def test_it_says_what_it_understood(text, menus, words):
    assert words in said(playground(text, menus=menus), "understood")


@pytest.mark.parametrize(
    ("text", "menus", "words"),
    [
        ("[(1, 2), (3, 4)]", {}, "Set Vectors to “(1, 2) is a payoff”"),
        ("1 2 3 4", {}, "Set Branching"),
        ("[[1], [2]]", {"Branching": "2"}, "Set it to “as written”"),
        ("[1, 2]", {"Who starts": "a third player"}, "under Who starts"),
        ("[{0.5: 1, 0.5: 2}, 1]", {}, "Choose expectimax under Algorithm"),
        ("[{0.5: 1, 0.5: 2}, 1]", PRACTISE, "Choose expectimax under Algorithm"),
        ("[(1, 2, 3), (3, 2, 1)]", VECTORS, "Choose maxn under Algorithm"),
        ("[1, 2]", PRACTISE | {"Algorithm": "negamax"}, "under I want to"),
    ],
)
def test_errors_speak_of_the_menus(text, menus, words):
    problem = said(playground(text, menus=menus), "problem")
    assert words in problem and "=" not in problem and "mcts" not in problem


def test_other_textbooks_conventions():
    menus = {"Algorithm": "alphabeta", "Order": "right to left", "Cut when": "α > β"}
    page = playground("[[9, 3], [3, 5]]", menus=menus | {"Show α and β": "final"})
    game = right_to_left(page.tree)
    expected = stepper(trace(alphabeta, game, strict=True), bounds="final")
    assert shown(page).walkthrough == expected.walkthrough
    edit(page, PRACTISE)
    assert shown(page).sheet == practice(game, search=alphabeta, strict=True, bounds="final").sheet


def test_practice_is_on_the_tree_in_the_box_and_outlasts_a_look_at_the_stepper():
    page = playground("1 2 3 4", menus=PRACTISE | {"Branching": "2", "Who starts": "MIN"})
    sheet = shown(page)
    assert sheet.tree == GameTree([[1, 2], [3, 4]], first=MIN)
    edit(page, {"I want to": "step through it"})
    edit(page, PRACTISE)
    assert shown(page) is sheet and sheet.comm
    edit(page, text="4 3 2 1")
    assert shown(page).tree == GameTree([[4, 3], [2, 1]], first=MIN)


def test_saving(tmp_path):
    page = playground("[1, 2]")
    for name in FILES:
        edit(page, {"File": name})
        page._press("save")
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(FILES)
    assert GameTree.load("my_tree.txt") == GameTree.load("my_tree.efg") == GameTree([1, 2])


def test_new_tree_then_save_saves_the_tree_on_show():
    page = playground("[[1, 2], [3, 4]]", menus=PRACTISE)
    shown(page).deals += 1
    dealt = shown(page).tree
    edit(page, {"File": "my_tree.efg"})
    page._press("save")
    assert GameTree.load("my_tree.efg") == page.tree == dealt != GameTree([[1, 2], [3, 4]])
    assert "not the one in the box" in said(page, "understood")
    page._press("back")
    assert shown(page).tree == page.tree == GameTree([[1, 2], [3, 4]])


@pytest.mark.parametrize(
    "options", [{"menus": {"Colour": "red"}}, {"menus": {"Order": 2}}, {"menus": 1}, {"code": len}]
)
def test_bad_arguments(options):
    with pytest.raises(GameError, match="(?i)menu|option|text"):
        playground(**options)


def test_code_is_watched_and_its_output_is_shown(tmp_path):
    page = run(SEARCH + "if __name__ == '__main__':\n    print(best([[3, 12], [2, 4]], True))")
    assert said(page, "understood") == "Your code made 7 recursive calls."
    assert (said(page, "printed"), said(page, "problem")) == ("3\n", "")
    assert "The result is 3" in shown(page).walkthrough["steps"][-1]["sentence"]
    edit(page, {"File": "my_search.html"})
    page._press("save")
    assert "best" in (tmp_path / "my_search.html").read_text(encoding="utf-8")


def test_code_runs_only_when_asked(tmp_path):
    playground(code="open('made', 'w').close()", menus=WATCH)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("ending", "start", "line"),
    [
        ("best([[1], []], True)", "At line 5: ValueError", "return max(values) if high"),
        ("best([1, 2])", "At line 6: TypeError", "best([1, 2])"),
        ("best([1, 2], True", "At line 6: SyntaxError", "best([1, 2], True"),
        ("import no_such_module", "At line 6: ModuleNotFoundError", "import no_such_module"),
        ("import json; json.loads('')", "At line 6: JSONDecodeError", "json.loads"),
        ("move = input('Move? ')", "At line 6: EOFError: input() cannot", "move = input"),
        ("exit(2)", "At line 6: SystemExit", "exit(2)"),
        ("raise KeyboardInterrupt", "At line 6: interrupted", "raise"),
        ("def again(): again()\nagain()", "At line 6: RecursionError", "def again"),
        ("", "Your code made no recursive call", "print("),
    ],
)
def test_errors_in_code_show_the_students_line(ending, start, line):
    problem = said(run(SEARCH + ending), "problem")
    assert problem.startswith(start) and line in problem


def test_long_output_is_cut():
    printed = said(run("for i in range(10**5): print(i)"), "printed")
    assert len(printed) < 6000 and printed.endswith("(The rest is left out.)")
