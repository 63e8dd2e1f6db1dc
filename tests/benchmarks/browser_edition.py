"""The browser edition: its first download, its speed, and every solved lesson.

python -m tests.benchmarks.browser_edition [LESSON NUMBERS]

Requests to other hosts are refused, so cells that need Matplotlib, NumPy or SciPy are not tried.
"""

import gzip
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from minimax_lessons.classroom.lesson_files import lessons_folder
from minimax_lessons.cli import main
from tests.classroom.handins import RIGHT
from tools.lab import chromium, command
from tools.static_site import SUB_PATH, notebook_of, run_cell, served, wait_for_notebook

COMPILED = re.compile(r"matplotlib|numpy|scipy|nashpy")
TIMED = f"""
import statistics, timeit
from minimax_lessons import MAX, diagnose
{RIGHT}
print(statistics.median(timeit.repeat(lambda: diagnose("minimax", my_minimax), number=1, repeat=7)))
"""


def first_steps(page, site):
    page.goto(site.address)
    wait_for_notebook(page)
    first = [cell["cell_type"] for cell in notebook_of(page)["cells"]].index("code")
    run_cell(page, first)
    page.locator(".jp-OutputArea button").first.wait_for()
    files = [path.read_bytes() for path in set(site.sent) if path.is_file()]
    plain, packed = sum(map(len, files)), sum(len(gzip.compress(file)) for file in files)
    print(f"Before the first move: {plain / 1e6:.1f} MB, or {packed / 1e6:.1f} MB with gzip")
    there = float(run_cell(page, first, TIMED)[-1]["text"])
    here = float(subprocess.check_output([sys.executable, "-c", TIMED]))
    print(f"Checking minimax: {there:.2f} s against {here:.2f} s, {there / here:.1f} times as long")


def run_lesson(page, site, name):
    page.goto(f"{site.address}lab/index.html?path={name}")
    wait_for_notebook(page)
    command(page, "notebook:clear-all-cell-outputs")
    cells, start = notebook_of(page)["cells"], time.monotonic()
    passed, not_tried, errors = 0, 0, []
    for at, cell in enumerate(cells):
        for output in run_cell(page, at) if cell["cell_type"] == "code" else []:
            passed += output.get("data", {}).get("text/plain", "").startswith("✓ Passed")
            if output["output_type"] == "error" and COMPILED.search(output["evalue"]):
                not_tried += 1
            elif output["output_type"] == "error":
                errors.append(f"cell {at + 1}: {output['evalue'][:200]}")
    checks = sum(cell["id"].startswith("check-") for cell in cells)
    print(f"{name}: {time.monotonic() - start:.0f} s, {passed} of {checks} checks passed,", end=" ")
    print(f"{not_tried} cells not tried, errors: {errors}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as root, chromium() as browser, served(Path(root)) as site:
        assert main(["site", "--out", str(Path(root, SUB_PATH))]) == 0
        with browser.new_context() as context:
            first_steps(context.new_page(), site)
        for solution in sorted(lessons_folder().glob("solutions/*.ipynb")):
            if solution.name.startswith(tuple(sys.argv[1:] or [""])):
                shutil.copy(solution, Path(root, SUB_PATH, "files"))
                with browser.new_context() as context:
                    run_lesson(context.new_page(), site, solution.name)
