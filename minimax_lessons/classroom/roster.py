"""The gradebook file of Canvas or Moodle: who is in the class, and where their marks go."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from minimax_lessons.classroom.gradebook import Entry, Gradebook, Student
from minimax_lessons.classroom.tables import Row, Table, amount, plain, read_table, write_table
from minimax_lessons.game import GameError

PARTICIPANT = re.compile(r"[^\d,;\t]+?(\d+)")  # Moodle's "Participant 5001", in any language
CANVAS_ASSIGNMENT = re.compile(r"(.*?)\s*\(\d+\)")  # "Homework 2 (4711)"
IDENTIFYING = {"sis user id", "sis login id", "id number", "email address", "email", "username"}
EXPECTED = "Use Canvas's gradebook export, with its ID column, or Moodle's grading worksheet."
UNTITLED = "Minimax Lessons"


@dataclass
class Roster:
    system: str
    table: Table
    entries: list[Entry]
    column: int  # for the marks. One past the last, if it is to be added
    heading: str

    @property
    def summary(self) -> str:
        new = "a new column" if self.column == len(self.table.headings) else "the column"
        mend = ". --column chooses another" if new == "a new column" else ""
        count = f"{len(self.entries)} on the {self.system} roster"
        return f"{count}. Marks go in {new} {self.heading!r}{mend}"

    @property
    def possible(self) -> float | None:
        """The points that the course system expects the marks to be out of."""
        rows, column = list(self.table.rows.values()), self.column
        if self.system == "Moodle":  # in another language, the maximum is known by its place
            column = self.table.column("Maximum Grade") or column + 1
            rows = [self.table.rows[self.entries[0].row]]
        else:
            rows = [row for row in rows if _is_points_possible(row)]
        cell = "".join(rows[0][column : column + 1]).strip().replace(",", ".") if rows else ""
        return float(cell) if re.fullmatch(r"\d+(\.\d\d?)?", cell) else None

    def write(self, path: Path, marks: dict[int, float], possible: float) -> None:
        """The roster as it was, with `marks` in the rows of those numbers."""
        is_new = self.column == len(self.table.headings)
        cells = (cell.strip() for row in self.table.rows.values() for cell in row)
        point = "," if any(re.fullmatch(r"\d+,\d\d?", cell) for cell in cells) else "."
        rows = [self.table.headings + [self.heading] * is_new]
        for number, row in self.table.rows.items():
            rows.append(row + [""] * is_new)
            mark = possible if is_new and _is_points_possible(row) else marks.get(number)
            if mark is not None:
                rows[-1][self.column] = amount(mark).replace(".", point)
        write_table(path, rows, ";" if self.table.delimiter == ";" else ",")


def read_roster(path: Path, title: str | None, column: str | None) -> Roster:
    """`title` is the assignment's, and `column` a heading that the instructor has chosen."""
    table = read_table(path, _is_heading, EXPECTED)
    is_canvas = not _is_moodle(table.headings, next(iter(table.rows.values()), []))
    entries = _entries(table, path.name, is_canvas)
    if not entries:
        raise GameError(f"{path.name} lists no students. {EXPECTED}")
    if is_canvas or column:
        found = _titled_columns(table, entries, column or title)
    else:
        found = _grade_columns(table.headings)
    if len(found) > 1 or not found and (column or not is_canvas):
        headings = ", ".join(repr(table.headings[i]) for i in found or range(len(table.headings)))
        cause = f"There is no column {column!r}. " if column and not found else ""
        raise GameError(f"{cause}Choose the column for the marks with --column: {headings}.")
    at = found[0] if found else len(table.headings)
    heading = table.headings[at] if found else title or UNTITLED
    return Roster("Canvas" if is_canvas else "Moodle", table, entries, at, heading)


def _is_heading(row: Row, below: Row) -> bool:
    return len(row) > 1 and ("id" in map(plain, row) or _is_moodle(row, below))


def _is_moodle(row: Row, below: Row) -> bool:
    """Moodle translates its headings, but a worksheet's rows always begin with a participant."""
    if "identifier" in map(plain, row):
        return True
    return bool(below and PARTICIPANT.fullmatch(below[0].strip()) and _grade_columns(row))


def _is_points_possible(row: Row) -> bool:
    return "points possible" in map(plain, row)


