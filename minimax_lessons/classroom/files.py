"""The files in a folder or a zip, and in the zips that it holds. Nothing is unpacked to disk."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path, PurePosixPath, PureWindowsPath

from minimax_lessons.game import GameError

MB = 1_000_000
MAX_FILE, MAX_ZIP, MAX_MEMBERS = 50 * MB, 5_000 * MB, 100_000
INNER_ZIPS = 2  # an export's zip, and a student's zip in that
LITTER = re.compile(
    r"__MACOSX|\.ipynb_checkpoints|\.git|\.DS_Store|Thumbs\.db|desktop\.ini|\._.*"
    r"|\.venv|site-packages|__pycache__|\.virtual_documents"
)

Parts = tuple[str, ...]
Reader = Callable[[], bytes]


@dataclass
class File:
    parts: Parts  # its path, in which a zip counts as a folder
    read: Reader  # raises GameError if the file cannot be read
    closed: bool = False  # a folder, link or zip whose content is not known

    @cached_property
    def may_be_work(self) -> bool:
        """Whether it is a notebook, by its name or its content, or may hide one."""
        if self.closed or self.parts[-1].lower().endswith((".ipynb", ".zip")):
            return True
        try:
            content = self.read().replace(b"\0", b"")  # as UTF-16 has them
        except GameError:
            return False
        return bool(re.match(rb"[^\w{]*\{", content)) and b'"cells"' in content


def files_in(source: Path) -> list[File]:
    """Every file but litter. A folder that is empty or cannot be opened stands as one file."""
    try:
        if not source.exists():
            raise GameError(f"There is no file or folder {source}.")
        if source.is_dir():
            files = list(_in_folder(source, ()))
        elif source.suffix.lower() == ".zip":
            files = list(_in_zip(partial(_open_zip, source, source.name), (), INNER_ZIPS))
        else:
            files = [File((source.name,), partial(_read_file, source.resolve()))]
    except OSError as error:
        raise GameError(f"{source} cannot be read: {error.strerror}.") from None
    if not files:
        raise GameError(f"{source} holds no files to grade.")
    return files


def refused(parts: Parts, reason: str, *, closed: bool = False) -> File:
    """A file that gives `reason` when it is read."""

    def read() -> bytes:
        raise GameError(reason)

    return File(parts, read, closed)


def _empty(folder: Parts) -> File:
    return refused((*folder, "(nothing)"), "The folder is empty.")


def _in_folder(folder: Path, parts: Parts) -> Iterator[File]:
    for path in sorted(folder.iterdir()):
        here = (*parts, path.name)
        if LITTER.fullmatch(path.name):
            continue
        if path.is_symlink():
            yield File(here, partial(_read_file, path), closed=True)
        elif path.is_dir():
            try:
                yield from list(_in_folder(path, here)) or [_empty(here)]
            except OSError as error:
                reason = f"The folder cannot be read: {error.strerror}."
                yield refused((*here, "(unknown)"), reason, closed=True)
        elif path.suffix.lower() == ".zip" and path.is_file():
            yield from _in_inner_zip(path, here, INNER_ZIPS - 1)
        else:
            yield File(here, partial(_read_file, path))


def _read_file(path: Path) -> bytes:
    try:
        if path.is_symlink() or not path.is_file():
            raise GameError("It is a link or a special file, which the grader does not follow.")
        _require_small(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise GameError(f"It cannot be read: {error.strerror}.") from None


def _in_zip(opener: Callable[[], zipfile.ZipFile], parts: Parts, deeper: int) -> Iterator[File]:
    members = {
        PurePosixPath(member.filename.replace("\\", "/")): member
        for member in _opened(opener).infolist()
    }
    paths = [path for path in members if path.parts and not any(map(LITTER.fullmatch, path.parts))]
    filled = {folder for path in paths for folder in path.parents}
    for path in paths:
        here, read = parts + path.parts, partial(_read_member, opener, members[path])
        if members[path].filename.endswith(("/", "\\")):
            yield from [] if path in filled else [_empty(here)]
        elif path.suffix.lower() == ".zip" and deeper:
            yield from _in_inner_zip(read, here, deeper - 1)
        else:
            yield File(here, read)


def _in_inner_zip(source: Path | Reader, parts: Parts, deeper: int) -> list[File]:
    try:
        files = list(_in_zip(partial(_open_zip, source, parts[-1]), parts, deeper))
    except GameError as error:
        return [refused(parts, str(error))]
    return files or [refused(parts, "The zip is empty.")]


@lru_cache(maxsize=INNER_ZIPS + 2)
def _opened(opener: Callable[[], zipfile.ZipFile]) -> zipfile.ZipFile:
    """Only the last few zips stay open, so that memory does not grow with the class."""
    return opener()


def _open_zip(source: Path | Reader, label: str) -> zipfile.ZipFile:
    file = source if isinstance(source, Path) else io.BytesIO(source())
    try:
        try:
            archive = zipfile.ZipFile(file, metadata_encoding="utf-8")  # macOS does not declare it
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        raise GameError(f"{label} is not a zip file that can be opened.") from None
    members = archive.infolist()
    if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > MAX_ZIP:
        raise GameError(
            f"{label} is refused: it unpacks to more than the limit of {MAX_ZIP // MB:,} MB "
            f"or {MAX_MEMBERS:,} files."
        )
    for member in members:
        path = PureWindowsPath(member.filename)  # which knows both kinds of slash
        if path.anchor or ".." in path.parts:
            raise GameError(f"{label} is refused: {member.filename!r} lies outside its folder.")
    return archive


def _read_member(opener: Callable[[], zipfile.ZipFile], member: zipfile.ZipInfo) -> bytes:
    _require_small(member.file_size)
    try:
        with _opened(opener).open(member) as file:
            return file.read(MAX_FILE)
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, UnicodeError) as error:
        raise GameError(f"It cannot be unpacked: {error}.") from None


def _require_small(size: int) -> None:
    if size > MAX_FILE:
        raise GameError(f"It is larger than the limit of {MAX_FILE // MB} MB.")
