"""Who handed in what. Nothing here starts a kernel."""

import io
import zipfile
from pathlib import Path

import pytest

from minimax_lessons import GameError
from minimax_lessons.classroom import files
from minimax_lessons.classroom.lesson_files import copy_lessons
from minimax_lessons.classroom.submissions import find_submissions


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


def found_in_zip(tmp_path, members):
    (tmp_path / "class.zip").write_bytes(zipped(members))
    return find_submissions(tmp_path / "class.zip").submissions


@pytest.mark.parametrize(
    "names, students",
    [
        (["one_11_901_lesson.ipynb", "two_LATE_12_902_03_the_algorithm-1.ipynb"], ["one", "two"]),
        (["E\u0301le\u0300ve/a.ipynb"], ["Élève"]),
        (["Élève Un_5_assignsubmission_file_/a.ipynb"], ["Élève Un"]),
        (
            ["S One_5_assignsubmission_file_a.ipynb", "S One_6_assignsubmission_file_a.ipynb"],
            ["S One (5)", "S One (6)"],
        ),
        (["week 3/a/x.ipynb", "week 3/b/deep/x.ipynb", "__MACOSX/week 3/._x"], ["a", "b"]),
        (["a/x.ipynb", "a/.ipynb_checkpoints/x.ipynb"], ["a"]),
        (["a\\x.ipynb", "b.ipynb"], ["a", "b"]),
    ],
)
def test_students_are_named_as_the_export_names_them(tmp_path, names, students):
    assert [s.student for s in found_in_zip(tmp_path, dict.fromkeys(names, "{}"))] == students


def test_a_zip_that_a_student_handed_in_is_opened(tmp_path):
    [found] = found_in_zip(tmp_path, {"one_1_2_work.zip": zipped({"work/x.ipynb": "inside"})})
    assert (found.student, found.read()) == ("one", b"inside")


@pytest.mark.parametrize("name", ["../x.ipynb", "/x.ipynb", "a/../../x", "C:\\x", "a\\..\\..\\x"])
def test_a_zip_with_a_path_outside_is_refused(tmp_path, name):
    with pytest.raises(GameError, match="outside its folder"):
        found_in_zip(tmp_path, {"fine.ipynb": "{}", name: "{}"})


def test_size_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_ZIP", 100)
    monkeypatch.setattr(files, "MAX_FILE", 10)
    with pytest.raises(GameError, match="unpacks to more"):
        found_in_zip(tmp_path, {"a.ipynb": "x" * 101})
    with pytest.raises(GameError, match="larger than the limit"):
        found_in_zip(tmp_path, {"a.ipynb": "x" * 11})[0].read()


@pytest.fixture(params=["folder", "zip"])
def handed_in(request, tmp_path):
    """Write files, given as names or as names with contents, to `given` or `given.zip`."""

    def write(members):
        if not isinstance(members, dict):
            members = dict.fromkeys(members.split("|"), "{}")
        if request.param == "zip":
            (tmp_path / "given.zip").write_bytes(zipped(members))
            return tmp_path / "given.zip"
        for name, data in members.items():
            path = tmp_path / "given" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return tmp_path / "given"

    return write


def students(source, layout=None):
    return "|".join(dict.fromkeys(s.student for s in find_submissions(source, layout).submissions))


