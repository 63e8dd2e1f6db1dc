"""What grading leaves for people to read: a page for each student, and one for the class."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import jinja2

from minimax_lessons import __version__
from minimax_lessons.checking.verdict import marked_up
from minimax_lessons.classroom.charts import outcome_chart, score_chart
from minimax_lessons.classroom.copying import equal_answers
from minimax_lessons.classroom.gradebook import Gradebook
from minimax_lessons.classroom.roster import Roster
from minimax_lessons.classroom.tables import amount
from minimax_lessons.drawing.picture import image_html
from minimax_lessons.formats.files import make_folder, write_file


@dataclass
class LessonSummary:
    outcomes: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    points: dict[str, float] = field(default_factory=dict)
    max_points: float = 0
    # (exercise, the mistake's name) -> the students who made it
    groups: dict[tuple[str, str], list[str]] = field(default_factory=lambda: defaultdict(list))
    # exercise -> student -> the score that its check gave
    rankings: dict[str, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))


def write_pages(book: Gradebook) -> dict[str, Path]:
    """Write class.html and the feedback pages. Returns each student's page."""
    templates = jinja2.Environment(loader=jinja2.PackageLoader(__package__), autoescape=True)
    templates.globals.update(image=image_html, outcome_chart=outcome_chart, score_chart=score_chart)
    templates.globals.update(version=__version__)
    templates.filters.update(marked_up=marked_up, amount=amount)
    everyone = book.students.values()
    students = [student for student in everyone if student.files or student.overrides]
    pages = _page_names(student.name for student in students)
    folder = make_folder(book.folder / "feedback")
    _remove_old_pages(folder)
    for student in students:
        page = templates.get_template("student.html").render(
            student=student, lessons=book.marks(student), result=book.result
        )
        write_file(folder / pages[student.name], page.encode(errors="replace"))
    page = templates.get_template("class.html").render(
        summary=book.summary,
        lessons=_summaries(book),
        pages=pages,
        late=[student.name for student in students if student.late],
        missing=[student.name for student in everyone if not student.files],
        unmatched=[student for student in students if student.unmatched],
        problems=[(student.name, file) for student in students for file in student.not_counted],
        identical=book.identical_files(),
        equal=equal_answers(book),
    )
    write_file(book.folder / "class.html", page.encode(errors="replace"))
    return {name: folder / page for name, page in pages.items()}


def remarks(book: Gradebook, roster: Roster | None) -> Iterator[str]:
    """What the instructor should know at once, a line at a time."""
    students = book.students.values()
    files = [file for student in students for file in student.files]
    for file in files:
        if file.problem:
            yield f"Not counted ({file.problem}): {file.file!r}. {file.reason}"
        elif not book.is_final(file.key):
            yield f"Not final: {file.file!r} ran out of time or could not be run. Grade again."
    if any(f.problem == "duplicate" for s in students if not s.id for f in s.files):
        yield "If a duplicate is really another student's file, run again with --layout."
    for student in students:
        if student.unmatched:
            yield f"Graded, but not in gradebook.csv: {student.name!r}. {student.unmatched}"
    if late := [student.name for student in students if student.late]:
        yield f"Late: {'; '.join(late)}."
    if missing := [student.name for student in students if not student.files]:
        yield f"Handed in nothing: {'; '.join(missing)}."
    most = max(book.total(student).max_points for student in students) if roster else 0
    if roster and roster.possible not in (None, most):
        yield f"The marks are out of {amount(most)}, but the roster expects {roster.possible:g}."
    yield f"Graded {sum(not file.problem for file in files)} of {len(files)} files."
    if not roster and (book.folder / "gradebook.csv").exists():
        yield "Warning: gradebook.csv is from an earlier run. To renew it, give --roster."
    title = book.assignment.name if book.assignment else ""
    for other, count in Counter(file.handout_of or title for file in files).items():
        if other != title:
            yield (
                f"Warning: {count} of the files are handouts of {other!r}, and its points and "
                "private exercises were not used. To use them, give its folder as --assignment."
            )


def _remove_old_pages(folder: Path) -> None:
    """Remove the pages of an earlier run, whose students may now have other names."""
    for page in folder.glob("*.html"):
        if b"<title>Feedback for " in page.read_bytes():
            page.unlink()


def _page_names(students: Iterable[str]) -> dict[str, str]:
    """A file name for each student that is safe on any system, and is theirs alone."""
    names: dict[str, str] = {}
    taken = {"con", "prn", "aux", "nul"}  # reserved on Windows
    for student in students:
        stem = name = re.sub(r"[^\w]+", "-", student).strip("-")[:60] or "student"
        while name.casefold() in taken:
            name = f"{stem}-{len(taken)}" if name == stem else f"{name}x"
        taken.add(name.casefold())
        names[student] = f"{name}.html"
    return names


def _summaries(book: Gradebook) -> dict[str, LessonSummary]:
    lessons: dict[str, LessonSummary] = defaultdict(LessonSummary)
    for student in book.students.values():
        for each in book.marks(student):
            summary = lessons[each.lesson.name]
            summary.points[student.name] = each.total.points
            summary.max_points = max(summary.max_points, each.total.max_points)
            for mark in (score.mark for score in each.scores):
                summary.outcomes[mark.exercise][mark.status] += 1
                if mark.score is not None:
                    summary.rankings[mark.exercise][student.name] = mark.score
                if mark.was_attempted and not mark.points:
                    name = mark.mistake_name or "wrong, in a way that has no name"
                    summary.groups[mark.exercise, name].append(student.name)
    for summary in lessons.values():
        summary.groups = dict(sorted(summary.groups.items(), key=lambda group: -len(group[1])))
    return dict(sorted(lessons.items()))
