"""A walkthrough as a PDF, with a slide for each step. The tree is in one place on all of them."""

from collections.abc import Iterator

from minimax_lessons.drawing.dot import to_dot
from minimax_lessons.drawing.pdf import LETTER_WIDTHS, LINE_HEIGHT, MARGIN, Page, to_pdf, wrap
from minimax_lessons.drawing.progress import progress_bar
from minimax_lessons.drawing.rendering import Layout
from minimax_lessons.game import GameError
from minimax_lessons.narration.walkthrough import NarratedStep, Walkthrough

MAX_PAGES = 500
WIDTH, HEIGHT = 960, 540  # all lengths and sizes are in points
SENTENCE_SIZE, FOOT_SIZE, CODE_SIZE = 20, 15, 12
TOP, FOOT = 10, 488
HIGHLIGHT = "#ffe9a8"
LARGE_SCALE = 1.1  # of a tree whose smallest text is as large as the pseudocode


def to_slides(walkthrough: Walkthrough) -> bytes:
    if len(walkthrough.steps) > MAX_PAGES:
        raise GameError(
            f"This search has {len(walkthrough.steps):,} steps, and a PDF is limited to "
            f"{MAX_PAGES} pages. Save it as .html, or trace a smaller tree."
        )
    return to_pdf(_slides(walkthrough))


def _slides(walkthrough: Walkthrough) -> Iterator[Page]:
    """The pseudocode is beside the tree if the tree stays large. If not, one line is below it."""
    layout = Layout(to_dot(walkthrough.layout_scene(), low=True))
    columns = (WIDTH - 2 * MARGIN) / (LETTER_WIDTHS["Helvetica"] * SENTENCE_SIZE)
    rows = max(len(wrap(step.sentence, columns)) for step in walkthrough.steps)
    top = TOP + rows * LINE_HEIGHT * SENTENCE_SIZE + 4
    longest = max((len(code) for _, code in walkthrough.listing), default=0)
    code_x = WIDTH - MARGIN - (longest + 1) * LETTER_WIDTHS["monospace"] * CODE_SIZE
    wanted = min(LARGE_SCALE, (FOOT - top) / layout.height)
    beside = code_x - MARGIN >= wanted * layout.width
    tree_box = 10, top, (code_x if beside else WIDTH) - 20, FOOT - top

    with progress_bar(walkthrough.steps, "Writing the PDF", "page") as steps:
        for number, (step, frame) in enumerate(zip(steps, walkthrough.frames(), strict=True)):
            page = Page(WIDTH, HEIGHT)
            page.write(MARGIN, TOP, step.sentence, SENTENCE_SIZE)
            page.draw(to_dot(frame, low=True), *tree_box, like=layout)
            if beside:
                _write_listing(page, code_x, top, walkthrough, step)
            elif step.lines:
                code = "; ".join(walkthrough.listing[line][1].strip() for line in step.lines)
                page.write(MARGIN, FOOT, code, FOOT_SIZE, family="monospace", background=HIGHLIGHT)
            page.write(MARGIN, FOOT + 24, _stack_line(walkthrough, step), FOOT_SIZE)
            page.write(WIDTH - 110, FOOT + 24, f"{number} / {len(steps) - 1}", FOOT_SIZE)
            yield page


def _write_listing(
    page: Page, x: float, y: float, walkthrough: Walkthrough, step: NarratedStep
) -> None:
    for line, (_, code) in enumerate(walkthrough.listing):
        mark = {"weight": "bold", "background": HIGHLIGHT} if line in step.lines else {}
        y = page.write(x, y, code, CODE_SIZE, family="monospace", **mark)


def _stack_line(walkthrough: Walkthrough, step: NarratedStep, room: int = 90) -> str:
    """The end of the stack, on one line."""
    calls = "  ›  ".join(step.stack)
    shown = calls if len(calls) <= room else "…" + calls[-room:]
    return f"{walkthrough.stack_title}: {shown}" if calls else ""
