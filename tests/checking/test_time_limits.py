"""What stops a call, and what the verdict then says."""

import signal
import subprocess
import sys
import time

import pytest

from minimax_lessons import GameTree, minimax
from minimax_lessons.checking import Case, Coding, Mistake, coding, like
from minimax_lessons.checking.limits import CallLimit


def verdict_on(answer, **limits):
    cases = [Case((), "nothing", **limits)]
    exercise = Coding("one", "one", cases=lambda: cases, reference=lambda: 1, hint="")
    return exercise.diagnose(answer)


def spins():
    while True:
        pass


@pytest.fixture
def small_inputs_get_a_tenth_of_a_second(monkeypatch):
    monkeypatch.setattr(coding, "SECONDS", 0.1)


def test_a_loop_on_a_small_input_is_endless(small_inputs_get_a_tenth_of_a_second):
    verdict = verdict_on(spins, seconds=0.1)
    assert (verdict.status, verdict.mistake, verdict.timed_out) == ("wrong", "endless-loop", False)


def test_on_a_large_input_it_may_only_be_slow(small_inputs_get_a_tenth_of_a_second):
    verdict = verdict_on(spins, seconds=0.2)
    assert (verdict.mistake, verdict.timed_out) == (None, True)
    assert "may be too slow" in verdict.summary


def test_a_call_that_only_sleeps_is_stopped():
    def sleeps():
        while True:
            time.sleep(0.02)

    verdict = verdict_on(sleeps, seconds=0.1)
    assert (verdict.mistake, verdict.timed_out) == (None, True)
    assert "waited for 0.5 seconds" in verdict.summary


PAUSES_ITSELF = """
import os, signal, sys, time
from minimax_lessons.checking.limits import TimeLimit

def answer():
    print(file=sys.__stdout__, flush=True)
    os.kill(os.getpid(), signal.SIGSTOP)
    time.sleep(0.15)  # the watchdog looks again

with TimeLimit() as caller:
    print(caller.call(answer, seconds=0.2).error is None)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP")
def test_a_pause_does_not_count():
    with subprocess.Popen([sys.executable, "-c", PAUSES_ITSELF], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        time.sleep(2)  # twice as long as the call may wait
        process.send_signal(signal.SIGCONT)
        assert process.stdout.read().strip() == b"True"


def test_a_slow_start_does_not_hide_borrowing():
    def borrows():
        time.sleep(0.4)
        tree = GameTree([0, 1])
        return minimax(tree, tree.initial)[0]

    assert verdict_on(borrows).borrowed


def test_a_glance_that_is_was_reached_is_not_judged_even_if_the_answer_catches_everything():
    def catches():
        try:
            return max(abs(1) for _ in range(100))
        except BaseException:
            return 0

    assert verdict_on(catches, calls=20).status == "passed"
    assert verdict_on(lambda: 0, calls=20).status == "wrong"


def test_a_glance_leaves_the_profiler_as_it_was_wherever_it_stops():
    def hook(*_):
        pass

    earlier = sys.getprofile()
    sys.setprofile(hook)
    try:
        for calls in range(8):
            CallLimit(lambda: abs(abs(1)), calls)()
            assert sys.getprofile() is hook
    finally:
        sys.setprofile(earlier)


def test_looking_for_a_name_has_an_end(monkeypatch):
    calls = []
    mistake = Mistake("zero", "it is always 0", "", like(lambda n: 0))
    cases = [Case((n,), str(n)) for n in range(1, 50)]
    exercise = Coding("id", "f", cases=lambda: cases, reference=abs, hint="", mistakes=[mistake])
    assert exercise.diagnose(lambda n: 0).mistake == "zero"
    monkeypatch.setattr("minimax_lessons.checking.coding.NAMING_SECONDS", -1)
    verdict = exercise.diagnose(lambda n: calls.append(n) or 0)
    assert (verdict.status, verdict.mistake, calls) == ("wrong", None, [1])
