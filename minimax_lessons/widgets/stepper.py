"""`stepper`: a recorded search, one step at a time."""

import json
from typing import Any

import anywidget
import traitlets

from minimax_lessons.drawing.dot import with_classes
from minimax_lessons.drawing.picture import Picture, draw
from minimax_lessons.drawing.rendering import require_desktop
from minimax_lessons.drawing.scene import require_bounds
from minimax_lessons.formats.files import FilePath, file_kind, write_file
from minimax_lessons.game import GameError
from minimax_lessons.narration import narrate
from minimax_lessons.tracing.call_tree import CallTree
from minimax_lessons.tracing.nodes import Trace
from minimax_lessons.widgets.assets import asset
from minimax_lessons.widgets.preview import WithPreview


def stepper(trace: Trace | CallTree, *, bounds: str = "given") -> "Stepper":
    """Step through a search with buttons, a slider or the arrow keys.

    With `bounds="final"`, the last step keeps the α and β that each node ended with.
    """
    if not isinstance(trace, Trace | CallTree):
        raise GameError(
            "stepper shows what trace or watch recorded, as in stepper(trace(minimax, game))."
        )
    require_bounds(bounds, trace)
    return Stepper(trace, bounds)


class Stepper(WithPreview, anywidget.AnyWidget):
    """All the steps go to the browser at once, so taking a step does not need the kernel."""

    _esm = asset("tree.js", "stepper.js")
    _css = asset("tree.css", "stepper.css")
    walkthrough: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, trace: Trace | CallTree, bounds: str = "given") -> None:
        self._trace, self._bounds = trace, bounds
        self._walkthrough = walkthrough = narrate(trace, bounds)
        super().__init__(
            walkthrough={
                "svg": with_classes(Picture(walkthrough.layout_scene(), low=True).svg),
                "description": walkthrough.scene.describe(),
                "listing": [line for _, line in walkthrough.listing],
                "stackTitle": walkthrough.stack_title,
                "steps": [vars(step) for step in walkthrough.steps],
            }
        )

    def save(self, path: FilePath) -> None:
        """Write one .html file that works offline, or a .pdf with a page for each step."""
        if file_kind(path, "html", "pdf") == "pdf":
            require_desktop()
            from minimax_lessons.narration.slides import to_slides  # slow to import

            write_file(path, to_slides(self._walkthrough))
            return
        before, rest = asset("standalone.html").split("/* style */")
        between, after = rest.split("/* script */")
        data = json.dumps(self.walkthrough).replace("<", "\\u003c")  # no label can close the script
        script = f"{asset('tree.js', 'stepper.js')}\nconst walkthrough = {data};"
        style = asset("tree.css", "stepper.css")
        write_file(path, (before + style + between + script + after).encode())

    def _preview(self) -> str:
        return draw(self._trace, bounds=self._bounds)._repr_html_()
