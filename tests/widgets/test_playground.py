"""The playground's controls, worked from Python."""

from xml.etree import ElementTree

import pytest

from minimax_lessons import MIN, GameTree, playground
from minimax_lessons.widgets.playground import FILES, SEARCHES


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return playground()


def shown(page):
    return [type(widget).__name__ for widget in page._view.children]


def test_an_error_is_shown_as_text_until_it_is_mended(page):
    page._box.value = "[1, <b>]"
    assert "line 1, column 5" in page._message.value and "<b>" not in page._message.value
    assert shown(page) == []
    page._box.value = "[1, 2]"
    assert shown(page) == ["Stepper"] and "column" not in page._message.value


def test_a_pasted_label_stays_text_in_the_picture(page):
    page._box.value = 'A\n  "<b>&\\"\\N" -> 1'
    picture = ElementTree.fromstring(page._view.children[0].walkthrough["svg"])
    assert '<b>&"\\N' in picture.itertext()


def test_every_algorithm_steps(page):
    for name in SEARCHES:
        page._algorithm.label = name
        assert shown(page) == ["Stepper"]


def test_practice_is_on_the_tree_in_the_box(page):
    page._box.value, page._branching.value, page._first.value = "1 2 3 4", "2", MIN
    page._mode.value = "practise on it"
    assert page._view.children[0].tree == GameTree([[1, 2], [3, 4]], first=MIN)


def test_it_says_when_the_text_overrules_the_menu(page):
    page._box.value = "min(1, 2)"
    assert "overrules" in page._message.value


def test_saving(page, tmp_path):
    page._box.value = "[1, 2]"
    for name in FILES:
        page._file.value = name
        page._save.click()
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(FILES)
    assert GameTree.load("my_tree.txt") == GameTree.load("my_tree.efg") == GameTree([1, 2])
