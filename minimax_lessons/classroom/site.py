"""The browser edition: a static JupyterLite site that any web host can serve."""

import json
import re
import shutil
import sys
import sysconfig
import tempfile
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from minimax_lessons.classroom.assignment import Assignment
from minimax_lessons.classroom.lesson_files import PACKAGE, copy_lessons
from minimax_lessons.classroom.site_runtime import AT_START, run, write_runtime
from minimax_lessons.formats.files import make_folder
from minimax_lessons.game import GameError

RUNTIME = "static/minimax-lessons"
EXTENSIONS = "@jupyterlite/pyodide-kernel-extension @jupyter-widgets/jupyterlab-manager anywidget"
KERNEL = {"pyodideUrl": f"./{RUNTIME}/kernel.mjs", "loadPyodideOptions": {"packages": AT_START}}
CONFIG = {
    "appName": "Minimax Lessons",
    "exposeAppInBrowser": True,
    "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": KERNEL},
    "settingsOverrides": {
        "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},  # seconds
        # The notebooks name the desktop's kernel. Without this, JupyterLab asks for another.
        "@jupyterlab/notebook-extension:tracker": {"autoStartDefaultKernel": True},
    },
}


def build_site(out: Path, assignment: Assignment | None = None) -> str:
    """Write the course, or one handout, to `out`. Returns the notebook that the site opens."""
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise GameError('The site needs JupyterLite. In the checkout: pip install ".[site]"')
    if out.exists() and not (out / RUNTIME).is_dir() and (out.is_file() or any(out.iterdir())):
        raise GameError(f"{out} holds something other than a site. Choose a new or empty folder.")
    make_folder(out)
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(folder, "source"), Path(folder, "built")
        first = _write_notebooks(make_folder(source / "files"), assignment)
        write_runtime(Path(folder, "runtime"), Path(folder))
        _run_jupyterlite(source, built)
        Path(folder, "runtime").rename(built / RUNTIME)
        _open_at(built / "index.html", first)
        (built / ".nojekyll").touch()  # or GitHub Pages leaves out names that begin with "_"
        for entry in built.iterdir():  # other files there, such as .git or CNAME, are kept
            if entry.is_dir():
                shutil.rmtree(out / entry.name, ignore_errors=True)
        shutil.copytree(built, out, dirs_exist_ok=True)
    return first


def _write_notebooks(folder: Path, assignment: Assignment | None) -> str:
    if not assignment:
        copy_lessons(folder)
        return min(path.name for path in folder.iterdir())
    name = re.sub(r"\W+", "_", assignment.name.lower()).strip("_")[:60] or "assignment"
    (folder / f"{name}.ipynb").write_bytes(assignment.handout)
    return f"{name}.ipynb"


def _run_jupyterlite(source: Path, built: Path) -> None:
    """Only the three extensions are taken, since others that are installed may need a server."""
    installed = Path(sysconfig.get_path("data"), "share/jupyter/labextensions")
    for name in EXTENSIONS.split():
        if not (installed / name).is_dir():
            raise GameError(f"The JupyterLab extension {name} is not in {installed}.")
    options = {"apps": ["lab"], "no_sourcemaps": True, "no_unused_shared_packages": True}
    options |= {"ignore_sys_prefix": ["federated_extensions"]}
    options |= {"federated_extensions": [str(installed / name) for name in EXTENSIONS.split()]}
    for name, content in {
        "jupyter_lite_config.json": {"LiteBuildConfig": options},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": CONFIG},
    }.items():
        (source / name).write_text(json.dumps(content), encoding="utf-8")
    run([sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(built)], source)


def _open_at(page: Path, notebook: str) -> None:
    """Replace JupyterLite's first page, which opens no notebook."""
    text = (PACKAGE / "classroom/templates/site.html").read_text(encoding="utf-8")
    page.write_text(text.replace("{{ notebook }}", quote(notebook)), encoding="utf-8")
