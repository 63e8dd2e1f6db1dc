"""An instructor's own exercises. Their file travels as text, to a kernel or to a worker."""

import ast
import io
import sys
import traceback
from contextlib import redirect_stdout
from types import ModuleType
from typing import Any

from minimax_lessons.checking import Coding, Exercise, Question
from minimax_lessons.classroom.lesson_files import PACKAGE
from minimax_lessons.classroom.tasks import Task, TaskCell
from minimax_lessons.game import GameError

# Feedback takes no code under the package's folder for the student's, and so never quotes it.
FILE = str(PACKAGE / "assignment" / "exercises.py")


def load(source: str) -> dict[str, Exercise]:
    """Run the text of an exercises.py, and return its EXERCISES by id."""
    if not source:
        return {}
    module = sys.modules["private_exercises"] = ModuleType("private_exercises")
    try:
        exec(compile(source, FILE, "exec"), vars(module))
    except Exception as error:
        raise _error_in_file(error) from None
    listed = vars(module).get("EXERCISES")
    if not isinstance(listed, list | tuple) or not all(isinstance(e, Exercise) for e in listed):
        raise GameError("exercises.py must set EXERCISES to a list of Question and Coding objects.")
    exercises = {exercise.id: exercise for exercise in listed}
    if len(exercises) < len(listed):
        raise GameError("Two exercises in exercises.py have the same id.")
    return exercises


def task_of(exercise: Exercise) -> Task:
    """What students get of a private exercise."""
    id = exercise.id
    if not exercise.task.strip():
        raise GameError(f"Give {id!r} in exercises.py a task=, which tells students what to do.")
    cells = [TaskCell("markdown", exercise.task.strip())]
    cells += [TaskCell("code", exercise.setup.strip())] if exercise.setup else []
    starter = exercise.starter.strip() or _blank(exercise)
    cells.append(TaskCell("code", f"# Your answer to: {id}\n{starter}", f"answer:{id}"))
    if isinstance(exercise, Coding) and exercise.examples:
        cells.append(TaskCell("code", _examples(exercise), f"check:{id}"))
    else:
        cells.append(TaskCell("markdown", "This answer is checked when it is graded."))
    return Task(id.replace("-", " ").capitalize(), cells)


def try_out(exercise: Exercise) -> None:
    """Raise GameError if the reference or a mistake's test fails, or the set-up does."""
    try:
        if isinstance(exercise, Coding):
            for case in exercise.cases():
                exercise.reference(*case.arguments())
        exercise.diagnose(lambda *_: None)  # a wrong answer, on which the mistakes are tried
    except Exception as error:
        raise _error_in_file(error, f"On the cases of {exercise.id!r}, ") from None
    try:
        with redirect_stdout(io.StringIO()):
            exec(exercise.setup, {})
    except Exception as error:
        raise GameError(f"The setup= of {exercise.id!r} raised {error!r}.") from None


def _blank(exercise: Exercise) -> str:
    if not isinstance(exercise, Question):
        raise GameError(f"Give {exercise.id!r} in exercises.py a starter=, with its `def` line.")
    keys = exercise.right if isinstance(exercise.right, dict) else []
    blank = "{" + ", ".join(f"{key!r}: ..." for key in keys) + "}" if keys else "..."
    return f"{exercise.variable} = {blank}"


def _examples(exercise: Coding) -> str:
    """The cell that checks the examples. Their results come from the reference."""
    lines = ["from minimax_lessons.checking import check_examples, example", "", "check_examples("]
    lines.append(f"    {exercise.variable},")
    for arguments in exercise.examples:
        names: dict[str, Any] = {"reference": exercise.reference}
        try:
            exec(exercise.setup, names)
            result = eval(f"reference({arguments})", names)
            ast.literal_eval(repr(result).replace("inf", "0"))
        except Exception as error:
            raise GameError(
                f"The example {arguments!r} of {exercise.id!r} cannot be used: {error!r}. It may "
                "use only names from setup=, and its result must be numbers, text or lists of them."
            ) from None
        if "inf" in repr(result):
            lines[0] = f"from math import inf\n\n{lines[0].splitlines()[-1]}"
        lines.append(f"    example({arguments}, gives={result!r}),")
    return "\n".join([*lines, ")"])


def _error_in_file(error: Exception, when: str = "") -> GameError:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == FILE]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
    where = f"line {line} of exercises.py" if line else "exercises.py"
    text = error.msg if isinstance(error, SyntaxError) else error
    mend = " The file cannot import its neighbours." * isinstance(error, ModuleNotFoundError)
    sentence = f"{when}{where} raised {type(error).__name__}: {text}.{mend}"
    return GameError(sentence[0].upper() + sentence[1:] if line else sentence)
