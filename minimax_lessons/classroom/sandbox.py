"""Where a student's code runs: a scratch folder, a bare environment, and bubblewrap if we can."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil

from minimax_lessons.classroom.lesson_files import PACKAGE

SYSTEM = "/usr /bin /sbin /lib /lib32 /lib64 /etc/fonts /etc/ld.so.cache /etc/alternatives"
PROCESS_ERRORS = psutil.Error, OSError, SystemError  # psutil raises all three on macOS


def _libraries() -> list[str]:
    return [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]


def environment(scratch: Path) -> dict[str, str]:
    """What Python and Graphviz need, and none of the instructor's variables."""
    programs = [Path(sys.executable).parent, os.defpath]
    kept = "SYSTEMROOT", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"  # some machines fail without
    return {
        **{name: os.environ[name] for name in kept if name in os.environ},
        **dict.fromkeys(["HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TEMP", "TMP"], str(scratch)),
        "PATH": os.pathsep.join(map(str, programs)),
        "PYTHONPATH": os.pathsep.join([*_libraries(), str(PACKAGE.parent)]),
        "PYTHONUTF8": "1",
        "PYTHONHASHSEED": "0",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "OPENBLAS_NUM_THREADS": "1",
    }


def confined(command: list[str], scratch: Path, private: list[str]) -> list[str]:
    """The command, under bubblewrap if that works here. `private` paths are never visible."""
    return _bubblewrap(scratch, private) + command if has_bubblewrap() else command


def has_bubblewrap() -> bool:
    """Whether bubblewrap is installed, and allowed to make its namespaces."""
    return not why_unconfined()


@cache
def why_unconfined() -> str:
    """Why bubblewrap cannot be used here and how to mend that, or "" if it can be used."""
    if not shutil.which("bwrap"):
        if sys.platform != "linux":
            return "bubblewrap is not installed, and runs only on Linux. Grade on Linux to use it."
        return "bubblewrap is not installed. Install it, as with `sudo apt install bubblewrap`."
    probe = [*_bubblewrap(PACKAGE, []), sys.executable, "-c", ""]
    try:
        result = subprocess.run(probe, capture_output=True, errors="replace", check=False)
        if result.returncode == 0:
            return ""
        reason = " ".join(result.stderr.split()) or f"exit status {result.returncode}"
    except OSError as error:
        reason = str(error)
    return (
        f"bubblewrap cannot run ({reason}). It needs user namespaces, which containers and "
        "Ubuntu 24.04's AppArmor default forbid. On Ubuntu, give bwrap an AppArmor profile "
        "with the rule `userns,`."
    )


def _links_to_python() -> Iterator[Path]:
    """The links through which a virtual environment reaches its Python, and that Python."""
    path = Path(sys.executable)
    while path.is_symlink():
        yield path
        path = Path(os.path.normpath(path.parent.resolve() / path.readlink()))
    yield path


def _bubblewrap(scratch: Path, private: list[str]) -> list[str]:
    """No network, and of the disk only the system, Python, this package and the scratch folder."""
    visible = [*SYSTEM.split(), sys.base_prefix, sys.prefix, *_libraries(), str(PACKAGE)]
    command = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--die-with-parent"]
    command += ["--new-session", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]
    for path in visible:
        command += ["--ro-bind-try", path, path]
    for link in _links_to_python():
        if not any(map(link.is_relative_to, visible)):
            command += ["--symlink" if link.is_symlink() else "--ro-bind"]
            command += [str(link.resolve()), str(link)]
    for path in private:
        if Path(path).exists() and any(map(Path(path).is_relative_to, visible)):
            command += ["--tmpfs", path] if Path(path).is_dir() else ["--ro-bind", os.devnull, path]
    return [*command, "--bind", str(scratch), str(scratch), "--chdir", str(scratch), "--"]


class Family:
    """A process and all that it starts."""

    def __init__(self, pid: int, scratch: Path) -> None:
        self.pid, self.scratch = pid, scratch
        self.head: psutil.Process | None = None
        self.members: set[psutil.Process] = set()
        self.megabytes()

    def megabytes(self) -> float:
        total = 0
        with suppress(*PROCESS_ERRORS):
            self.head = self.head or psutil.Process(self.pid)
            self.members.add(self.head)
            self.members.update(self.head.children(recursive=True))
        for member in self.members:
            with suppress(*PROCESS_ERRORS):
                total += member.memory_info().rss
        return total / 1e6

    def end(self) -> None:
        """Kill them all. One that has left its parent is known by its scratch folder."""
        self.megabytes()
        with suppress(*PROCESS_ERRORS):
            for process in [] if has_bubblewrap() else psutil.process_iter():
                with suppress(*PROCESS_ERRORS):
                    if str(self.scratch) in (process.environ().get("TMPDIR"), process.cwd()):
                        self.members.add(process)
        for member in self.members:
            with suppress(*PROCESS_ERRORS):
                member.kill()