L3, L4 = "03_the_algorithm.ipynb", "04_tic_tac_toe_lab.ipynb"
ATTEMPT = "_attempt_2025-01-31-02-51-3"
READINGS = [
    ("class/ann.ipynb|class/bob.ipynb", "ann|bob"),
    ("a/b/c/ann.ipynb|a/b/c/bob.ipynb|a/notes.pdf", "ann|bob"),
    ("class/03_ann.ipynb|class/03_bob.ipynb", "03_ann|03_bob"),
    ("01_ann.ipynb|02_bob.ipynb", "01_ann|02_bob"),
    ("dl/Assignment 1/ann/x.ipynb|dl/Assignment 1/bob/y/x.ipynb", "ann|bob"),
    ("dl/Assignment 1/ann/x.ipynb|dl/Assignment 1/bob/x.pdf", "ann|bob"),
    ("E/E.xlsx|E/Abgaben/A_a_7/x.ipynb|E/Abgaben/B_b_8/x.ipynb", "A_a_7|B_b_8"),
    ("ann/x.ipynb|bob.ipynb|cy.pdf|README.md|index.html", "ann|bob|cy"),
    (f"ann/x.ipynb|bob/x.ipynb|solutions/{L3}", "ann|bob"),
    (f"ann.ipynb|bob.ipynb|{L3}", "03_the_algorithm|ann|bob"),
    (L3, "03_the_algorithm"),
    # One student
    ("ann/03_x.ipynb|ann/04_y.ipynb", "ann"),
    ("ann/x.ipynb|ann/report.pdf", "ann"),
    (f"ann/{L3}|ann/my notes.ipynb", "ann"),
    ("ann/minimax.ipynb|ann/Alpha-Beta final.ipynb|ann/lab4.ipynb", "ann"),
    ("hw1.ipynb|hw2.ipynb", "given"),
    ("ann/hw1/x.ipynb|ann/hw2/x.ipynb", "ann"),
    (f"ann/my-lessons/{L3}|ann/my-lessons/{L4}", "ann"),
    (f"{L3}|{L4}|Untitled1.ipynb", "given"),
    (f"{L3}|solutions/{L3}", "given"),
    (f"notebooks/{L3}|notebooks/{L4}|minimax_lessons/__init__.py|docs/a.md", "given"),
    # Exports
    ("team1_11_901_a.ipynb|team1_11_902_b.ipynb|team2_LATE_12_903_a.ipynb", "team1|team2"),
    ("anon_a1B2c_901_a.ipynb|LATE_anon_12345_902_a.ipynb", "anon_12345|anon_a1B2c"),
    ("ann_11_901_a.ipynb|ann_11_text.html|bob_LATE_12_text.html", "ann|bob"),
    ("ann_11_901_a.ipynb|ann_12_902_a.ipynb|bob.ipynb|cy/a.ipynb", "ann (11)|ann (12)|bob|cy"),
    ("x/a_1_5_.ipynb|x/b_2_6_.ipynb|y/c_3_7_.ipynb|y/d_4_8_.ipynb", "a|b|c|d"),
    ("hw1_2025_10_ann.ipynb|hw1_2025_10_bob.ipynb", "hw1_2025_10_ann|hw1_2025_10_bob"),
    ("ann/hw_3_1_a.ipynb|ann/hw_4_1_a.ipynb|bob/a.ipynb", "ann|bob"),
    (
        "Participant_5_assignsubmission_file/a.ipynb|Participant_6_assignsubmission_file/a.ipynb",
        "Participant (5)|Participant (6)",
    ),
    (
        "Default group_assignsubmission_file/a.ipynb|Team 1_7_assignsubmission_file_a.ipynb",
        "Default group|Team 1",
    ),
    (
        f"HW_1_a_li{ATTEMPT}1_x.ipynb|HW_1_a_li{ATTEMPT}2_x.ipynb|HW_1_b_li{ATTEMPT}3.txt",
        "a_li|b_li",
    ),
    (
        "7-50 - Ann Li-Wu - Oct 10, 2025 1022 AM/a.ipynb|index.html"
        "|7-50 - Ann Li-Wu - Oct 11, 2025 900 AM/a.ipynb|8-50 - Bob - 1 May 2025 900 - a.ipynb",
        "Ann Li-Wu|Bob",
    ),
]


@pytest.mark.parametrize("names, expected", READINGS)
def test_layouts_that_need_no_option(handed_in, names, expected):
    assert students(handed_in(names)) == expected


@pytest.mark.parametrize(
    "names, readings",
    [
        ("03_x.ipynb|04_y.ipynb", {"one": "given", "files": "03_x|04_y"}),
        (f"{L3}|{L4}|ann/a.ipynb", {"one": "given", "folders": f"{L3[:-6]}|{L4[:-6]}|ann"}),
        ("ann/a.ipynb|ann/b.ipynb|bob/c.pdf", {"folders": "ann|bob", "files": "a|b"}),
    ],
)
def test_an_unclear_layout_names_the_options_that_decide(handed_in, names, readings):
    source = handed_in(names)
    with pytest.raises(GameError, match="not clear") as error:
        find_submissions(source)
    for layout, expected in readings.items():
        assert f"--layout {layout}:" in str(error.value)
        assert students(source, layout) == expected


@pytest.mark.parametrize(
    "layout, names, expected",
    [
        ("files", "am/ann.ipynb|pm/bob.ipynb", "ann|bob"),
        ("files", "hw_1_2_ann.ipynb|hw_1_2_bob.ipynb", "hw_1_2_ann|hw_1_2_bob"),
        ("inner-folders", "am/ann/a.ipynb|pm/bob/a.ipynb|pm/cy/solutions/a.ipynb", "ann|bob|cy"),
        ("folders", "dl/hw1/a.ipynb|dl/hw2/a.ipynb|dl/README.md", "hw1|hw2"),
        ("export", "am/ann_1_5_a.ipynb|pm/bob_2_6_a.ipynb", "ann|bob"),
        ("one", "ann/a.ipynb|ann/b.ipynb", "ann"),
    ],
)
def test_an_option_overrules_the_usual_reading(handed_in, layout, names, expected):
    assert students(handed_in(names), layout) == expected


