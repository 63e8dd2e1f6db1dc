"""The results as files for other programs: grades.csv, totals.csv and what is uploaded."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from minimax_lessons import __version__
from minimax_lessons.classroom.gradebook import Gradebook, Student, Total
from minimax_lessons.classroom.roster import Roster
from minimax_lessons.classroom.tables import amount, as_text, write_table
from minimax_lessons.formats.files import write_file

GRADES = "student lesson exercise status points max_points mistake id late"
GRADES += " automatic_points comment version"
TOTALS = "student id points max_points late status version"


def write_exports(book: Gradebook, roster: Roster | None, pages: dict[str, Path]) -> None:
    """`pages` has the feedback page of each student who has one."""
    totals = {name: book.total(student) for name, student in book.students.items()}
    most = max(total.max_points for total in totals.values())
    _write(book.folder / "grades.csv", GRADES, _grade_rows(book))
    _write(book.folder / "totals.csv", TOTALS, _total_rows(book, totals, most))
    if roster:
        marks = {
            entry.row: totals[name].points
            for name, student in book.students.items()
            if student.files or student.overrides
            for entry in student.entries
        }
        roster.write(book.folder / "gradebook.csv", marks, most)
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, page in pages.items():
            if (student := book.students[name]).files:
                archive.write(page, _upload_name(student) or page.name)
    write_file(book.folder / "feedback.zip", content.getvalue())


def _write(path: Path, headings: str, rows: Iterable[tuple[object, ...]]) -> None:
    write_table(path, [headings.split(), *([*map(as_text, row), __version__] for row in rows)])


def _grade_rows(book: Gradebook) -> Iterator[tuple[object, ...]]:
    for student in book.students.values():
        name, who = student.name, (student.id, "yes" if student.late else "")
        for lesson, scores, _ in book.marks(student):
            for score in scores:
                mark, points = score.mark, (amount(score.points), amount(score.max_points))
                what = mark.exercise, mark.status, *points, mark.mistake
                yield (
                    name,
                    lesson.name,
                    *what,
                    *who,
                    amount(score.automatic),
                    score.override.comment,
                )
        for file in student.not_counted:
            lessons = " ".join(lesson.name for lesson in file.lessons)
            yield name, lessons, "", file.problem, 0, 0, "", *who, 0, ""


def _total_rows(
    book: Gradebook, totals: dict[str, Total], most: float
) -> Iterator[tuple[object, ...]]:
    for name, student in book.students.items():
        points, max_points = totals[name]
        people = [
            (entry.name if student.entries[1:] else name, entry.id) for entry in student.entries
        ]
        for who in people or [(name, student.id)]:
            late = "yes" if student.late else ""
            yield *who, amount(points), amount(max_points or most), late, _status(book, student)


def _status(book: Gradebook, student: Student) -> str:
    if student.unmatched:
        return "unmatched"
    if not student.counted:
        return "not counted" if student.files else "missing"
    return "graded" if all(book.is_final(file.key) for file in student.counted) else "not final"


def _upload_name(student: Student) -> str:
    """Where Canvas's or Moodle's bulk upload looks for this student's feedback."""
    start = (student.counted or student.files)[-1].export_name
    return start and f"{start}{'/' if '_assignsubmission_' in start else '_'}feedback.html"
