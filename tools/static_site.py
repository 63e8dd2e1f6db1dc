"""Serve a built site under a sub-path, and drive it in Chromium. Tests and a benchmark use it."""

import json
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page

from tools.lab import PANEL

SUB_PATH = "class/course"
# The browser itself refuses requests to other hosts, from workers too, and reports each one.
POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; report-uri /refused"


class Site(ThreadingHTTPServer):
    """`outside` lists the addresses that were refused, and `sent` the files that were asked for."""

    def __init__(self, root: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(root)))
        self.address = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}/"
        self.outside: list[str] = []
        self.sent: list[Path] = []

    def handle_error(self, request, client_address) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a page may leave during a request
            super().handle_error(request, client_address)


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Content-Security-Policy", POLICY)
        super().end_headers()

    def copyfile(self, source, outputfile) -> None:
        self.server.sent.append(Path(getattr(source, "name", "")))
        super().copyfile(source, outputfile)

    def do_POST(self) -> None:
        report = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.outside.append(report["csp-report"]["blocked-uri"])
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def served(root: Path) -> Iterator[Site]:
    """The site must be in `root / SUB_PATH`."""
    with Site(root) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()


def wait_for_notebook(page: Page) -> str:
    """The name of the notebook that is open, once it has a kernel."""
    page.set_default_timeout(300_000)
    page.wait_for_function(f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel")
    page.wait_for_selector("#jupyterlab-splash", state="detached")
    return page.evaluate(f"{PANEL}.context.path")


def run_cell(page: Page, index: int, source: str | None = None) -> list[dict]:
    """Run a cell of the open notebook, perhaps with a new source, and return its outputs."""
    script = f"""async ([index, source]) => {{
        const notebook = {PANEL}.content;
        if (source !== null) notebook.widgets[index].model.sharedModel.setSource(source);
        notebook.activeCellIndex = index;
        await notebook.scrollToItem(index, "start");
        await window.jupyterapp.commands.execute("notebook:run-cell");
        return notebook.widgets[index].model.toJSON().outputs;
    }}"""
    return page.evaluate(script, [index, source])


def notebook_of(page: Page) -> dict:
    return page.evaluate(f"{PANEL}.model.toJSON()")
