"""Strict cut-offs, right-to-left search and final bounds, against a textbook search on lists."""

import re
from math import inf
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minimax_lessons import (
    GameError,
    GameTree,
    Node,
    TicTacToe,
    alphabeta,
    depth_limited,
    draw,
    expectimax,
    minimax,
    right_to_left,
    stepper,
    trace,
    watch,
)
from minimax_lessons.drawing.notation import window
from minimax_lessons.drawing.picture import Picture
from minimax_lessons.drawing.scene import trace_scene
from minimax_lessons.narration import narrate
from tests.examples import TWO_PLY, trees

TIED = [[3, 5], [3, 1, 9]]
subtrees = st.recursive(st.integers(-2, 2), lambda t: st.lists(t, min_size=1, max_size=3))
lists = st.lists(subtrees, min_size=2, max_size=3)
seeded = settings(max_examples=80, derandomize=True, deadline=None)


def textbook(tree, strict, backwards):
    """The value, and for each path in the order visited, its windows on entry and on return."""
    windows = {}

    def value(node, path, alpha, beta):
        windows[path] = [(alpha, beta)]
        v = node
        if isinstance(node, list):
            is_max = len(path) % 2 == 0
            v = -inf if is_max else inf
            for move, child in list(enumerate(node))[:: -1 if backwards else 1]:
                v = (max if is_max else min)(v, value(child, (*path, move), alpha, beta))
                alpha, beta = (max(alpha, v), beta) if is_max else (alpha, min(beta, v))
                past, tied = (v > beta, v == beta) if is_max else (v < alpha, v == alpha)
                if past or (tied and not strict):
                    break
        windows[path].append((alpha, beta))
        return v

    return value(tree, (), -inf, inf), windows


def search(tree, strict=False, backwards=False):
    game = GameTree(tree)
    return trace(alphabeta, right_to_left(game) if backwards else game, strict=strict)


@seeded
@given(lists, st.booleans(), st.booleans())
def test_the_search_visits_what_the_textbook_visits(tree, strict, backwards):
    value, windows = textbook(tree, strict, backwards)
    record = search(tree, strict, backwards)
    assert [(v.path, (v.alpha, v.beta)) for v in record] == [(p, w[0]) for p, w in windows.items()]
    game = record.game
    assert alphabeta(game, game.initial, strict=strict) == (value, record.move)
    assert minimax(game, game.initial) == (value, record.move)


@seeded
@given(lists, st.booleans(), st.booleans(), st.sampled_from(["given", "final"]))
def test_the_picture_and_the_last_step_show_the_textbooks_bounds(tree, strict, backwards, bounds):
    _, windows = textbook(tree, strict, backwards)
    record = search(tree, strict, backwards)
    for scene in (
        trace_scene(record, budget=10_000, bounds=bounds),
        list(narrate(record, bounds).frames())[-1],
    ):
        assert {v.path for v in scene.vertices if v.look != "cut"} == set(windows)
        for vertex in scene.vertices:
            if vertex.children and vertex.path in windows:
                assert vertex.note == window(*windows[vertex.path][bounds == "final"])


@seeded
@given(lists, st.booleans(), st.booleans())
def test_the_sentences_cut_where_the_textbook_cuts(tree, strict, backwards):
    _, windows = textbook(tree, strict, backwards)
    walkthrough = narrate(search(tree, strict, backwards))
    vertices, test = walkthrough.scene.vertices, "α > β" if strict else "α ≥ β"
    cuts = {step.vertex: step for step in walkthrough.steps if "Cut off" in step.sentence}
    for index, vertex in enumerate(vertices):
        below = [vertices[child] for child in vertex.children][:: -1 if backwards else 1]
        skipped = [child.move for child in below if child.path not in windows]
        assert (index in cuts) == (vertex.path in windows and bool(skipped))
        if step := cuts.get(index):
            assert step.sentence.startswith(f"Now {test}")
            assert step.sentence.endswith(f"Cut off {', '.join(skipped)}.")
            assert f"if {test}:" in walkthrough.listing[step.lines[0]][1]


def test_a_tie_cuts_only_if_the_search_is_not_strict():
    assert (search(TIED).leaves, search(TIED, strict=True).leaves) == ([3, 5, 3], [3, 5, 3, 1])
    for strict in False, True:
        sentences = " ".join(step.sentence for step in narrate(search(TIED, strict)).steps)
        assert ("α = β is not enough for a cut-off" in sentences) == strict


@seeded
@given(trees(chance=True))
def test_right_to_left_keeps_each_outcome_with_its_probability(tree):
    forwards, backwards = trace(expectimax, tree), trace(expectimax, right_to_left(tree))
    assert backwards.leaves == forwards.leaves[::-1]
    values = {visit.path: visit.value for visit in forwards}
    assert {visit.path: visit.value for visit in backwards} == pytest.approx(values)


def test_the_pseudocode_names_the_order_of_moves_and_of_outcomes():
    tree = GameTree([Node([0, 10], probabilities=[0.9, 0.1]), 2])
    walkthrough = narrate(trace(expectimax, right_to_left(tree)))
    loops = [line for _, line in walkthrough.listing if "for each" in line]
    assert len(loops) == 3 and all("right to left" in line for line in loops)
    sums = [step.sentence for step in walkthrough.steps if "adds" in step.sentence]
    assert "0.1 × 10" in sums[0] and "0.9 × 0" in sums[1]


def leaves_from_the_left(svg):
    texts = ElementTree.fromstring(svg).iterfind(".//{*}text")
    numbers = [(float(t.get("x")), float(t.get("y")), t.text) for t in texts if t.text.isdigit()]
    lowest = max(y for _, y, _ in numbers)
    return [int(text) for _, y, text in sorted(numbers) if y > lowest - 5]


@pytest.mark.parametrize("turns", [1, 2])
def test_pictures_keep_the_tree_as_it_was_written(turns):
    game = right_to_left(GameTree(TWO_PLY))
    game = right_to_left(game) if turns == 2 else game
    record = trace(alphabeta, game)
    for picture in draw(game), draw(record), Picture(next(narrate(record).frames())):
        assert leaves_from_the_left(picture.svg) == sum(TWO_PLY, [])
    assert record.leaves[0] == (2 if turns == 1 else 3)


def test_right_to_left_goes_inside_or_outside_a_depth_limit():
    def limited(game):
        return depth_limited(game, "X../.O./...", 1, lambda state, player: 0)

    for game in right_to_left(limited(TicTacToe())), limited(right_to_left(TicTacToe())):
        record = trace(minimax, game)
        drawn = trace_scene(record).vertices[1:]
        assert (record.move, drawn[0].path, drawn[0].kind) == ((2, 2), ((0, 1),), "horizon")


def test_a_picture_states_its_conventions():
    words = "right to left.*α > β.*ends with"
    assert re.search(words, draw(search(TIED, True, True), bounds="final").description)
    assert not re.search(words.replace(".*", "|"), draw(search(TIED)).description)


@pytest.mark.parametrize("show", [draw, stepper])
def test_bounds_that_are_not_known_are_refused(show):
    with pytest.raises(GameError, match='"given" or "final"'):
        show(search(TIED), bounds="last")
    for record in trace(lambda g, s: alphabeta(g, s), GameTree(TIED)), watch(lambda: 1):
        with pytest.raises(GameError, match="package's search"):
            show(record, bounds="final")