def _entries(table: Table, file: str, is_canvas: bool) -> list[Entry]:
    id_at = table.column("ID" if is_canvas else "Identifier") or 0
    name_at = table.column("Student" if is_canvas else "Full name")
    name_at = int(id_at == 0) if name_at is None else name_at
    team_at, status_at = table.column("Group"), table.column("Status")
    others = [at for at, heading in enumerate(table.headings) if plain(heading) in IDENTIFYING]
    entries: dict[str, Entry] = {}
    for number, row in table.rows.items():
        id = row[id_at].strip().lstrip("'")
        if not id or row == table.headings:  # Canvas's "Points Possible" has no id
            continue
        if not is_canvas:
            if not (found := PARTICIPANT.fullmatch(id)):
                raise GameError(f"Row {number} of {file} has {id!r}, which is no participant.")
            id = found[1]
        if re.fullmatch(r"\d[.,]\d+E\+\d+", id, re.I):
            raise GameError(f"A spreadsheet changed the id in row {number} of {file} to {id}.")
        if id in entries:
            raise GameError(f"Rows {entries[id].row} and {number} of {file} have the id {id}.")
        entries[id] = Entry(
            number,
            id,
            row[name_at].strip() or id,
            [row[at].strip() for at in others if row[at].strip()],
            team="" if team_at is None or is_canvas else row[team_at],
            late=status_at is not None and bool(re.search(r"\blate\b", row[status_at])),
        )
    return list(entries.values())


def _titled_columns(table: Table, entries: list[Entry], title: str | None) -> list[int]:
    """The columns with this title or, with no title, the only assignment if it has no marks."""
    headings = list(map(plain, table.headings))
    titles = {at: m[1] for at, h in enumerate(headings) if (m := CANVAS_ASSIGNMENT.fullmatch(h))}
    if title:
        return [at for at, h in enumerate(headings) if plain(title) in (h, titles.get(at))]
    is_marked = any(table.rows[entry.row][at].strip() for entry in entries for at in titles)
    return list(titles) if len(titles) == 1 and not is_marked else []


def _grade_columns(headings: Row) -> list[int]:
    """In any language, the heading that Moodle's "Last modified (grade)" has in its brackets."""
    headings = list(map(plain, headings))
    in_brackets = {"grade", *re.findall(r"\((.+)\)$", "\n".join(headings), re.M)}
    return [at for at, heading in enumerate(headings) if heading in in_brackets]


def enrol(book: Gradebook, roster: Roster) -> None:
    """Give each student their rows of the roster, and add those who handed in nothing."""
    by_team, by_id, by_name = defaultdict(list), defaultdict(list), defaultdict(list)
    for entry in roster.entries:
        by_team[plain(entry.team)].append(entry)
        by_id[plain(entry.id).lstrip("0")].append(entry)  # a spreadsheet drops leading zeros
        for key in {_words(name) for name in [entry.name, entry.id, *entry.other_names]}:
            by_name[key].append(entry)

    claims = defaultdict(list)
    for student in book.students.values():
        if team := by_team.get(plain(student.name)):
            found = team
        elif student.id:
            found = by_id[plain(student.id).lstrip("0")]
            found = found if len(found) < 2 else [e for e in found if e.id == student.id]
            if not student.id.isdecimal():  # Blackboard gives a login
                found = found or by_name[_words(student.id)]
        else:
            found = by_name[_words(student.name)]
        if not found:
            student.unmatched = "It matches no one on the roster."
        elif len(found) > 1 and not team:
            student.unmatched = f"It matches {len(found)} people on the roster."
        for entry in [] if student.unmatched else found:
            claims[entry.row].append(student)

    for entry in roster.entries:
        students = claims[entry.row]
        if len(students) == 1:
            students[0].entries.append(entry)
            students[0].late |= entry.late
        elif students:
            for student in students:
                student.unmatched = f"{len(students)} submissions match {entry.name}."
        else:
            name = f"{entry.name} ({entry.id})" if entry.name in book.students else entry.name
            book.students[name] = Student(name, entry.id, entries=[entry])


def _words(name: str) -> tuple[str, ...]:
    """The same for "Adams, Alice" as for "alice_adams". An id keeps its order."""
    words = re.findall(r"[^\W_]+", plain(name))
    return tuple(words if any(map(str.isdecimal, words)) else sorted(words))
