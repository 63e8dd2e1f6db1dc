"""What grading leaves for people: grades.csv, a page for each student, and one for the class."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import jinja2

from minimax_lessons.checking.verdict import marked_up
from minimax_lessons.classroom.charts import outcome_chart, score_chart
from minimax_lessons.classroom.gradebook import Gradebook
from minimax_lessons.drawing.picture import image_html
from minimax_lessons.formats.files import make_folder, write_file

COLUMNS = "student", "lesson", "exercise", "status", "points", "max_points", "mistake", "id", "late"


@dataclass
class LessonSummary:
    outcomes: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    scores: dict[str, int] = field(default_factory=dict)
    # (exercise, the mistake's name) -> the students who made it
    groups: dict[tuple[str, str], list[str]] = field(default_factory=lambda: defaultdict(list))


def write_reports(book: Gradebook) -> None:
    templates = jinja2.Environment(loader=jinja2.PackageLoader(__package__), autoescape=True)
    templates.globals.update(image=image_html, outcome_chart=outcome_chart, score_chart=score_chart)
    templates.filters["marked_up"] = marked_up
    pages, students = _page_names(book.students), book.students.values()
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
        problems=[(s.name, file) for s in students for file in s.files if file.problem],
        identical=book.identical_files(),
    )
    write_file(book.folder / "class.html", page.encode(errors="replace"))
    table = io.StringIO()
    csv.writer(table).writerows([COLUMNS, *(map(_as_text, row) for row in _rows(book))])
    # The byte order mark tells Excel that the file is UTF-8.
    write_file(book.folder / "grades.csv", table.getvalue().encode("utf-8-sig", "replace"))


def _remove_old_pages(folder: Path) -> None:
    """Remove the pages of an earlier run, whose students may now have other names."""
    for page in folder.glob("*.html"):
        if b"<title>Feedback for " in page.read_bytes():
            page.unlink()


def _rows(book: Gradebook) -> Iterator[tuple[object, ...]]:
    for student in book.students.values():
        name, who = student.name, (student.id, "yes" if student.late else "")
        for lesson, marks, _ in book.marks(student):
            for mark in marks:
                what = mark.exercise, mark.status, mark.points, 1, mark.mistake
                yield name, lesson.name, *what, *who
        for file in student.files:
            if file.problem:
                lessons = " ".join(lesson.name for lesson in file.lessons)
                yield name, lessons, "", file.problem, 0, 0, "", *who


def _as_text(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[-=+@]|[\t\r]", cell) else cell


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
        for lesson, marks, _ in book.marks(student):
            summary = lessons[lesson.name]
            summary.scores[student.name] = sum(mark.points for mark in marks)
            for mark in marks:
                summary.outcomes[mark.exercise][mark.status] += 1
                if mark.status not in ("passed", "not attempted"):
                    name = mark.mistake_name or "wrong, in a way that has no name"
                    summary.groups[mark.exercise, name].append(student.name)
    for summary in lessons.values():
        summary.groups = dict(sorted(summary.groups.items(), key=lambda group: -len(group[1])))
    return dict(sorted(lessons.items()))
