"""The playground's boxes, menus and buttons."""

from collections.abc import Mapping
from typing import Any

import anywidget
import traitlets

from minimax_lessons.game import MAX, MIN, GameError
from minimax_lessons.search.checked import RECURSIVE
from minimax_lessons.widgets.assets import asset

EXAMPLE = "[[3, 12, 8],\n [2, 4, 6],\n [14, 5, 2]]"
FILES = "my_tree.txt", "my_tree.efg", "my_search.html", "my_search.pdf"

# Each menu's options, with what they stand for. The first is the default.
MENUS: dict[str, dict[str, Any]] = {
    "I want to": {
        "step through it": "step",
        "practise on it": "practise",
        "watch my code": "watch",
    },
    "Algorithm": {search.__name__: search for search in RECURSIVE},
    "Who starts": {"MAX": MAX, "MIN": MIN, "a third player": 2},
    "Order": {"left to right": False, "right to left": True},
    "Branching": {"as written": None} | {str(width): width for width in range(2, 7)},
    "Vectors": {"not set": None, "(1, 2) is a payoff": True, "(1, 2) is a subtree": False},
    "Cut when": {"α ≥ β": False, "α > β": True},
    "Show α and β": {"as given": "given", "final": "final"},
    "File": {name: name for name in FILES},
}


class Form(anywidget.AnyWidget):
    """The browser sets `work`, and Python answers in `report`.

    `work` has the arguments of `playground`: text, code, and the menus not at their defaults.
    """

    _esm = asset("playground_keep.js", "playground.js")
    _css = asset("playground.css")
    example: Any = traitlets.Unicode(EXAMPLE).tag(sync=True)
    options: Any = traitlets.List([[name, list(MENUS[name])] for name in MENUS]).tag(sync=True)
    owner: Any = traitlets.Unicode().tag(sync=True)  # the id of the widget that a cell displays
    work: Any = traitlets.Dict().tag(sync=True)
    report: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, text: str, code: str, menus: Mapping[str, str]) -> None:
        if not isinstance(menus, Mapping):
            raise GameError('menus is a dict, such as {"Who starts": "MIN"}.')
        for name, option in menus.items():
            if name not in MENUS:
                raise GameError(f"There is no menu {name!r}. The menus are {list(MENUS)}.")
            if option not in list(MENUS[name]):
                raise GameError(f"{name} has no option {option!r}. It has {list(MENUS[name])}.")
        super().__init__(work={"text": text, "code": code, "menus": dict(menus)})

    def chosen(self, menu: str) -> Any:
        """What the option that is chosen in a menu stands for."""
        options = MENUS[menu]
        return options[self.work["menus"].get(menu, next(iter(options)))]

    @property
    def mode(self) -> str:
        return str(self.chosen("I want to"))

    def say(self, *, note: str = "", problem: str = "") -> None:
        """Show a message in place of the last one, below what was understood."""
        self.report = self.report | {"note": note, "problem": problem}
