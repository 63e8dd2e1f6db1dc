"""A walkthrough as a PDF, with a slide for each step."""

from collections.abc import Iterator

from minimax_lessons.drawing.dot import to_dot
from minimax_lessons.drawing.pdf import Page, to_pdf
from minimax_lessons.game import GameError
from minimax_lessons.narration.walkthrough import Walkthrough

MAX_PAGES = 500
SLIDE = 960, 540  # points


def to_slides(walkthrough: Walkthrough) -> bytes:
    if len(walkthrough.steps) > MAX_PAGES:
        raise GameError(
            f"This search has {len(walkthrough.steps):,} steps, and a PDF is limited to "
            f"{MAX_PAGES} pages. Save it as .html, or trace a smaller tree."
        )
    return to_pdf(_slides(walkthrough))


def _slides(walkthrough: Walkthrough) -> Iterator[Page]:
    for number, (step, frame) in enumerate(
        zip(walkthrough.steps, walkthrough.frames(), strict=True)
    ):
        page = Page(*SLIDE)
        page.write(30, 16, step.sentence, 16)
        page.write(30, 512, f"Step {number} of {len(walkthrough.steps) - 1}", 10)
        page.draw(to_dot(frame), 20, 90, 600, 420)
        y = 84.0
        for line, (_, code) in enumerate(walkthrough.listing):
            mark = {"weight": "bold", "bbox": {"fc": "#ffe9a8", "ec": "none", "pad": 0.5}}
            style = mark if line in step.lines else {}
            y = page.write(630, y, code, 9.5, family="monospace", **style)
        y = page.write(630, y + 10, walkthrough.stack_title, 11, weight="bold")
        page.write(630, y + 2, "\n".join(step.stack[-8:]), 9.5, family="monospace")
        yield page
