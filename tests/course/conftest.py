"""Every answer that these tests plant must get the verdict that release 1.0 gave it."""

import json
from functools import partial
from pathlib import Path

import pytest

from minimax_lessons.course import catalog

PINNED = json.loads((Path(__file__).parents[1] / "release/1.0/verdicts.json").read_bytes())


@pytest.fixture(autouse=True)
def verdicts_are_as_released(request, monkeypatch):
    seen = []

    def noted(diagnose, id, answer):
        verdict = diagnose(answer)
        seen.append(f"{id}: {verdict.status}, {verdict.mistake}")
        return verdict

    for id, exercise in catalog.by_id().items():
        monkeypatch.setitem(vars(exercise), "diagnose", partial(noted, exercise.diagnose, id))
    yield
    pinned = PINNED.get(f"{request.path.stem}::{request.node.name}", [])
    assert [verdict for verdict in pinned if verdict not in seen] == []


@pytest.fixture
def no_naming(monkeypatch):
    """Looking for a mistake's name takes most of the time, and locating does not need it."""
    monkeypatch.setattr("minimax_lessons.checking.coding._named", lambda known, evidence: None)
