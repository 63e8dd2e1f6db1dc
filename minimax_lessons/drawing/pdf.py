"""Printable pages. Graphviz sets the text and draws the trees, and pypdf puts them together."""

import io
import textwrap
from collections.abc import Iterable
from typing import Any

import graphviz
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, ContentStream, DictionaryObject, FloatObject, NameObject

from minimax_lessons.drawing.notation import text_width
from minimax_lessons.drawing.rendering import Layout, render

A4, LETTER = (595, 842), (612, 792)  # upright, in points
PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 30
LINE_HEIGHT = 1.35  # times the size of the text
LETTER_WIDTHS = {"Helvetica": 0.55, "monospace": 0.61}  # times the size of the text
MAX_SCALE = 1.6  # of a small tree in a large box


class Page:
    """One page. Places are in points, from the top left corner."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        view = f"{width},{height},1,{width / 2},{height / 2}"
        self._text = graphviz.Graph(
            graph_attr={"layout": "nop2", "notranslate": "true", "viewport": view, "pad": "0"},
            node_attr={"shape": "none", "fixedsize": "true", "margin": "0", "style": "filled"},
        )
        self._trees: list[tuple[PageObject, float, float, float]] = []

    def write(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 10,
        *,
        weight: str = "normal",
        family: str = "Helvetica",
        background: str = "none",
    ) -> float:
        """Set text, wrapped at the right margin, and return the y just below it."""
        width, height = self.width - MARGIN - x, LINE_HEIGHT * size
        for line in wrap(text, width / (LETTER_WIDTHS[family] * size)):
            self._text.node(
                str(len(self._text.body)),
                graphviz.escape(line.replace("&", "&amp;")) + r"\l",
                pos=f"{x + width / 2},{self.height - y - height / 2}",
                width=str(width / 72),
                height=str(height / 72),
                fontname=f"{family} bold" if weight == "bold" else family,
                fontsize=str(size),
                fillcolor=background,
            )
            y += height
        return y

    def draw(
        self, dot: str, x: float, y: float, width: float, height: float, like: Layout | None = None
    ) -> float:
        """Fit a tree into a box, centred at its top, and return the y just below it."""
        tree = _read(render(dot, "pdf", like))
        wide, tall = float(tree.mediabox.width), float(tree.mediabox.height)
        scale = min(width / wide, height / tall, MAX_SCALE)
        corner = x + (width - wide * scale) / 2, self.height - y - tall * scale
        self._trees.append((tree, scale, *corner))
        return y + tall * scale

    def add_to(self, book: PdfWriter) -> None:
        """Add the page to a PDF. Each layer is a "form", since merging pages is much slower."""
        layers = [(_read(render(self._text.source, "pdf")), 1.0, 0.0, 0.0), *self._trees]
        forms = {f"/Layer{n}": _as_form(book, *layer) for n, layer in enumerate(layers)}
        content = ContentStream(None, book)
        content.set_data(" ".join(f"{name} Do" for name in forms).encode())
        sheet = book.add_blank_page(self.width, self.height)
        sheet.update(_named({"/Resources": _named({"/XObject": _named(forms)})}))
        sheet.replace_contents(content)


def to_pdf(pages: Iterable[Page]) -> bytes:
    book, out = PdfWriter(), io.BytesIO()
    for page in pages:
        page.add_to(book)
    book.compress_identical_objects()  # the fonts, which many pages share
    book.write(out)
    return out.getvalue()


def wrap(text: str, columns: float) -> list[str]:
    """The text in lines that fit."""
    lines = []
    for line in text.split("\n"):
        fitting = int(columns * len(line) / text_width(line)) if line else 1
        lines += textwrap.wrap(line, fitting) or [" "]
    return lines


def _read(pdf: bytes) -> PageObject:
    return PdfReader(io.BytesIO(pdf)).pages[0]


def _as_form(book: PdfWriter, page: Any, scale: float, x: float, y: float) -> Any:
    """Copy a page into the book as a form, and return the reference to it."""
    form = page["/Contents"]
    matrix = ArrayObject(map(FloatObject, [scale, 0, 0, scale, x, y]))
    entries = {"/Subtype": NameObject("/Form"), "/BBox": page.mediabox, "/Matrix": matrix}
    form.update(_named(entries | {"/Resources": page["/Resources"]}))
    return form.clone(book).indirect_reference


def _named(entries: dict[str, Any]) -> DictionaryObject:
    return DictionaryObject({NameObject(name): value for name, value in entries.items()})
