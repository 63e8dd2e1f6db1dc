"""What happened at each step of a graded run, and the marks that follow from it."""

from dataclasses import dataclass, field, replace

from minimax_lessons.classroom.marks import Mark, Result, cause_of, trouble
from minimax_lessons.classroom.plan import Plan, Step

Failure = tuple[str, str]  # the id of a trouble, and a sentence about it
SYNTAX_ERRORS = "SyntaxError", "IndentationError", "TabError"
MAX_NOTES = 30


@dataclass
class RunLog:
    """Steps are known by their index in the plan. The log outlives a kernel that is replaced."""

    plan: Plan
    marks: dict[int, Mark] = field(default_factory=dict)
    failures: dict[int, Failure] = field(default_factory=dict)
    blanks: set[int] = field(default_factory=set)  # cells that raised NotImplementedError
    fatal: set[int] = field(default_factory=set)  # steps that ended a kernel
    is_finished: bool = False

    def marked(self, index: int, mark: Mark) -> None:
        self.marks[index] = mark

    def raised(self, index: int, name: str, text: str) -> None:
        step = self.plan.steps[index]
        cause = "syntax-error" if name in SYNTAX_ERRORS else cause_of(name) or "exception"
        if step.exercise:
            self.marks[index] = trouble(step.exercise, cause, f"The check raised {name}: {text}")
        elif name == "NotImplementedError":
            self.blanks.add(step.cell)
        elif cause == "input":
            self.failures[index] = cause, "It asked for input."
        elif (
            name != "WrongAnswer"
        ):  # that is only the student's own check, inside an `if` or a loop
            self.failures[index] = cause, f"It raised {name}: {text}"

    def stopped(self, index: int, cause: str, sentence: str) -> None:
        self.fatal.add(index)
        if exercise := self.plan.steps[index].exercise:
            self.marks.setdefault(index, trouble(exercise, cause, sentence))
        else:
            self.failures[index] = cause, sentence

    def steps_left(self) -> dict[int, Step]:
        """What a new kernel must run: every statement that is not fatal, and the open checks."""
        passed = {mark.exercise for mark in self.marks.values() if mark.points}
        return {
            index: step
            for index, step in enumerate(self.plan.steps)
            if not (index in self.fatal or index in self.marks or step.exercise in passed)
        }

    def result(self, if_unchecked: Failure) -> Result:
        """`if_unchecked` says why a check was not reached, where one was not."""
        marks = [self._mark(id, if_unchecked) for id in self.plan.answer_cells]
        notes = [*self.plan.notes, *dict.fromkeys(map(self._note, sorted(self.failures)))]
        if len(notes) > MAX_NOTES:
            notes[MAX_NOTES:] = [f"{len(notes) - MAX_NOTES} more statements were passed over."]
        causes = {c for c, _ in self.failures.values()} | {m.mistake for m in self.marks.values()}
        ran_to_the_end = self.is_finished and "timeout" not in causes
        final = ran_to_the_end or all(mark.points for mark in marks)
        return Result(marks, notes, list(self.plan.own_code.items()), final)

    def _mark(self, id: str, if_unchecked: Failure) -> Mark:
        """A pass at any check counts. Otherwise the student's last check of a defined name does."""
        steps = self.plan.steps
        tries = [index for index in sorted(self.marks) if steps[index].exercise == id]
        if not tries:
            return trouble(id, *if_unchecked)

        def preference(index: int) -> tuple[int, bool, bool, int]:
            mark = self.marks[index]
            return mark.points, mark.mistake != "undefined", bool(steps[index].cell), index

        at = max(tries, key=preference)
        mark, cells = replace(self.marks[at]), self.plan.answer_cells[id]
        cells = [cell for cell in cells if cell <= steps[at].cell] or cells
        above = {i: self.failures[i] for i in sorted(self.failures) if i < at}
        own = [index for index in above if steps[index].cell in cells]
        unfinished = [i for i in above if above[i][0] == "timeout" and steps[i].uses_variables]
        if mark.mistake == "undefined":
            mark = self._why_undefined(mark, cells, [above[index] for index in own])
        elif mark.status == "wrong" and unfinished:
            summary = "The answer may depend on a statement that ran out of time."
            mark = trouble(id, "timeout", f"{summary} Without it: {mark.summary}")
            own += unfinished
        mark.summary = "\n".join([mark.summary, *dict.fromkeys(map(self._note, own[:3]))])
        mark.code = "\n\n".join(filter(None, map(self.plan.own_code.get, cells)))
        return mark

    def _why_undefined(self, mark: Mark, cells: list[int], failures: list[Failure]) -> Mark:
        id = mark.exercise
        if failures:
            return trouble(id, failures[0][0], mark.summary)
        if kind := self.plan.not_code.get(id):
            summary = f"The answer is in a {kind.title()} cell, which is never run."
            return Mark(id, "not attempted", summary, hint="Change the cell's type to Code.")
        if self.blanks.intersection(cells):
            return Mark(id, "not attempted", "The answer still raises NotImplementedError.")
        return mark if cells else Mark(id, "not attempted", "No answer was found.")

    def _note(self, index: int) -> str:
        step = self.plan.steps[index]
        start = step.code.strip().partition("\n")[0][:80].replace("`", "'")
        where = f"Line {step.line} of cell {step.cell}" if step.cell else "An import"
        return f"{where}, `{start}`, was passed over. {self.failures[index][1]}"
