"""The browser edition, served under a sub-path with no way to reach another host."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from minimax_lessons import diagnose
from minimax_lessons.classroom import site as site_builder
from minimax_lessons.cli import main
from tests.classroom.handins import RIGHT, SWAPPED, grades
from tools.lab import PANEL, command
from tools.static_site import SUB_PATH, notebook_of, run_cell, served, wait_for_notebook

expect.set_options(timeout=60_000)
EXAMPLE = Path(__file__).parents[2] / "examples/homework"
ENDLESS = "def endless(game, state):\n    while True: pass\n"


def text(outputs):
    return "\n".join(str(o.get("data", {}).get("text/plain", o.get("evalue"))) for o in outputs)


@pytest.mark.skipif(not shutil.which("npm") and not os.environ.get("CI"), reason="needs npm")
def test_a_student_takes_the_course_on_the_site(browser, tmp_path):
    out = tmp_path / "www" / SUB_PATH
    assert main(["site", "--out", str(out)]) == 0
    with served(tmp_path / "www") as site, browser.new_context() as context:
        page = context.new_page()
        page.goto(site.address)
        assert wait_for_notebook(page) == "00_start_here.ipynb"
        cells = notebook_of(page)["cells"]
        first = next(at for at, cell in enumerate(cells) if cell["cell_type"] == "code")
        answer = [cell["id"] for cell in cells].index("answer-first-block")

        run_cell(page, first)
        expect(page.locator(".ml-tool").first).to_have_attribute("aria-disabled", "false")
        page.locator(".ml-cell").nth(4).click()
        expect(page.locator(".ml-cell", has_text="O")).to_have_count(1)

        imports = "from minimax_lessons import *\ntree = GameTree([[3, 12], [2, 4]])\n"
        run_cell(page, first, imports + "stepper(trace(alphabeta, tree))")
        page.get_by_role("button", name="End").click()
        expect(page.locator(".ml-sentence")).to_contain_text("3")
        assert page.locator(".ml-stepper svg .node").count() == 7

        for source in RIGHT, SWAPPED:
            names = {"MAX": 0}
            exec(source, names)
            on_desktop = diagnose("minimax", names["my_minimax"])
            shown = text(run_cell(page, first, source + 'check("minimax", my_minimax)'))
            assert repr(on_desktop) in shown
        assert "MAX and MIN are swapped" in shown
        shown = text(run_cell(page, first, ENDLESS + 'check("minimax", endless)'))
        assert "a loop never ends" in shown
        cached = "from functools import cache\ndeep = cache(lambda n: deep(n + 1))\n"
        shown = text(run_cell(page, first, cached + 'check("minimax", lambda g, s: deep(0))'))
        assert "never reaches its base case" in shown
        run_cell(page, first, "board(TicTacToe(), opponent=endless, side=MIN)")
        page.get_by_text("Stopped after 15 seconds").wait_for()
        assert "cannot write PDF" in text(run_cell(page, first, 'draw(tree).save("tree.pdf")'))

        run_cell(page, answer, "my_move = (1, 2)")
        page.wait_for_function(f"!{PANEL}.context.model.dirty")  # it saves itself
        assert main(["site", "--out", str(out)]) == 0
        page.goto(site.address)
        wait_for_notebook(page)
        assert notebook_of(page)["cells"][answer]["source"] == "my_move = (1, 2)"
        with page.expect_download() as download:
            command(page, "docmanager:download")
        download.value.save_as(tmp_path / "mine.ipynb")
        assert site.outside == []

        run_cell(page, first, "import matplotlib")  # which shows that a request would be noticed
        page.wait_for_timeout(1000)
        assert site.outside
    assert main(["grade", str(tmp_path / "mine.ipynb"), "--out", str(tmp_path / "out")]) == 0
    assert {row["exercise"]: row["status"] for row in grades(tmp_path / "out")}[
        "first-block"
    ] == "passed"


def test_an_assignments_site_holds_only_its_handout(tmp_path, monkeypatch):
    monkeypatch.setattr(site_builder, "write_runtime", lambda folder, _: folder.mkdir())
    assert main(["site", "--assignment", str(EXAMPLE), "--out", str(tmp_path)]) == 0
    listed = json.loads((tmp_path / "api/contents/all.json").read_bytes())["content"]
    assert [file["name"] for file in listed] == ["homework_2.ipynb"]
    assert "path=homework_2.ipynb" in (tmp_path / "index.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["notes.txt", "files/notes.txt"])
def test_a_folder_with_other_files_is_refused(tmp_path, capsys, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).touch()
    assert main(["site", "--out", str(tmp_path)]) == 2
    assert "Choose a new or empty folder" in capsys.readouterr().err
