"""Every exercise of the course. The module `lesson03` lists those of lesson 03 as EXERCISES."""

import pkgutil
from functools import cache
from importlib import import_module

from minimax_lessons import course
from minimax_lessons.checking import Exercise
from minimax_lessons.course import project


@cache
def by_lesson() -> dict[int, list[Exercise]]:
    modules = sorted(module.name for module in pkgutil.iter_modules(course.__path__))
    return {
        int(name.removeprefix("lesson")): import_module(f"{course.__name__}.{name}").EXERCISES
        for name in modules
        if name.startswith("lesson")
    }


def by_id() -> dict[str, Exercise]:
    """The lessons' exercises, and the project, which only an assignment sets."""
    lists = [*by_lesson().values(), project.EXERCISES]
    return {exercise.id: exercise for exercises in lists for exercise in exercises}
