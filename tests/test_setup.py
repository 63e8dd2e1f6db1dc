"""Getting started: the command, the conda files and Binder."""

import ast
import errno
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml

from minimax_lessons.cli import main

ROOT = Path(__file__).parents[1]


def test_start_copies_the_lessons_and_never_overwrites(tmp_path):
    folder = tmp_path / "my course"
    assert main(["start", str(folder), "--copy-only"]) == 0
    assert len(list(folder.rglob("*.ipynb"))) == 17
    (folder / "00_start_here.ipynb").write_bytes(b"my work")
    (folder / "playground.ipynb").unlink()
    assert main(["start", str(folder), "--copy-only", "--solutions"]) == 0
    assert (folder / "00_start_here.ipynb").read_bytes() == b"my work"
    assert len(list(folder.rglob("*.ipynb"))) == 34


def test_start_explains_a_folder_that_cannot_be_made(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["start", str(tmp_path / "taken"), "--copy-only"]) == 2
    assert "Cannot put the lessons" in capsys.readouterr().err


def test_start_leaves_no_part_of_a_lesson_on_a_full_disk(tmp_path, capsys, monkeypatch):
    def fill_the_disk(source, target):
        target.write_bytes(source.read_bytes()[:100])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", fill_the_disk)
    assert main(["start", str(tmp_path), "--copy-only"]) == 2
    assert "No space left" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_start_explains_a_closed_folder(tmp_path, capsys, monkeypatch):
    def stat(path, real=os.stat, **options):  # chmod does not close a folder to root or on Windows
        if tmp_path in Path(path).parents:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, **options)

    monkeypatch.setattr(os, "stat", stat)
    monkeypatch.setattr(shutil, "copyfile", lambda source, target: stat(target))
    assert main(["start", str(tmp_path), "--copy-only"]) == 2
    assert f"Cannot put the lessons in {tmp_path}: Permission denied" in capsys.readouterr().err


def test_start_hands_over_to_jupyterlab(tmp_path, capfd):
    import jupyterlab

    assert main(["start", str(tmp_path), "--", "--version"]) == 0
    assert jupyterlab.__version__ in capfd.readouterr().out


def test_importing_the_package_loads_no_other_library():
    code = (
        "import sys; before = set(sys.modules); import minimax_lessons;"
        "loaded = {name.split('.')[0] for name in set(sys.modules) - before};"
        "print(*loaded - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"minimax_lessons"]


def test_binder_has_the_same_environment_but_for_the_package():
    ours, binders = (
        yaml.safe_load((ROOT / folder / "environment.yml").read_bytes())
        for folder in ("", "binder")
    )
    assert ours["dependencies"].pop() == {"pip": ["."]}
    assert ours == binders


def test_the_recipe_that_binder_would_build(tmp_path):
    pytest.importorskip("repo2docker")
    shutil.copytree(ROOT / "binder", tmp_path / "binder")
    for name in "environment.yml", "pyproject.toml":
        shutil.copy(ROOT / name, tmp_path)
    options = ["--no-build", "--debug", "--user-name", "jovyan", "--user-id", "1000"]
    command = [sys.executable, "-m", "repo2docker", *options, tmp_path]
    recipe = subprocess.check_output(command, stderr=subprocess.STDOUT, encoding="utf-8")
    assert "conda environment for python=3.12" in recipe
    assert recipe.index('--file "binder/environment.yml"') < recipe.index("RUN ./binder/postBuild")


def test_every_library_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    lines = project["dependencies"] + extras["cluster"] + extras["site"]
    declared = {re.match(r"[\w-]+", line)[0].replace("-", "_") for line in lines}
    imported = {
        name.partition(".")[0].lower()
        for folder in ("minimax_lessons", "notebooks/source")
        for file in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in [vars(node).get("module") or node.names[0].name]
    }
    assert imported - declared - sys.stdlib_module_names == {"minimax_lessons"}
