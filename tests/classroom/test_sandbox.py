"""Bubblewrap, and ending a notebook's processes."""

import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from minimax_lessons.classroom import sandbox

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap needs Linux")


@on_linux
def test_a_missing_or_blocked_bubblewrap_is_explained(tmp_path, monkeypatch):
    why = sandbox.why_unconfined.__wrapped__
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "not installed. Install it" in why()
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: uid map: denied' >&2\nexit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    assert "bwrap: uid map: denied" in why() and "AppArmor" in why()


@on_linux
@pytest.mark.parametrize("linked", ["program", "folder"])
def test_an_environment_made_through_a_linked_python(tmp_path, linked):
    if not sandbox.has_bubblewrap():
        pytest.skip(sandbox.why_unconfined())
    real, link = Path(sys.executable).resolve(), tmp_path / "links" / "python3"
    if linked == "program":
        link.parent.mkdir()
        link.symlink_to(real)
    else:
        link.parent.symlink_to(real.parent)
    subprocess.run([link, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    code = "from minimax_lessons.classroom import sandbox; print(sandbox.why_unconfined())"
    env = {**os.environ, "PYTHONPATH": sandbox.environment(tmp_path)["PYTHONPATH"]}
    assert subprocess.check_output([tmp_path / "venv/bin/python", "-c", code], env=env) == b"\n"


@pytest.mark.parametrize("error", [SystemError, OSError])
@pytest.mark.parametrize("method", ["environ", "children", "memory_info"])
def test_a_process_is_ended_although_psutil_fails(tmp_path, monkeypatch, error, method):
    def fail(*args, **options):
        raise error

    with subprocess.Popen([sys.executable, "-c", "import time; time.sleep(20)"]) as process:
        monkeypatch.setattr(sandbox, "has_bubblewrap", lambda: False)
        monkeypatch.setattr(psutil, "process_iter", lambda: [psutil.Process(process.pid)])
        monkeypatch.setattr(psutil.Process, method, fail)
        sandbox.Family(process.pid, tmp_path).end()
        assert process.wait() != 0
