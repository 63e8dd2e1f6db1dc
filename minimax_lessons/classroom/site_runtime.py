"""Python for the browser edition: Pyodide, Graphviz, and the libraries that the lessons use."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from importlib.metadata import version
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from minimax_lessons import __version__
from minimax_lessons.classroom.lesson_files import PACKAGE, lessons_folder
from minimax_lessons.game import GameError

GRAPHVIZ = "@viz-js/viz@3.31.0"
PYODIDE_FILES = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"
AT_START = ["micropip", "jedi", "ipython", "comm", "minimax-lessons"]
# The libraries that Pyodide's own list lacks, and what each one needs.
ADDED = {
    "anywidget": ["ipywidgets", "psygnal", "typing-extensions"],
    "comm": [],
    "graphviz": [],
    "ipywidgets": ["comm", "ipython"],
    "nashpy": ["deprecated", "networkx", "numpy", "scipy"],
    "psygnal": [],
}
OURS = ["anywidget", "charset-normalizer", "graphviz", "ipywidgets", "tqdm"]
Packages = dict[str, dict[str, Any]]  # as in pyodide-lock.json


def write_runtime(folder: Path, scratch: Path) -> None:
    """Fill `folder` with all that the kernel loads at its start.

    Compiled libraries, such as Matplotlib, stay in Pyodide's distribution until a cell needs them.
    """
    from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_VERSION

    folder.mkdir(parents=True)
    _from_npm(f"pyodide@{PYODIDE_VERSION}", PYODIDE_FILES.split(), folder, scratch)
    _from_npm(GRAPHVIZ, ["dist/viz.js"], folder, scratch)
    shutil.copyfile(PACKAGE / "classroom/templates/kernel.mjs", folder / "kernel.mjs")

    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    packages: Packages = lock["packages"]
    for package in packages.values():
        package["file_name"] = f"{PYODIDE_CDN_URL}/{package['file_name']}"
    packages |= {name: _entry(name, version(name), needs) for name, needs in ADDED.items()}
    packages["minimax-lessons"] = _entry("minimax-lessons", __version__, OURS)

    fetched = sorted(_with_their_needs(AT_START, packages) - {"minimax-lessons"} | {"nashpy"})
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--dest", str(folder)]
    download += ["--only-binary=:all:", "--platform=any"]
    download += [f"--python-version={lock['info']['python']}"]
    run([*download, *(f"{name}=={packages[name]['version']}" for name in fetched)], scratch)
    _write_own_wheel(folder)
    for wheel in folder.glob("*.whl"):
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        # With its digest in its address, a changed wheel is never taken from a browser's cache.
        target = folder / digest[:12] / wheel.name
        target.parent.mkdir()
        wheel.rename(target)
        packages[_key(wheel.name.partition("-")[0])].update(
            file_name=target.relative_to(folder).as_posix(), sha256=digest
        )
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")


def run(command: list[str], folder: Path) -> str:
    """What a command prints. If it fails, the error holds the end of that."""
    done = subprocess.run(command, cwd=folder, capture_output=True, errors="replace", check=False)
    if done.returncode:
        said = (done.stdout + done.stderr).strip()[-1500:]
        raise GameError(f"This command failed: {' '.join(command[:4])} …\n{said}")
    return done.stdout


def _from_npm(package: str, files: list[str], folder: Path, scratch: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise GameError("The site needs npm, to fetch Pyodide and Graphviz. Install Node.js.")
    name = run([npm, "pack", "--loglevel=error", package], scratch).split()[-1]
    with tarfile.open(scratch / name) as archive:
        for file in files:
            content = archive.extractfile(f"package/{file}")
            assert content, f"{file} is a file"
            (folder / Path(file).name).write_bytes(content.read())


def _entry(name: str, release: str, needs: list[str]) -> dict[str, Any]:
    where = {"install_dir": "site", "package_type": "package", "unvendored_tests": False}
    imports = [name.replace("-", "_")]
    return {"name": name, "version": release, "depends": needs, "imports": imports} | where


def _key(name: str) -> str:
    return name.lower().replace("_", "-")


def _with_their_needs(names: list[str], packages: Packages) -> set[str]:
    keys = set(map(_key, names))
    return keys.union(*(_with_their_needs(packages[key]["depends"], packages) for key in keys))


def _write_own_wheel(folder: Path) -> None:
    """The package as it is installed here, without the notebooks and the instructor's tools."""
    stem, left_out = f"minimax_lessons-{__version__}", (PACKAGE / "classroom", lessons_folder())
    files = {
        file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes()
        for file in sorted(PACKAGE.rglob("*"))
        if file.is_file() and file.suffix != ".pyc" and not any(map(file.is_relative_to, left_out))
    }
    metadata = f"Metadata-Version: 2.1\nName: minimax-lessons\nVersion: {__version__}\n"
    files[f"{stem}.dist-info/METADATA"] = metadata.encode()
    with ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
        for name, content in files.items():
            wheel.writestr(ZipInfo(name), content, ZIP_DEFLATED)
