"""Deciding whose each handed-in file is, and saying how that was decided."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TypeVar

from minimax_lessons.classroom.export_names import Owner, exported
from minimax_lessons.classroom.files import File, Parts, Reader, files_in, refused
from minimax_lessons.classroom.lesson_files import lessons_folder
from minimax_lessons.game import GameError

LAYOUTS = {
    "files": "each notebook is one student's, and its name is the student's",
    "folders": "each of the outermost folders is one student's",
    "inner-folders": "each folder that directly holds a notebook is one student's",
    "export": "a course system has named the files, at any depth",
    "one": "all of it is one student's",
}
STRAY = re.compile(r"(readme|license)(\..*)?|index\.html?|\..*|.*\.(md|csv|xlsx?|ods)", re.I)
NOT_A_PERSON = re.compile(
    r"(?:(?:my|lessons?|notebooks?|solutions|untitled|scratch|draft|final|copy|work|homework|hw"
    r"|assignment|exercises?|lab|part|minimax|negamax|alpha.?beta|tic.?tac.?toe|mcts"
    r"|answers?|attempt|try|version|v|old|new|first|second)[-_ \d]*)+",
    re.I,
)
LESSON_NUMBER = re.compile(r"(0\d|1[0-5])[-_ ]")
COPY = re.compile(r"( ?\(\d+\)|-Copy\d+)$")

Key = TypeVar("Key")
Value = TypeVar("Value")


@dataclass
class Submission:
    student: str
    file: str
    read: Reader  # raises GameError if the file cannot be read
    id: str = ""
    late: bool = False
    export_name: str = ""  # how a file of feedback must begin, for the course system to take it


@dataclass
class HandIns:
    submissions: list[Submission]
    summary: str  # how the input was read, such as "28 students, from Canvas file names"


def find_submissions(source: Path, layout: str | None = None) -> HandIns:
    """Every student's notebooks. A student who has none is listed once, with the reason."""
    if layout is not None and layout not in LAYOUTS:
        raise GameError(f"There is no layout {layout!r}. Choose from {', '.join(LAYOUTS)}.")
    files = _without_the_package(files_in(source))
    root = None if layout == "one" else _wrapper(files) if layout else _class_folder(files, ())
    if root is None:
        owner = Owner(_only_student(source, files), "the name of the folder or zip")
        owners: list[Owner | None] = [owner] * len(files)
    else:
        exports = _exports(files, root, layout)
        owners = [_owner(file, root, exports, layout) for file in files]

    students = defaultdict(list)
    for file, found in zip(files, owners, strict=True):
        if found:
            students[_text(found.name), found.id].append((file, found))
    if not students:
        raise GameError(f"{source} holds no files to grade.")
    names = _grouped((name, number) for name, number in students)
    submissions = [
        Submission(
            f"{name} ({number})" if number and len(names[name]) > 1 else name,
            _text("/".join(file.parts)),
            file.read,
            number,
            owner.late,
            owner.export_name,
        )
        for (name, number), theirs in students.items()
        for file, owner in _work(theirs)
    ]
    submissions.sort(key=lambda submission: (submission.student, submission.file))

    who = f"{len(students)} students" if len(students) > 1 else f"1 student ({min(names)})"
    summary = f"{who}, from {' and '.join(sorted({o.named_by for o in owners if o}))}"
    summary += f" in {'/'.join(root)}/" if root else ""
    if passed_over := _passed_over(files, owners):
        summary += f". Passed over: {_some(passed_over)}"
    return HandIns(submissions, _text(summary))


def _passed_over(files: list[File], owners: list[Owner | None]) -> set[str]:
    """The outermost files and folders that hold nothing of any student's."""
    used = {path for file, o in zip(files, owners, strict=True) if o for path in _paths_to(file)}
    left = (file for file in files if file.parts not in used)
    return {"/".join(next(path for path in _paths_to(file) if path not in used)) for file in left}


def _paths_to(file: File) -> list[Parts]:
    return [file.parts[: n + 1] for n in range(len(file.parts))]


def _without_the_package(files: list[File]) -> list[File]:
    """The notebooks in the tests and tools of a clone of this project are not a student's."""
    clones = {f.parts[:-2] for f in files if f.parts[-2:] == ("minimax_lessons", "__init__.py")}
    ours = {(*clone, folder) for clone in clones for folder in ("tests", "tools")}
    return [f for f in files if ours.isdisjoint(_paths_to(f))]


def _class_folder(files: list[File], root: Parts) -> Parts | None:
    """The folder whose entries are the students, or None if all of `root` is one student's."""
    entries = _grouped((file.parts[len(root)], file) for file in files)
    folders = {name for name in entries if len(entries[name][0].parts) > len(root) + 1}
    with_work = [name for name in entries if any(file.may_be_work for file in entries[name])]
    if exported(entries):
        return root
    if "minimax_lessons" in folders:
        return None
    if _is_one_students(with_work, folders, root):
        below = {f.parts[-2] for f in files if f.may_be_work and len(f.parts) > len(root) + 2}
        if len(people := [name for name in below if not NOT_A_PERSON.fullmatch(name)]) > 1:
            raise _ambiguous(root, [f"…/{name}" for name in people], "inner-folders", "one")
        return None
    with_work = [name for name in with_work if name != "solutions"]
    others = folders - {*with_work, "solutions"}
    if len(with_work) == 1 and (only := with_work[0]) in folders:
        inner = _class_folder(entries[only], (*root, only))
        if inner and others and not exported(file.parts[len(inner)] for file in entries[only]):
            raise _ambiguous(root, [only, *others], "folders", "files", "inner-folders")
        has_classmates = others if root else len(entries) > 1
        return root if has_classmates and not inner and not NOT_A_PERSON.fullmatch(only) else inner
    return root if len(with_work) > 1 or not root else None


