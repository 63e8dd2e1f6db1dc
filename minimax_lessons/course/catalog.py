"""Every exercise of the course. The module `lesson03` lists those of lesson 03 as EXERCISES."""

import pkgutil
from functools import cache
from importlib import import_module

from minimax_lessons import course
from minimax_lessons.checking import Exercise


@cache
def by_lesson() -> dict[int, list[Exercise]]:
    modules = sorted(module.name for module in pkgutil.iter_modules(course.__path__))
    return {
        int(name.removeprefix("lesson")): import_module(f"{course.__name__}.{name}").EXERCISES
        for name in modules
        if name.startswith("lesson")
    }


def by_id() -> dict[str, Exercise]:
    return {exercise.id: exercise for lesson in by_lesson().values() for exercise in lesson}
