import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Under `-n`, give each file to one worker: its tests share a server or a graded class."""
    if config.getoption("numprocesses", None):
        config.option.dist = "loadfile"
        config.option.loadscopereorder = False  # keep the order that is set below


def pytest_collection_modifyitems(items):
    """Start the slow files first, so that no core waits for the other at the end."""
    slow = "classroom", "test_notebooks", "browser", "release"
    items.sort(key=lambda item: not item.nodeid.startswith(tuple(f"tests/{name}" for name in slow)))


@pytest.fixture
def outside_data():
    """Other people's test files, which are not part of this repository."""
    folder = os.environ.get("MINIMAX_LESSONS_DATA")
    if not folder:
        pytest.skip("MINIMAX_LESSONS_DATA does not name a folder of other people's test files")
    return Path(folder)
