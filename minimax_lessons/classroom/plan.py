"""The steps of a graded run: the student's statements in order, with our checks for theirs."""

import ast
import builtins
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from minimax_lessons.checking import Exercise
from minimax_lessons.classroom.notebooks import CHECK_CALL, Lesson, NotebookCell
from minimax_lessons.classroom.statements import Statement, statements
from minimax_lessons.game import GameError

MAX_CODE, MAX_STEPS = 500_000, 5_000  # characters and statements, in one notebook
# Where a lesson's own cell calls one of these, it displays something and changes nothing.
DISPLAYS = {"board", "compare", "display", "draw", "playground", "practice", "print"}
DISPLAYS |= {"show_chart", "show_source", "stepper", "tally"}


@dataclass(frozen=True)
class Step:
    """A statement to run or, if it names an `exercise`, a check to make."""

    cell: int  # the number of its cell, or 0 for a step that the grader adds
    code: str = ""
    line: int = 1
    uses_variables: bool = False  # and so an answer may depend on its being finished
    exercise: str = ""
    given_as: str = ""  # the name that the student's own check passes
    repeats: int | None = None  # it is run only if the step with this index raised NameError


@dataclass
class Plan:
    """All that is needed to mark one notebook, as plain data that can be sent to a worker."""

    steps: list[Step]
    answer_cells: dict[str, list[int]]  # for each exercise in the file, the cells that answer it
    not_code: dict[str, str]  # for an exercise whose answer is in another kind of cell, that kind
    own_code: dict[int, str]  # the cells that the student wrote or changed
    notes: list[str] = field(default_factory=list)
    private_source: str = ""  # the assignment's exercises.py


def make_plan(cells: list[NotebookCell], lessons: list[Lesson]) -> Plan:
    code = [cell for cell in cells if cell.kind == "code"]
    if sum(len(cell.source) for cell in code) > MAX_CODE:
        raise GameError(f"It has more code than the limit of {MAX_CODE:,} characters.")
    parsed = {cell: statements(cell.source) for cell in code}
    if sum(map(len, parsed.values())) > MAX_STEPS:
        raise GameError(f"It has more code than the limit of {MAX_STEPS:,} statements.")

    plan = Plan([], {}, {}, {c.number: c.source for c in code if c.gist and not c.is_given})
    imported = {name for some in parsed.values() for each in some for name in each.imports}
    if not imported & {"check", "*"} and not any(
        "import minimax_lessons" in c.source for c in code
    ):
        plan.steps += _imports(lessons)
        plan.notes.append("It does not import `check`, so the lesson's imports were run first.")

    missing_checks: dict[NotebookCell, list[Step]] = {}
    for exercise in (exercise for lesson in lessons for exercise in lesson.exercises):
        if cell := _find(exercise, cells, plan):
            missing_checks.setdefault(cell, []).append(Step(cell.number, exercise=exercise.id))
    not_variables = imported | vars(builtins).keys()
    for cell in cells:
        steps = _steps(cell, parsed.get(cell, []), not_variables)
        plan.steps += [s for s in steps if not s.exercise or s.exercise in plan.answer_cells]
        plan.steps += missing_checks.get(cell, [])

    # A second try at the end, for a student who ran the cells in another order.
    plan.steps += [
        replace(step, repeats=index)
        for index, step in enumerate(plan.steps)
        if step.code and step.cell in plan.own_code
    ]
    plan.steps += [Step(0, exercise=id) for id in plan.answer_cells]
    return plan


def _imports(lessons: list[Lesson]) -> list[Step]:
    given = (cell for lesson in lessons for cell in lesson.cells if cell.kind == "code")
    return [
        Step(0, each.code) for cell in given for each in statements(cell.source) if each.imports
    ]


def _find(exercise: Exercise, cells: list[NotebookCell], plan: Plan) -> NotebookCell | None:
    """Note where an exercise is answered. If its check is gone, return the cell above its place."""
    id, name = exercise.id, exercise.variable
    answers = [c for c in cells if id in c.answers or c.defines(name) and not c.is_given]
    in_code = [cell for cell in answers if cell.kind == "code"]
    is_checked = any(id in cell.checks for cell in cells)
    if answers or is_checked or any(re.search(rf"\b{name}\b", c) for c in plan.own_code.values()):
        plan.answer_cells[id] = [cell.number for cell in in_code]
    if answers and not in_code:
        plan.not_code[id] = answers[-1].kind
    if is_checked or not in_code:
        return None
    answer = next((cell for cell in in_code if id in cell.answers), in_code[-1])
    for before, cell in zip(cells[answer.number - 1 :], cells[answer.number :], strict=False):
        if cell.is_given or cell.answers or cell.checks:  # the lesson goes on here
            return before
    return answer


def _steps(cell: NotebookCell, parsed: list[Statement], not_variables: set[str]) -> Iterator[Step]:
    """The cell's statements, and a check wherever it has or had one."""
    unplaced = dict.fromkeys(cell.checks)
    for statement in parsed:
        ids = CHECK_CALL.findall(statement.code)
        is_check = bool(ids) and statement.calls == "check"
        if not is_check and not (cell.is_given and statement.calls in DISPLAYS):
            yield Step(
                cell.number, statement.code, statement.line, bool(statement.names - not_variables)
            )
        for id in ids:
            unplaced.pop(id, None)
            yield Step(cell.number, exercise=id, given_as=_name_passed(statement))
    yield from (Step(cell.number, exercise=id) for id in unplaced)


def _name_passed(check: Statement) -> str:
    match check.tree:
        case ast.Expr(ast.Call(args=[_, ast.Name(name)])):
            return name
    return ""
