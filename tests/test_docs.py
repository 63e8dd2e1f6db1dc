"""The examples in the README and the manual run, and their links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import minimax_lessons
from minimax_lessons.cli import main
from tests.classroom.handins import hand_in, notebook

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
each_page = pytest.mark.parametrize("page", sorted(PAGES), ids=lambda path: path.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.S | re.M)


@each_page
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hand_in(tmp_path / "submissions/model/lesson.ipynb", notebook("00"))
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)
    for block in blocks(page, "sh"):
        if block.startswith("minimax-lessons "):
            assert main(shlex.split(block)[1:]) == 0


@each_page
def test_the_links_lead_somewhere(page):
    for target, _, heading in (
        link.partition("#") for link in re.findall(r"\]\((?!https:)(.+?)\)", PAGES[page])
    ):
        path = (page.parent / target).resolve() if target else page
        assert path.exists()
        assert not heading or f"# {heading.replace('-', ' ')}\n" in PAGES[path].lower()


def test_every_public_name_is_in_the_manual():
    manual = PAGES[ROOT / "docs/interface.md"]
    assert [name for name in minimax_lessons.__all__ if not re.search(rf"`{name}\b", manual)] == []


def test_ci_runs_the_test_command_of_the_readme():
    assert blocks(ROOT / "README.md", "sh")[1] in (ROOT / ".ci/run").read_text(encoding="utf-8")


def test_the_readme_gives_each_lessons_own_length():
    listed = dict(re.findall(r"^\| \[(\d\d) [^|]*\| (\d+) \|", PAGES[ROOT / "README.md"], re.M))
    stated = {
        source.name[:2]: re.search(r"\*About (\d+) minutes", source.read_text("utf-8"))[1]
        for source in ROOT.glob("notebooks/source/[01]*.py")
    }
    assert listed == stated
