"""Printable pages: Matplotlib sets the text, and pypdf lays Graphviz's tree over it."""

import io
import textwrap
from collections.abc import Iterable
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from pypdf import PdfReader, PdfWriter, Transformation

from minimax_lessons.drawing.rendering import render

A4, LETTER = (595, 842), (612, 792)  # points


class Page:
    """One page. Places are in points, from the top left corner."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.figure = Figure(figsize=(width / 72, height / 72))
        self.trees: list[tuple[Any, Transformation]] = []

    def write(self, x: float, y: float, text: str, size: float = 10, **style: Any) -> float:
        """Set text, wrapped at the right margin, and return the y just below it."""
        columns = int((self.width - x - 30) / (0.55 * size))
        lines = [part for line in text.split("\n") for part in textwrap.wrap(line, columns) or [""]]
        for line in lines:
            y += 1.35 * size
            place = x / self.width, 1 - y / self.height
            self.figure.text(*place, line, size=size, parse_math=False, **style)
        return y

    def draw(self, dot: str, x: float, y: float, width: float, height: float) -> float:
        """Fit a tree into a box, centred at its top, and return the y just below it."""
        tree = PdfReader(io.BytesIO(render(dot, "pdf"))).pages[0]
        wide, tall = float(tree.mediabox.width), float(tree.mediabox.height)
        scale = min(width / wide, height / tall, 1.4)
        corner = x + (width - wide * scale) / 2, self.height - y - tall * scale
        self.trees.append((tree, Transformation().scale(scale).translate(*corner)))
        return y + tall * scale


def to_pdf(pages: Iterable[Page]) -> bytes:
    book, out = PdfWriter(), io.BytesIO()
    for page in pages:
        text = io.BytesIO()
        with matplotlib.rc_context({"pdf.fonttype": 42}):  # real text, that can be copied
            page.figure.savefig(text, format="pdf", facecolor="white")
        sheet = book.add_page(PdfReader(text).pages[0])
        for tree, placing in page.trees:
            sheet.merge_transformed_page(tree, placing)
        sheet.compress_content_streams()
    book.compress_identical_objects()
    book.write(out)
    return out.getvalue()
