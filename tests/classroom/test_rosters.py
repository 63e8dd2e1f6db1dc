"""Rosters and overrides, as course systems export them and spreadsheets save them."""

import pytest

from minimax_lessons import GameError
from minimax_lessons.classroom.gradebook import Gradebook, Student
from minimax_lessons.classroom.overrides import read_overrides
from minimax_lessons.classroom.roster import enrol, read_roster

CANVAS = """\
Student,ID,SIS Login ID,Homework 2 (8)
    Points Possible,,,10.00
"Núñez, Test",0101,tn1,
"Sample, One",102,so1,4.00
"Sample, One",103,so2,
"""
GERMAN = """\
ID,Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)
Teilnehmer/in5001,Test Eins,Abgegeben,,"10,00",-,-
"""
TEAMS = """\
Identifier,Full name,Group,Grade,Maximum Grade
Participant 1,Test One,Red,,10
Participant 2,Test Two,Blue,,10
Participant 3,Test Three,Red,,10
"""


def roster(tmp_path, text, encoding="utf-8", title="Homework 2", column=None):
    (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
    return read_roster(tmp_path / "roster.csv", title, column)


def written(tmp_path, found, marks):
    found.write(tmp_path / "gradebook.csv", marks, 10)
    return (tmp_path / "gradebook.csv").read_text("utf-8-sig")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("above", ["", "Marks for the spring\r\n\r\n"])
def test_a_saved_roster_reads_like_a_clean_one(tmp_path, encoding, delimiter, above):
    text = CANVAS.replace(", ", "@").replace(",", delimiter).replace("@", ", ")
    found = roster(tmp_path, above + text.replace("\n", "\r\n") + delimiter * 3, encoding)
    assert [(e.id, e.name) for e in found.entries][0] == ("0101", "Núñez, Test")
    assert (len(found.entries), found.heading, found.possible) == (3, "Homework 2 (8)", 10)


def test_only_the_marks_change(tmp_path):
    found = roster(tmp_path, CANVAS)
    assert written(tmp_path, found, {3: 7.5}) == CANVAS.replace("tn1,", "tn1,7.5")


def test_a_translated_worksheet_gets_its_decimal_comma(tmp_path):
    found = roster(tmp_path, GERMAN)
    assert (found.system, found.entries[0].id, found.possible) == ("Moodle", "5001", 10)
    assert written(tmp_path, found, {2: 7.5}) == GERMAN.replace("n,,", 'n,"7,5",')


def test_a_column_with_marks_is_not_filled_unless_it_is_named(tmp_path):
    assert roster(tmp_path, CANVAS, title=None).heading == "Minimax Lessons"
    assert roster(tmp_path, CANVAS, title=None, column="homework 2").heading == "Homework 2 (8)"
    assert roster(tmp_path, CANVAS.replace("4.00", ""), title=None).heading == "Homework 2 (8)"


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("Name,Mark\nTest,3\n", None, "no row of headings"),
        ("Student,ID\n", None, "lists no students"),
        (CANVAS.replace("103", "102"), None, "Rows 4 and 5"),
        (CANVAS.replace("103", "1.03E+11"), None, "A spreadsheet changed the id in row 5"),
        (CANVAS.replace("SIS Login ID", "Homework 2 (9)"), None, "--column"),
        (CANVAS.replace('"', ""), None, "Row 4 .* more cells"),
        (TEAMS + "Total,,,,\n", None, "Row 5 .* no participant"),
        (CANVAS, "Homework 3", "--column"),
        ("PK\x03\x04\0\0\0\x08\0", None, "must be a CSV file"),
    ],
)
def test_a_roster_that_cannot_be_used_is_refused_with_the_reason(tmp_path, text, column, words):
    with pytest.raises(GameError, match=words):
        roster(tmp_path, text, column=column)


@pytest.mark.parametrize(
    ("text", "students", "ids"),
    [
        (CANVAS, [("x", "101"), ("y", "999")], [["0101"], []]),
        (CANVAS, [("test_núñez", ""), ("so2", ""), ("One Sample", "")], [["0101"], ["103"], []]),
        (CANVAS, [("tn1", ""), ("0101", "")], [[], []]),
        (TEAMS, [("Red", "2")], [["1", "3"]]),
    ],
)
def test_a_submission_is_matched_only_where_there_is_no_doubt(tmp_path, text, students, ids):
    book = Gradebook(tmp_path, "")
    book.students = {name: Student(name, id) for name, id in students}
    enrol(book, roster(tmp_path, text))
    found = [book.students[name] for name, _ in students]
    assert [[entry.id for entry in student.entries] for student in found] == ids
    assert [bool(student.unmatched) for student in found] == [not each for each in ids]


def test_overrides_read_as_a_spreadsheet_saves_them(tmp_path):
    text = "Student;Exercise;Points;Comment\r\n007; minimax ;7,5;Très bien, merci\r\n;;;\r\n"
    (tmp_path / "overrides.csv").write_bytes(text.encode("cp1252"))
    [row] = read_overrides(tmp_path / "overrides.csv")
    assert row[1:] == ("007", "minimax", (7.5, "Très bien, merci"))


@pytest.mark.parametrize("points", ["ten", "-1", "nan", "1e3", '"1,000"', ""])
def test_an_override_needs_a_number_or_a_comment(tmp_path, points):
    text = f"student,exercise,points,comment\n007,minimax,{points},\n"
    (tmp_path / "overrides.csv").write_text(text, encoding="utf-8")
    with pytest.raises(GameError, match=r"Row 2 of overrides.csv \(007, minimax\)"):
        read_overrides(tmp_path / "overrides.csv")