def _is_one_students(names: list[str], folders: set[str], root: Parts) -> bool:
    """Whether these notebooks and folders are named after work and not after people."""
    course = {notebook.stem for notebook in lessons_folder().glob("*.ipynb")}
    stems = {COPY.sub("", _stem(name, name in folders)) for name in names}
    lessons = stems & course
    rest = {stem for stem in stems - lessons if not NOT_A_PERSON.fullmatch(stem)}
    numbers = {stem[:2] for stem in rest if LESSON_NUMBER.match(stem)}
    if len(names) < 2:
        return False
    if not rest:  # but copies of a single lesson may come from several people
        return bool(root) or len(stems) > 1
    if root and len(numbers) == len(rest) > 1 and "01" in numbers:  # a class may be numbered too
        raise _ambiguous(root, names, "one", "folders" if folders - {"solutions"} else "files")
    if root and (len(numbers) == len(rest) or (len(rest) == 1 and len(stems - {"solutions"}) > 1)):
        return True
    if len(lessons) > 1 or (len(numbers) == len(rest) > 1 and "01" not in numbers):
        raise _ambiguous(root, names, "one", "folders" if folders - {"solutions"} else "files")
    return False


def _ambiguous(root: Parts, names: Iterable[str], *layouts: str) -> GameError:
    choices = "".join(f"\n  --layout {layout}: {LAYOUTS[layout]}" for layout in layouts)
    paths = _some("/".join((*root, name)) for name in names)
    return GameError(_text(f"It is not clear whose files these are: {paths}. Choose:{choices}"))


def _wrapper(files: list[File]) -> Parts:
    """The folders that are around everything, except one that directly holds a notebook."""
    kept = [f for f in files if f.may_be_work or not STRAY.fullmatch(f.parts[-1])] or files
    return tuple(os.path.commonprefix([file.parts[:-2] for file in kept]))


def _only_student(source: Path, files: list[File]) -> str:
    work = [file for file in files if file.may_be_work] or files
    around = [_stem(name, True) for name in os.path.commonprefix([f.parts[:-1] for f in work])]
    names = [name for name in around if not NOT_A_PERSON.fullmatch(name)]
    if names:  # a zip often has one more folder around its content
        return names[0] if source.is_dir() else names[:2][-1]
    return _stem(source.resolve().name, source.is_dir())


def _exports(files: list[File], root: Parts, layout: str | None) -> dict[Parts, dict[str, Owner]]:
    """The folders that a course system has filled, and the owners of their entries."""
    if layout not in (None, "export"):
        return {}
    folders = _grouped((f.parts[:n], name) for f in files for n, name in enumerate(f.parts))
    found = {folder: exported(set(names)) for folder, names in folders.items()}
    if layout and not any(found.values()):
        raise GameError("No file is named as Canvas, Moodle, Blackboard or Brightspace name them.")

    def is_class(owners: Iterable[Owner]) -> bool:  # lesson_3_1_a and lesson_4_1_a are no class
        return len({o.name if o.named_by.startswith("Canvas") else o[:3] for o in owners}) > 1

    return {
        folder: owners
        for folder, owners in found.items()
        if owners and (layout or folder == root or is_class(owners.values()))
    }


def _owner(
    file: File, root: Parts, exports: dict[Parts, dict[str, Owner]], layout: str | None
) -> Owner | None:
    """Whose the file is, or None if it is no student's."""
    parts = file.parts
    for depth, name in enumerate(parts):
        if parts[:depth] in exports:
            if name in exports[parts[:depth]]:
                return exports[parts[:depth]][name]
            root = parts[:depth]
    if parts[: len(root)] != root:
        return None
    depth = len(root)
    if layout in ("files", "inner-folders"):
        if not file.may_be_work:
            return None
        depth = len(parts) - (1 if layout == "files" and not file.closed else 2)
        if "solutions" in parts[:-1]:
            depth = parts.index("solutions") - (layout == "inner-folders")
        depth = max(depth, 0)
    name = parts[depth]
    if depth < len(parts) - 1:
        return None if name == "solutions" else Owner(_stem(name, True), "folder names")
    if not file.may_be_work and (root in exports or STRAY.fullmatch(name)):
        return None
    return Owner(_stem(name, False), "file names")


def _work(theirs: list[tuple[File, Owner]]) -> list[tuple[File, Owner]]:
    """One student's notebooks or, if there are none, one file that says so."""
    if work := [(file, owner) for file, owner in theirs if file.may_be_work]:
        return work
    if len(theirs) == 1:
        return theirs
    file, owner = theirs[0]
    return [(refused(file.parts, f"None of the {len(theirs)} files is a notebook."), owner)]


def _grouped(pairs: Iterable[tuple[Key, Value]]) -> dict[Key, list[Value]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return dict(groups)


def _stem(name: str, is_folder: bool) -> str:
    return name if is_folder and not name.lower().endswith(".zip") else PurePosixPath(name).stem


def _some(names: Iterable[str]) -> str:
    listed = sorted(names)
    return ", ".join(listed[:4]) + (f" and {len(listed) - 4} more" if listed[4:] else "")


def _text(name: str) -> str:
    """A name that can be printed. macOS keeps each accent apart from its letter."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())
