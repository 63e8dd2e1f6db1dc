import io
import re
from math import hypot

import pytest
from pypdf import PdfReader

from minimax_lessons import GameError, GameTree, Node, alphabeta, draw, stepper, trace
from minimax_lessons.drawing import rendering
from minimax_lessons.drawing.dot import to_dot
from minimax_lessons.drawing.pdf import PAPERS, Page, to_pdf
from minimax_lessons.drawing.rendering import Layout, render
from minimax_lessons.narration import narrate

TWELVE_LEAVES = GameTree([[[8, 3], [10, 6]], [[2, 5], [14, 1]], [[4, 12], [9, 7]]])


@pytest.fixture(scope="module")
def slides(tmp_path_factory):
    path = tmp_path_factory.mktemp("slides") / "steps.pdf"
    stepper(trace(alphabeta, TWELVE_LEAVES)).save(path)
    return PdfReader(path).pages


def layers(page):
    return [form.get_object() for form in page["/Resources"]["/XObject"].values()]


def test_the_tree_has_one_place_and_size_on_every_slide(slides):
    trees = [layers(page)[1] for page in slides]
    assert len({(*tree["/Matrix"], *tree["/BBox"]) for tree in trees}) == 1


def test_no_node_moves_from_one_step_to_the_next():
    walkthrough = narrate(trace(alphabeta, TWELVE_LEAVES))
    layout = Layout(to_dot(walkthrough.layout_scene()))
    outlines = {
        tuple(re.findall(r'class="node">.*?points="(.*?)"', svg, flags=re.S))
        for svg in (render(to_dot(frame), "svg", layout).decode() for frame in walkthrough.frames())
    }
    assert [len(nodes) for nodes in outlines] == [22]


def test_no_text_on_a_slide_is_below_11_points(slides):
    sizes = [
        hypot(*map(float, matrix)) * layer["/Matrix"][0]
        for layer in layers(slides[-1])
        for matrix in re.findall(rb"(\S+) (\S+) \S+ \S+ \S+ \S+ Tm", layer.get_data())
    ]
    assert len(sizes) > 5 and min(sizes) >= 11


@pytest.mark.parametrize("paper, size", [("a4", (595, 842)), ("letter", (612, 792))])
def test_text_is_printed_as_it_was_given(paper, size):
    page, text = Page(*PAPERS[paper]), r'<b>"α" &lt; \N \l $x$ {a|b} C:\ '.strip()
    page.write(40, 40, text)
    (sheet,) = PdfReader(io.BytesIO(to_pdf([page]))).pages
    assert (sheet.mediabox.width, sheet.mediabox.height) == size
    assert "".join(sheet.extract_text().split()) == "".join(text.split())


def test_chinese_labels_are_shown_or_else_refused_by_name(tmp_path):
    widget = stepper(trace(alphabeta, GameTree(Node([1, 2], name="根"))))
    try:
        widget.save(tmp_path / "steps.pdf")
    except GameError as error:
        assert "No font on this computer has the characters 根" in str(error)
        assert list(tmp_path.iterdir()) == []
    else:
        assert "根" in PdfReader(tmp_path / "steps.pdf").pages[0].extract_text()


@pytest.mark.parametrize("kind", ["pdf", "png"])
def test_a_picture_is_not_saved_with_boxes_for_letters(kind, tmp_path, monkeypatch):
    monkeypatch.setattr(rendering, "_has_no_font", "根".__eq__)
    picture = draw(GameTree(Node([1, 2], name="根")))
    with pytest.raises(GameError, match="根.*svg"):
        picture.save(tmp_path / f"tree.{kind}")
    assert "根" in picture.svg
