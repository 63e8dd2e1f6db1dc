"""Drive a real JupyterLab in Chromium. The browser tests use it, and it takes screenshots:

python tools/lab.py notebooks/03_the_algorithm.ipynb OUT_FOLDER [--dark]
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Page, sync_playwright

SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
PANEL = "window.jupyterapp.shell.currentWidget"
Point = tuple[float, float]


def find_chromium() -> str | None:
    names = os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


class Lab:
    """A JupyterLab server on a scratch folder. `outside` lists any requests to other hosts."""

    def __init__(self, browser: Browser, folder: Path, port: int, token: str) -> None:
        self.browser, self.folder, self.token = browser, folder, token
        self.address = f"http://127.0.0.1:{port}"
        self.outside: list[str] = []

    @contextmanager
    def open(
        self,
        notebook: nbformat.NotebookNode,
        *,
        dark: bool = False,
        width: int = 1200,
        height: int = 1500,
        touch: bool = False,
    ) -> Iterator[Page]:
        """A page on which the notebook has been run from top to bottom.

        With `touch`, the page has a touch screen: use `locator.tap()` and `swipe`.
        """
        name = f"lesson-{secrets.token_hex(3)}"
        nbformat.write(notebook, self.folder / f"{name}.ipynb")
        page = self.browser.new_page(viewport={"width": width, "height": height}, has_touch=touch)
        page.set_default_timeout(120_000)
        page.route(lambda url: not url.startswith((self.address, "blob:")), self._refuse)
        page.goto(f"{self.address}/lab/workspaces/{name}/tree/{name}.ipynb?token={self.token}")
        idle = f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel?.status === 'idle'"
        page.wait_for_function(idle)
        theme = "JupyterLab Dark" if dark else "JupyterLab Light"
        command(page, "apputils:change-theme", theme=theme)
        page.wait_for_selector(f'body[data-jp-theme-name="{theme}"]', state="attached")
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        page.evaluate("window.jupyterapp.shell.collapseLeft()")
        self.started = time.monotonic()  # for the benchmark
        command(page, "notebook:run-all-cells")
        try:
            yield page
        finally:
            page.evaluate(f"{PANEL}.sessionContext.shutdown()")
            page.close()

    def _refuse(self, route) -> None:
        self.outside.append(route.request.url)
        route.abort()


def command(page: Page, name: str, **args: object) -> None:
    script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args); }"
    page.evaluate(script, [name, args])


def swipe(page: Page, *fingers: tuple[Point, Point], steps: int = 8) -> None:
    """Move each finger from its first point to its second. One finger drags, and two pinch."""
    screen = page.context.new_cdp_session(page)
    for step in range(steps + 1):
        points = [
            {"id": finger, "x": x + (to_x - x) * step / steps, "y": y + (to_y - y) * step / steps}
            for finger, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    # Rest before lifting. A quick release starts a fling, and Chromium then ignores the next tap.
    page.wait_for_timeout(300)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()


def cells(*sources: str) -> nbformat.NotebookNode:
    """A notebook of these code cells."""
    return nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(source) for source in sources],
        metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    )


@contextmanager
def jupyterlab(browser: Browser) -> Iterator[Lab]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home, token = Path(scratch), secrets.token_hex()
        (home / "work").mkdir()
        for name, values in SETTINGS.items():
            path = home / "settings/@jupyterlab" / f"{name}.jupyterlab-settings"
            path.parent.mkdir(parents=True)
            path.write_text(json.dumps(values), encoding="utf-8")
        folders = {"JUPYTERLAB_SETTINGS_DIR": "settings", "JUPYTERLAB_WORKSPACES_DIR": "spaces"}
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
            + [f"--port={port}", "--ServerApp.port_retries=0", f"--IdentityProvider.token={token}"]
            + ["--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"],
            cwd=home / "work",
            env=os.environ | {name: str(home / folder) for name, folder in folders.items()},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            _wait_for(server, port)
            yield Lab(browser, home / "work", port, token)
        finally:
            server.terminate()
            server.wait()


def _wait_for(server: subprocess.Popen, port: int) -> None:
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    raise RuntimeError("JupyterLab did not start.")


def photograph(page: Page, stem: Path) -> None:
    """Screenshots of the whole notebook, a screenful at a time."""
    scroller = page.locator(".jp-WindowedPanel-outer").last
    page.wait_for_timeout(1500)
    height = scroller.evaluate("panel => panel.scrollHeight - panel.clientHeight")
    for number, top in enumerate(range(0, max(height, 1), 1320), 1):
        scroller.evaluate("(panel, top) => { panel.scrollTop = top; }", top)
        page.wait_for_timeout(300)
        scroller.screenshot(path=f"{stem}-{number:02}.png")
        print(f"{stem}-{number:02}.png")


if __name__ == "__main__":
    path, out, dark = Path(sys.argv[1]), Path(sys.argv[2]), "--dark" in sys.argv
    with chromium() as browser, jupyterlab(browser) as lab:
        with lab.open(nbformat.read(path, 4), dark=dark) as page:
            photograph(page, out / f"{path.stem}-{'dark' if dark else 'light'}")
        print("Requests to other hosts:", lab.outside)
