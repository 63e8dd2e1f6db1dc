"""A search as a sequence of steps, each with a sentence and its changes to one picture."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from minimax_lessons.drawing.scene import Scene, is_right_to_left
from minimax_lessons.narration.pseudocode import listing

Changes = dict[int, dict[str, Any]]  # vertex -> its new value, note, look or best


@dataclass
class NarratedStep:
    vertex: int
    sentence: str
    lines: list[int]  # the lines of pseudocode to mark
    stack: list[str]
    changes: Changes


@dataclass
class Walkthrough:
    """The steps of a search. The first step's changes set the whole scene."""

    scene: Scene
    algorithm: str
    stack_title: str = "Call stack"
    steps: list[NarratedStep] = field(default_factory=list)
    strict: bool = False

    def __post_init__(self) -> None:
        dice = any(vertex.kind == "chance" for vertex in self.scene.vertices)
        self.listing = listing(self.algorithm, dice, self.strict, is_right_to_left(self.scene.game))
        self._changes: Changes = {}

    def change(self, vertex: int, **fields: Any) -> None:
        """Note a change to the picture. It becomes part of the next step."""
        self._changes.setdefault(vertex, {}).update(fields)

    def tell(self, vertex: int, key: str, sentence: str, stack: list[str]) -> None:
        """Add a step. `key` picks lines of pseudocode: "max enter" or, failing that, "enter"."""
        keys = [tag for tag, _ in self.listing]
        key = key if key in keys else key.split()[-1]
        lines = [number for number, tag in enumerate(keys) if tag == key]
        sentence = sentence[0].upper() + sentence[1:] if sentence.startswith("the ") else sentence
        self.steps.append(NarratedStep(vertex, sentence, lines, list(stack), self._changes))
        self._changes = {}

    def name_of(self, vertex: int) -> str:
        """What the sentences call a node: its name, or the moves that lead to it."""
        name, parent = self.scene.vertices[vertex].name, self.scene.vertices[vertex].parent
        if name:
            return name if len(name) <= 3 else f"“{name}”"
        return (
            "the root" if parent is None else f"the board after {self.scene.vertices[vertex].move}"
        )

    def layout_scene(self) -> Scene:
        """The scene to lay out once: every node, with room for the longest text it will show."""
        vertices = [
            replace(s, value="0", note="", look="", best=False) for s in self.scene.vertices
        ]
        for step in self.steps:
            for index, fields in step.changes.items():
                vertex = vertices[index]
                vertex.value = max(vertex.value, fields.get("value", ""), key=len)
                vertex.note = max(vertex.note, fields.get("note", ""), key=len)
                vertex.room = len(vertex.value)
        return replace(self.scene, vertices=vertices)

    def frames(self) -> Iterator[Scene]:
        """The picture as it stands after each step."""
        layout = self.layout_scene()
        vertices = list(layout.vertices)
        for step in self.steps:
            for index, fields in step.changes.items():
                vertices[index] = replace(vertices[index], **fields)
                if layout.vertices[index].note and not vertices[index].note:
                    vertices[index].note = " "  # keeps the note's place, so that nothing moves
            frame = list(vertices)
            frame[step.vertex] = replace(frame[step.vertex], look="current")
            yield replace(layout, vertices=frame)
