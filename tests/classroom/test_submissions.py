"""Who handed in what. Nothing here starts a kernel."""

import io
import zipfile
from pathlib import Path

import pytest

from minimax_lessons import GameError
from minimax_lessons.classroom import files
from minimax_lessons.classroom.course import copy_lessons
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
