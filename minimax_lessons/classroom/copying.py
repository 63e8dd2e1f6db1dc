"""Finding function answers that are equal apart from names, comments and layout."""

import ast
import hashlib
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from minimax_lessons.checking import Question
from minimax_lessons.classroom.gradebook import Gradebook
from minimax_lessons.classroom.notebooks import lessons, read_cells, shipped_solution
from minimax_lessons.classroom.statements import statements

MIN_SIZE = 60  # parts of the syntax tree, about six lines. Shorter answers are often equal
Definition = ast.FunctionDef | ast.ClassDef | ast.Assign


class EqualAnswers(NamedTuple):
    exercise: str
    students: list[str]
    is_solution: bool  # whether they also equal the solution that the course ships


def equal_answers(book: Gradebook) -> list[EqualAnswers]:
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for student in book.students.values():
        for lesson, scores, files in book.marks(student):
            own = _definitions(code for file in files for _, code in book.result(file.key).code)
            tried = {score.mark.exercise for score in scores if score.mark.was_attempted}
            for exercise in lesson.exercises:
                is_compared = not isinstance(exercise, Question) and exercise.id in tried
                if is_compared and (shape := _shape(exercise.variable, own)):
                    groups[exercise.id, shape].append(student.name)
    solutions = _shapes_of_solutions({id for id, _ in groups})
    return [
        EqualAnswers(id, students, (id, shape) in solutions)
        for (id, shape), students in sorted(groups.items(), key=lambda group: group[0][0])
        if len(students) > 1 or (id, shape) in solutions
    ]


def _shapes_of_solutions(ids: set[str]) -> set[tuple[str, str]]:
    shapes = set()
    for lesson in lessons():
        if exercises := [exercise for exercise in lesson.exercises if exercise.id in ids]:
            cells = read_cells(shipped_solution(lesson))
            defined = _definitions(cell.source for cell in cells if cell.answers)
            shapes |= {(e.id, _shape(e.variable, defined)) for e in exercises}
    return shapes


def _definitions(cells: Iterable[str]) -> dict[str, Definition]:
    trees = (statement.tree for cell in cells for statement in statements(cell))
    return {
        _name(tree.targets[0] if isinstance(tree, ast.Assign) else tree): tree
        for tree in trees
        if isinstance(tree, Definition)
    }


def _shape(name: str, defined: dict[str, Definition]) -> str:
    """A digest of a function and of the helpers that it uses, or "" if they are too short."""
    used = [name] if name in defined else []
    for each in used:  # which grows as helpers are found
        names = (node.id for node in ast.walk(defined[each]) if isinstance(node, ast.Name))
        helpers = [new for new in dict.fromkeys(names) if new in defined and new not in used]
        used += [new for new in helpers if not isinstance(defined[new], ast.Assign)]
    nodes = [node for each in used for node in _walk(defined[each])]
    chosen = {_name(node) for node in nodes if _binds(node)}
    numbers: dict[str, int] = {}  # each name that the writer chose, by its first use
    parts = []
    for node in nodes:
        word = _name(node)
        label = numbers.setdefault(word, len(numbers)) if word in chosen else word
        value = vars(node).get("attr") or repr(vars(node).get("value")) * _is_constant(node)
        lengths = [len(_kept(part)) for part in vars(node).values() if isinstance(part, list)]
        parts.append((type(node).__name__, label, value, lengths))
    return hashlib.sha256(repr(parts).encode()).hexdigest() if len(parts) >= MIN_SIZE else ""


def _walk(top: ast.AST) -> list[ast.AST]:
    """As ast.walk, without docstrings and type annotations."""
    nodes = [top]
    for node in nodes:
        for field, value in ast.iter_fields(node):
            if field not in ("annotation", "returns", "ctx"):
                nodes += _kept(value if isinstance(value, list) else [value])
    return nodes


def _kept(parts: Iterable[object]) -> list[ast.AST]:
    nodes = [part for part in parts if isinstance(part, ast.AST)]
    return [n for n in nodes if not (isinstance(n, ast.Expr) and _is_constant(n.value))]


def _is_constant(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant)


def _name(node: ast.AST) -> str:
    return str(vars(node).get("id") or vars(node).get("arg") or vars(node).get("name") or "")


def _binds(node: ast.AST) -> bool:
    is_assigned = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    return is_assigned or isinstance(node, ast.FunctionDef | ast.ClassDef | ast.arg)
