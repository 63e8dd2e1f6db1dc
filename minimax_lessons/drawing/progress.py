"""The progress bar of anything that may keep a student waiting."""

import sys
from collections.abc import Sequence
from typing import Any

from tqdm import tqdm

from minimax_lessons.browser import IN_BROWSER

if IN_BROWSER:
    tqdm.monitor_interval = 0  # its monitor is a thread


def progress_bar(items: Sequence[Any], title: str, unit: str) -> Any:
    """A bar that appears after five seconds, and goes when its `with` block ends.

    It is text on stdout, since in JupyterLab both tqdm's widget and stderr leave red behind.
    """
    return tqdm(items, title, unit=unit, delay=5, leave=False, file=sys.stdout)
