"""Grading a class: share the notebooks out, keep each result as it arrives, and report."""

import hashlib
import json
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import asdict, replace
from pathlib import Path, PurePosixPath

from tqdm import tqdm

from minimax_lessons.classroom import workers
from minimax_lessons.classroom.assignment import Assignment
from minimax_lessons.classroom.exports import write_exports
from minimax_lessons.classroom.gradebook import Gradebook, HandedIn, Student
from minimax_lessons.classroom.marks import Result
from minimax_lessons.classroom.notebooks import (
    NotebookCell,
    lessons_in,
    read_cells,
    read_stamp,
    shipped_solution,
)
from minimax_lessons.classroom.overrides import apply_overrides, read_overrides
from minimax_lessons.classroom.plan import Plan, make_plan
from minimax_lessons.classroom.reports import write_pages
from minimax_lessons.classroom.roster import Roster, enrol
from minimax_lessons.classroom.run_log import RunLog
from minimax_lessons.classroom.runner import Limits, fingerprint
from minimax_lessons.classroom.submissions import HandIns, Submission
from minimax_lessons.game import GameError


def grade(
    hand_ins: HandIns,
    source: Path,
    out: Path,
    *,
    limits: Limits,
    jobs: int | None = None,
    scheduler: str | None = None,
    assignment: Assignment | None = None,
    roster: Roster | None = None,
) -> Gradebook:
    """Grade what was found in `source`, and write the grades and feedback to `out`."""
    if out.resolve().is_relative_to(source.resolve()):
        raise GameError("--out lies inside the submissions, which must not change. Choose another.")
    book = Gradebook(out, hand_ins.summary, assignment)
    overrides = read_overrides(out / "overrides.csv")
    private = [
        str(path.resolve()) for path in (source, out, assignment and assignment.folder) if path
    ]
    place = (
        workers.cluster(scheduler, limits, private)
        if scheduler
        else workers.threads(jobs, limits, private)
    )
    paths = {submission.file for submission in hand_ins.submissions}
    running: dict[Future[Result], tuple[str, Plan]] = {}
    begun: set[str] = set()

    def collect() -> None:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            key, plan = running.pop(future)
            try:
                result = future.result()
            except Exception as error:  # a fault of this machine or of a worker: the run goes on
                result = RunLog(plan).result(("not-run", f"The grader met {error!r}."))
            book.store(key, result)
            progress.update()

    with place as (submit, width), tqdm(total=len(hand_ins.submissions), unit="file") as progress:
        for submission in hand_ins.submissions:
            name = submission.student
            student = book.students.setdefault(name, Student(name, submission.id))
            student.late |= submission.late
            file, plan = _read(submission, assignment, limits, paths)
            student.files.append(file)
            if not plan or file.key in begun or book.is_final(file.key):
                progress.update()
                continue
            while len(running) >= width:  # only a few notebooks are ever in memory
                collect()
            begun.add(file.key)
            running[submit(plan)] = file.key, plan
        while running:
            collect()
    book.settle_duplicates()
    if roster:
        enrol(book, roster)
    apply_overrides(book, overrides)
    write_exports(book, roster, write_pages(book))
    return book


def _read(
    submission: Submission, assignment: Assignment | None, limits: Limits, paths: set[str]
) -> tuple[HandedIn, Plan | None]:
    """What a file is and, if it is to be marked, how."""
    file = HandedIn(submission.file.encode(errors="replace").decode(), submission.export_name)
    try:
        content = submission.read()
        cells = read_cells(content, {cell.gist for cell in assignment.cells} if assignment else ())
        file.handout_of = read_stamp(content, "assignment")
        held = lessons_in(cells, read_stamp(content, "version"))
        if file.handout_of:  # it was given only some of each lesson's exercises
            ids = {id for cell in cells for id in cell.answers + cell.checks}
            held = [replace(x, exercises=[e for e in x.exercises if e.id in ids]) for x in held]
        file.lessons = [assignment] if assignment else held
        plan = make_plan(cells, file.lessons)
    except GameError as error:
        file.problem, file.reason = "unreadable", str(error)
        return file, None
    if not (plan.answer_cells if assignment else held):
        what = (
            "holds none of the assignment's exercises" if assignment else "not one of the lessons"
        )
        file.problem, file.reason = "unknown", f"It is a notebook, but {what}."
        return file, None

    if held and not file.handout_of:
        solution, path = shipped_solution(held[0]), PurePosixPath(submission.file)
        in_solutions = path.parent.name == "solutions" and submission.student != "solutions"
        if in_solutions and _code(cells) == _code(read_cells(solution)):
            file.problem, file.reason = "solution", "It is a copy of the course's solution."
            return file, None
        # Beside the lesson of the same name, it is the solution that came with another release.
        beside_its_lesson = in_solutions and str(path.parents[1] / path.name) in paths
        file.is_solution = beside_its_lesson or content.split() == solution.split()
    plan.private_source = assignment.private_source if assignment else ""
    job = json.dumps([asdict(plan), limits, fingerprint()])
    file.key = hashlib.sha256(job.encode()).hexdigest()
    file.digest = hashlib.sha256(content).hexdigest()
    return file, plan


def _code(cells: list[NotebookCell]) -> list[str]:
    return [cell.gist for cell in cells if cell.kind == "code" and cell.gist]
