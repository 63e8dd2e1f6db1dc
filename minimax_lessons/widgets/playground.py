"""`playground`: paste a tree or a program, and step through it, practise on it or save it."""

import html
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from minimax_lessons.browser import STOPPED, WAY_OUT
from minimax_lessons.drawing.picture import draw
from minimax_lessons.game import GameError
from minimax_lessons.games.right_to_left import right_to_left
from minimax_lessons.games.tree import GameTree
from minimax_lessons.search.checked import alphabeta, expectimax, minimax
from minimax_lessons.tracing.trace import trace
from minimax_lessons.widgets.playground_code import run_code
from minimax_lessons.widgets.playground_form import EXAMPLE, Form
from minimax_lessons.widgets.playground_remarks import (
    describe,
    in_terms_of_menus,
    remarks,
    require_suitable,
)
from minimax_lessons.widgets.practice import Practice, practice
from minimax_lessons.widgets.preview import WithPreview
from minimax_lessons.widgets.stepper import Stepper, stepper


def playground(
    text: str = EXAMPLE, *, code: str = "", menus: Mapping[str, str] | None = None
) -> "Playground":
    """A box to type a tree into, with a stepper that follows it.

    `code` is a program to watch, and `menus` sets menus, as in `{"Who starts": "MIN"}`.
    In JupyterLab the playground writes your work into this call, so the notebook keeps it.
    """
    if not isinstance(text, str):
        raise GameError("playground takes a tree as text. For a GameTree, give tree.outline().")
    if not isinstance(code, str):
        raise GameError("code is a program as text. For a function, use watch(function, ...).")
    return Playground(Form(text, code, {} if menus is None else menus))


class Playground(WithPreview, widgets.VBox):  # type: ignore[misc]
    """A form, and below it a stepper or a practice tree. `tree` is the tree on show."""

    def __init__(self, form: Form) -> None:
        self._form, self._view = form, widgets.VBox()
        self._typed: GameTree | None = None  # the tree in the box, when it was last readable
        self._dealt: GameTree | None = None  # a tree from New tree, shown in place of that one
        self._practice: Practice | None = None  # kept while the stepper is on show
        self._practised: object = None  # the search that it is for, with its conventions
        super().__init__([form, self._view], layout={"width": "100%"})
        form.owner = self.model_id
        form.observe(self._on_edit, "work")
        form.on_msg(lambda _, message, __: self._press(message["button"]))
        self._attempt(self._refresh)

    @property
    def tree(self) -> GameTree:
        typed = self._read()
        return self._dealt or typed

    def _read(self) -> GameTree:
        form = self._form
        return GameTree.parse(
            form.work["text"],
            first=form.chosen("Who starts"),
            branching=form.chosen("Branching"),
            vectors=form.chosen("Vectors"),
        )

    def _on_edit(self, change: Any) -> None:
        """Show the work anew. Choosing a file, or editing code, leaves the view as it is."""
        old, new = (
            (work["text"], work["menus"] | {"File": ""}) for work in (change.old, change.new)
        )
        if old != new:
            self._attempt(self._refresh)

    def _press(self, button: str) -> None:
        self._attempt({"run": self._run, "save": self._save, "back": self._back}[button])

    def _attempt(self, action: Callable[[], None]) -> None:
        """An error in a widget's callback is seen by nobody, unless it is put on the form."""
        try:
            action()
        except GameError as error:
            self._form.say(problem=in_terms_of_menus(str(error)))
        except KeyboardInterrupt:
            self._form.say(problem=f"{STOPPED}.")

    def _refresh(self) -> None:
        form = self._form
        form.report = {}
        if form.mode == "watch":
            self._show(None)
            form.say(note="Paste your code, and end it with a call. Then press Run my code.")
            return
        view = None
        try:
            if (typed := self._read()) != self._typed:
                self._typed, self._dealt, self._practised = typed, None, None
            tree, search = self._dealt or typed, form.chosen("Algorithm")
            self._describe(tree)
            require_suitable(tree, search)
            game = right_to_left(tree) if form.chosen("Order") else tree
            view = self._practise(game) if form.mode == "practise" else self._step(game)
        finally:
            self._show(view)

    def _describe(self, tree: GameTree) -> None:
        form = self._form
        notes = remarks(tree, form.chosen("Algorithm"), form.chosen("Who starts"))
        if self._dealt:
            notes = ["This tree came from New tree. It is not the one in the box."]
        form.report = {"understood": " ".join([describe(tree), *notes]), "dealt": bool(self._dealt)}

    def _conventions(self) -> tuple[dict[str, Any], str]:
        """The search's options, and which bounds to show. Only alpha-beta has a choice."""
        form = self._form
        if form.chosen("Algorithm") is not alphabeta:
            return {}, "given"
        return {"strict": True} if form.chosen("Cut when") else {}, form.chosen("Show α and β")

    def _step(self, game: Any) -> Stepper:
        options, bounds = self._conventions()
        return stepper(trace(self._form.chosen("Algorithm"), game, **options), bounds=bounds)

    def _practise(self, game: Any) -> Practice:
        search, (options, bounds) = self._form.chosen("Algorithm"), self._conventions()
        if search not in (minimax, alphabeta, expectimax) or game.players > 2:
            raise GameError(
                "Practice is for two players, with minimax, alphabeta or expectimax under "
                "Algorithm. For anything else, choose “step through it” under I want to."
            )
        wanted = search, options, bounds, self._form.chosen("Order")
        if self._practice is None or wanted != self._practised:
            old, self._practice = (
                self._practice,
                practice(game, search=search, bounds=bounds, **options),
            )
            self._practice.observe(self._on_new_tree, "sheet")
            self._practised = wanted
            if old:
                old.close()
        return self._practice

    def _on_new_tree(self, change: Any) -> None:
        tree = change.owner.tree
        self._dealt = None if tree == self._typed else tree
        self._describe(tree)

    def _back(self) -> None:
        self._dealt = self._practised = None
        self._refresh()

    def _show(self, view: Stepper | Practice | None) -> None:
        old, self._view.children = self._view.children, [view] if view else []
        for widget in old:
            if widget is not self._practice:
                widget.close()

    def _run(self) -> None:
        self._show(None)
        self._form.report = {"note": f"Running. {WAY_OUT}"}
        run = run_code(self._form.work["code"])
        self._show(stepper(run.calls) if run.calls else None)
        self._form.report = {
            "understood": run.summary,
            "problem": run.problem,
            "printed": run.printed,
        }

    def _save(self) -> None:
        form, name = self._form, self._form.chosen("File")
        if form.mode == "watch":
            if name.startswith("my_tree") or not self._view.children:
                raise GameError("Run your code, and choose a my_search file under File.")
            self._view.children[0].save(name)
        elif name.startswith("my_tree"):
            self.tree.save(name)
        else:
            tree = self.tree
            require_suitable(tree, form.chosen("Algorithm"))
            form.say(note=f"Saving {name}…")
            steps = self._step(right_to_left(tree) if form.chosen("Order") else tree)
            steps.save(name)
            steps.close()
        form.say(note=f"Saved {name} in {Path.cwd()}.")

    def _preview(self) -> str:
        if self._view.children and self._form.mode != "watch":
            return draw(self.tree)._repr_html_()
        report = self._form.report
        return f"<p>{html.escape(report.get('problem') or report.get('note', ''))}</p>"
