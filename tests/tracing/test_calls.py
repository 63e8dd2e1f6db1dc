"""The recorder keeps the calls of the user's own functions, and no others."""

from collections import namedtuple

from minimax_lessons.tracing.calls import CallRecorder

Pair = namedtuple("Pair", "value move")
double = lambda n: 2 * n  # noqa: E731


def names_of_calls(function):
    recorder = CallRecorder(function, detailed=True)
    recorder.run(function)
    return [call.name for call in recorder.top.children[0].walk()]


def test_a_lambda_has_the_name_of_its_variable():
    def run():
        return min([1], key=lambda n: double(n))

    assert names_of_calls(run) == ["run", "<lambda>", "double"]


def test_making_a_named_tuple_is_no_call():
    def run():
        return Pair(1, None)

    assert names_of_calls(run) == ["run"]


def test_closing_a_generator_of_an_earlier_run_is_no_call():
    def moves():
        try:
            yield 1
        finally:
            pass

    def run():
        earlier.close()

    next(earlier := moves())
    assert names_of_calls(run) == ["run"]
