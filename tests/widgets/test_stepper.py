from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from pypdf import PdfReader

from minimax_lessons import (
    GameError,
    GameTree,
    Node,
    TicTacToe,
    alphabeta,
    depth_limited,
    expectimax,
    maxn,
    minimax,
    negamax,
    stepper,
    trace,
)
from minimax_lessons.narration import narrate
from tests.examples import THREE_PLAYERS, TWO_PLY, trees


def told(search, game):
    """Each step's sentence, with the pseudocode that it marks."""
    walkthrough = stepper(trace(search, game)).walkthrough
    return {
        s["sentence"]: [walkthrough["listing"][n].strip() for n in s["lines"]]
        for s in walkthrough["steps"]
    }


def test_a_value_appears_only_when_it_is_backed_up():
    walkthrough = narrate(trace(minimax, GameTree(TWO_PLY)))
    values = [
        tuple(vertex.value for vertex in frame.vertices[:4]) for frame in walkthrough.frames()
    ]
    assert list(dict.fromkeys(values)) == [
        ("", "", "", ""),
        ("", "3", "", ""),
        ("", "3", "2", ""),
        ("", "3", "2", "2"),
        ("3", "3", "2", "2"),
    ]
    assert walkthrough.steps[5].stack == ["A", "B: best = 3", "F"]


@pytest.mark.parametrize(
    "search, game, words, line",
    [
        (minimax, GameTree(TWO_PLY), "higher than 3, so MIN keeps", "if v < best"),
        (alphabeta, GameTree(TWO_PLY), "Cut off c2, c3", "if α ≥ β"),
        (alphabeta, GameTree(TWO_PLY), "true value is ≤ 2", "return best, move"),
        (negamax, GameTree(TWO_PLY), "scores −12 for MIN", "score ← sign"),
        (maxn, GameTree(THREE_PLAYERS), "of which C gets 6", "if v[p] > best[p]"),
        (expectimax, GameTree(Node([0, 10], probabilities=[0.9, 0.1])), "0.1 × 10", "sum ← sum"),
        (
            minimax,
            depth_limited(TicTacToe(), ".../.../...", 1, lambda s, p: 0),
            "horizon",
            "if the",
        ),
    ],
)
def test_each_search_has_its_own_sentences_and_pseudocode(search, game, words, line):
    lines = next(lines for sentence, lines in told(search, game).items() if words in sentence)
    assert lines[0].startswith(line)


@settings(max_examples=60)
@given(trees(), trees(chance=True))
def test_every_step_but_the_first_and_last_marks_a_line(tree, lucky):
    for search, game in (alphabeta, tree), (negamax, tree), (expectimax, lucky), (maxn, lucky):
        walkthrough = narrate(trace(search, game))
        assert all(step.lines and step.stack for step in walkthrough.steps[1:-1])


@pytest.mark.parametrize("search", [minimax, alphabeta, maxn])
def test_a_finished_game_can_be_stepped(search):
    assert "7" in list(told(search, GameTree(7)))[-1]


def test_a_huge_search_is_folded():
    assert any("that are not drawn" in sentence for sentence in told(alphabeta, TicTacToe()))


def test_a_pdf_has_a_page_for_each_step(tmp_path):
    widget = stepper(trace(alphabeta, GameTree([[3], [2, 9]])))
    widget.save(tmp_path / "steps.pdf")
    pages = [page.extract_text() for page in PdfReader(tmp_path / "steps.pdf").pages]
    assert len(pages) == len(widget.walkthrough["steps"])
    assert "≤ 2" in pages[-1] and "≤ 2" not in pages[0]


def test_values_and_notes_have_classes_for_the_script():
    tree = GameTree(Node([1, 25], name='fill="#101418"'))
    svg = ElementTree.fromstring(stepper(trace(alphabeta, tree)).walkthrough["svg"])
    root = svg.find(".//*[@id='n0']")
    assert [part.text for part in root.findall("*[@class='ml-fill-value']")] == ["25"]
    assert [part.text[0] for part in root.findall("*[@class='ml-fill-note']")] == ["α", "β"]


def test_a_large_layout_prints_no_warning(capfd):
    stepper(trace(minimax, GameTree([[0] * 32] * 32)))
    assert capfd.readouterr().err == ""


def test_it_wants_a_trace():
    with pytest.raises(GameError, match=r"trace\(minimax, game\)"):
        stepper(GameTree(TWO_PLY))
