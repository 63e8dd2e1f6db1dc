"""One browser and one JupyterLab server for all the tests in this folder."""

import os

import pytest

from tools.lab import chromium, find_chromium, jupyterlab


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        reason = "No Chromium on the PATH. Install it, or set CHROMIUM to its location."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def lab(browser):
    with jupyterlab(browser) as running:
        yield running
        assert running.outside == [], "a page asked for something from the network"
