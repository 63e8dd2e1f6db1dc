"""`playground`: paste a tree, and at once step through it, practise on it or save it."""

import html
import linecache

import ipywidgets as widgets

from minimax_lessons.drawing.picture import draw
from minimax_lessons.drawing.watch import watch
from minimax_lessons.game import CHANCE, MAX, MIN, GameError
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.checked import alphabeta, expectimax, maxn, minimax, negamax
from minimax_lessons.tracing.trace import trace
from minimax_lessons.widgets.practice import practice
from minimax_lessons.widgets.preview import WithPreview
from minimax_lessons.widgets.stepper import stepper

SEARCHES = {search.__name__: search for search in (minimax, alphabeta, negamax, expectimax, maxn)}
STARTERS = {"MAX": MAX, "MIN": MIN, "a third player": 2}
BRANCHING = {"as written": None} | {str(width): width for width in range(2, 7)}
VECTORS = {"not set": None, "True: (1, 2) is a payoff": True, "False: it is a subtree": False}
STEP, PRACTISE, WATCH = "step through it", "practise on it", "watch it: it is Python code"
FILES = ["my_tree.txt", "my_tree.efg", "my_search.html", "my_search.pdf"]


def playground(text: str = "[[3, 12, 8],\n [2, 4, 6],\n [14, 5, 2]]") -> "Playground":
    """A box to type a tree into, with a stepper that follows it."""
    if not isinstance(text, str):
        raise GameError("playground takes a tree as text. For a GameTree, give tree.outline().")
    return Playground(text)


class Playground(WithPreview, widgets.VBox):  # type: ignore[misc]
    """`tree` is whatever is in the box."""

    def __init__(self, text: str) -> None:
        self._box = widgets.Textarea(text, description="Tree", rows=7, layout={"width": "auto"})
        self._algorithm = widgets.Dropdown(options=SEARCHES, description="Algorithm")
        self._first = widgets.Dropdown(options=STARTERS, description="Who starts")
        self._branching = widgets.Dropdown(options=list(BRANCHING), description="Branching")
        self._vectors = widgets.Dropdown(options=list(VECTORS), description="Vectors")
        self._mode = widgets.Dropdown(options=[STEP, PRACTISE, WATCH], description="I want to")
        self._file = widgets.Dropdown(options=FILES, description="File")
        self._save = widgets.Button(description="Save")
        self._run = widgets.Button(description="Run my code", button_style="primary")
        self._run.on_click(lambda _: self._watch())
        self._message, self._view = widgets.HTML(), widgets.VBox()

        choices = [self._algorithm, self._first, self._branching, self._vectors, self._mode]
        for control in self._box, *choices:
            control.observe(lambda _: self._refresh(), "value")
        self._save.on_click(lambda _: self._write())
        saving = widgets.HBox([self._run, self._file, self._save])
        editor = widgets.VBox([self._box, saving], layout={"flex": "1 1 24em"})
        controls = widgets.HBox([editor, widgets.VBox(choices)], layout={"flex_flow": "row wrap"})
        super().__init__([controls, self._message, self._view])
        self._refresh()

    @property
    def tree(self) -> GameTree:
        first = self._first.value
        branching, vectors = BRANCHING[self._branching.value], VECTORS[self._vectors.value]
        return GameTree.parse(self._box.value, first=first, branching=branching, vectors=vectors)

    def _refresh(self) -> None:
        self._run.layout.display = None if self._mode.value == WATCH else "none"
        if self._mode.value == WATCH:
            self._say(
                "Paste your code, with a call of it on the last line. Then press Run my code."
            )
            return
        old, search = self._view.children, self._algorithm.value
        try:
            tree = self.tree
            if self._mode.value == PRACTISE:
                self._view.children = [practice(tree, search=search)]
            else:
                self._view.children = [stepper(trace(search, tree))]
            overruled = tree.to_move(tree.initial) not in (self._first.value, CHANCE)
            self._say("The text says who starts, and that overrules the menu." if overruled else "")
        except GameError as error:
            self._view.children = []
            self._say(f"⚠ {error}")
        for widget in old:
            widget.close()

    def _watch(self) -> None:
        source, file = self._box.value, "<your code>"
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        try:
            watched = watch(exec, compile(source, file, "exec"), {"__name__": "__main__"})
            self._view.children = [stepper(watched)]
            self._say(watched.remark or ("" if watched else "The code made no recursive call."))
        except (SyntaxError, GameError) as error:
            self._say(f"⚠ {error}")

    def _write(self) -> None:
        name = self._file.value
        try:
            if name.startswith("my_tree"):
                self.tree.save(name)
            else:
                stepper(trace(self._algorithm.value, self.tree)).save(name)
            self._say(f"Saved {name} beside this notebook.")
        except GameError as error:
            self._say(f"⚠ {error}")

    def _say(self, text: str) -> None:
        self._message.value = f'<p role="status" style="line-height: 1.5">{html.escape(text)}</p>'

    def _preview(self) -> str:
        return draw(self.tree)._repr_html_() if self._view.children else str(self._message.value)