def test_an_inner_export_keeps_ids_and_late_marks(handed_in):
    export = {"ann_LATE_007_901_a.ipynb": "{}", "bob_12_902_a.zip": zipped({"a.ipynb": "inside"})}
    found = find_submissions(handed_in({"dl/export.zip": zipped(export), "README.md": ""}))
    assert [(s.student, s.id, s.late, s.export_name, s.read()) for s in found.submissions] == [
        ("ann", "007", True, "ann_007_901", b"{}"),
        ("bob", "12", False, "bob_12_902", b"inside"),
    ]
    assert found.summary == (
        "2 students, from Canvas file names in dl/export.zip/. Passed over: README.md"
    )


@pytest.mark.parametrize("separator", "/_")
def test_moodle_feedback_goes_to_the_students_folder(handed_in, separator):
    folder = "Ann Li_5001_assignsubmission_file"
    [found] = find_submissions(handed_in(f"{folder}{separator}a.ipynb")).submissions
    assert (found.student, found.id, found.export_name) == ("Ann Li", "5001", folder)


def test_clones_give_their_notebooks_or_one_reason(handed_in):
    template = ["README.md", "minimax_lessons/__init__.py", "tests/a.ipynb", "docs/a.png"]
    members = {f"hw/{who}/{name}": "" for who in ("ann", "bob") for name in template}
    members |= {f"hw/ann/notebooks/{L3}": "", f"hw/ann/notebooks/solutions/{L3}": ""}
    members |= {"hw/ann/saved.txt": '{"cells": []}'.encode("utf-16")}
    *anns, bobs = find_submissions(handed_in(members)).submissions
    assert [s.file.removeprefix("hw/ann/") for s in anns] == [
        f"notebooks/{L3}",
        f"notebooks/solutions/{L3}",
        "saved.txt",
    ]
    assert bobs.student == "bob"
    with pytest.raises(GameError, match="None of the 3 files is a notebook"):
        bobs.read()


def test_a_students_own_copy_of_the_course(tmp_path):
    copy_lessons(tmp_path / "my-lessons", solutions=True)
    found = find_submissions(tmp_path / "my-lessons")
    assert found.summary.startswith("1 student (my-lessons)")
    assert len(found.submissions) == len(list(tmp_path.rglob("*.ipynb")))


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_names_in_a_zip_that_declares_no_encoding(tmp_path, encoding):
    name = "José".encode(encoding)
    content = zipped({"X" * len(name) + ".ipynb": "{}"}).replace(b"X" * len(name), name)
    (tmp_path / "class.zip").write_bytes(content)
    [found] = find_submissions(tmp_path / "class.zip").submissions
    assert (found.student, found.read()) == ("José", b"{}")


def test_a_closed_folder_an_empty_one_and_a_broken_zip_are_listed(tmp_path, monkeypatch):
    for name in "ann", "bob", "cy":
        (tmp_path / name).mkdir()
    (tmp_path / "ann" / "a.ipynb").write_text("{}")
    (tmp_path / "di.zip").write_text("cut off")

    def iterdir(folder, real=Path.iterdir):
        if folder.name == "bob":
            raise PermissionError(13, "Permission denied")
        return real(folder)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    assert students(tmp_path) == "ann|bob|cy|di"
    ann, *others = find_submissions(tmp_path).submissions
    assert ann.read() == b"{}"
    for other, reason in zip(others, ["Permission denied", "empty", "not a zip"], strict=True):
        with pytest.raises(GameError, match=reason):
            other.read()


@pytest.mark.parametrize(
    "names, layout, expected",
    [
        ("hw1/ann/x hw1/bob/x hw2/ann/x", "inner-folders", ["ann", "bob"]),
        ("class/01_ann class/02_bob", "files", ["01_ann", "02_bob"]),
    ],
)
def test_a_class_in_numbered_folders_or_files_is_not_one_student(tmp_path, names, layout, expected):
    with pytest.raises(GameError, match=f"--layout {layout}"):
        found_in_zip(tmp_path, {f"{name}.ipynb": "{}" for name in names.split()})
    found = find_submissions(tmp_path / "class.zip", layout).submissions
    assert sorted({submission.student for submission in found}) == expected
