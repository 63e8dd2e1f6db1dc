import io
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from minimax_lessons import (
    ConnectFour,
    DiceDuel,
    GameError,
    GameTree,
    Nim,
    Node,
    TicTacToe,
    alphabeta,
    depth_limited,
    draw,
    expectimax,
    maxn,
    mcts,
    minimax,
    trace,
)
from tests.examples import NASTY, THREE_PLAYERS, TWO_PLY, Graph, full_tree, trees


def texts(picture):
    return [part.text for part in ElementTree.fromstring(picture.svg).findall(".//{*}text")]


def vertices(picture):
    return {vertex.name: vertex for vertex in picture._scene.vertices}


def test_a_game_shows_its_shapes_labels_and_leaves_but_no_backed_up_values():
    picture = draw(GameTree(TWO_PLY))
    assert (picture.dot.count("shape=triangle"), picture.dot.count("shape=invtriangle")) == (1, 3)
    assert {"A", "a1", "d3", "14"} <= set(texts(picture))
    assert vertices(picture)["A"].value == ""


def test_alphabeta_shows_bounds_cuts_windows_and_the_best_line():
    picture = draw(trace(alphabeta, GameTree(TWO_PLY)))
    found = vertices(picture)
    assert [found[name].value for name in "ABCD"] == ["3", "3", "≤ 2", "2"]
    assert [name for name in found if found[name].look == "cut"] == ["I", "J"]
    assert [name for name in found if found[name].best] == ["A", "B", "E"]
    assert {"≤ 2", "α=3", "β=∞"} <= set(texts(picture))


@given(trees())
def test_every_value_and_bound_shown_is_true(tree):
    for vertex in draw(trace(alphabeta, tree))._scene.vertices:
        if vertex.look != "cut":
            true, shown = (
                minimax(tree, vertex.state)[0],
                float(vertex.value.replace("−", "-").split()[-1]),
            )
            assert {"≤": true <= shown, "≥": true >= shown}.get(vertex.value[0], true == shown)


def test_vectors_probabilities_and_the_horizon():
    assert texts(draw(trace(maxn, GameTree(THREE_PLAYERS)))).count("(1, 2, 6)") == 4
    dice = DiceDuel()
    near = depth_limited(dice, dice.initial, 2, dice.estimate_utility)
    picture = draw(trace(expectimax, near))
    assert texts(picture).count("1/6") == 6
    assert "horizon" in picture.description


@pytest.mark.parametrize(
    "game, position, reversed_marks",
    [
        (TicTacToe(), "XOX/.OX/.O.", "OOO"),
        (TicTacToe(), "XOX/OOX/XXO", ""),
        (ConnectFour(), "1212121", "XXXX"),
        (ConnectFour(), "121212", ""),
    ],
)
def test_the_winning_line_is_in_reverse_colours(game, position, reversed_marks):
    svg = ElementTree.fromstring(draw(game, game.parse(position), plies=0).svg)
    white = svg.findall(".//{*}text[@fill='#ffffff']")
    assert "".join(mark.text for mark in white) == reversed_marks


def test_players_with_names_get_a_key():
    tree = GameTree(TWO_PLY, player_names=["Ann", "Bob"])
    for subject in tree, trace(minimax, tree):
        assert "△ is Ann, and ▽ is Bob." in texts(draw(subject))


def test_mcts_shows_every_players_mean():
    picture = draw(trace(mcts, GameTree([(1, 2, 6), (4, 2, 3)]), simulations=2))
    assert {"(2.5, 2, 4.5)", "n=2"} <= set(texts(picture))


@pytest.mark.parametrize(
    "subject",
    [
        TicTacToe(),
        ConnectFour(),
        Nim(),
        TicTacToe(9, 9, 5),
        GameTree(list(range(500))),
        trace(alphabeta, TicTacToe()),
        trace(minimax, full_tree(list(range(729)), 3)),
    ],
    ids=repr,
)
def test_a_big_tree_folds_and_says_so(subject):
    picture = draw(subject)
    assert 10 < len(picture._scene.vertices) <= 40
    assert "+n counts" in " ".join(texts(picture))


def test_what_is_shown_and_what_is_hidden_add_up():
    shown = draw(trace(alphabeta, TicTacToe()))._scene.vertices
    visited = [vertex for vertex in shown if vertex.node is not None]
    assert sum(1 + int(vertex.folded.replace(",", "") or 0) for vertex in visited) == 18_297


def test_a_state_graph_merges_repeated_states_and_survives_a_cycle():
    tree, graph = (draw(Nim((1, 1, 1)), merge=merge)._scene for merge in (False, True))
    assert (len(tree.vertices), len(graph.vertices), len(graph.links)) == (16, 8, 5)
    assert {"a", "b"} <= set(texts(draw(Graph({"a": ["b"], "b": ["a"]}), merge=True)))


def test_labels_stay_text():
    tree = GameTree(Node([Node(1, name=NASTY)], name=NASTY, moves=[NASTY]))
    picture = draw(trace(minimax, tree))
    assert sum(NASTY in text for text in texts(picture) if text) == 3
    assert "<b>" not in picture._repr_html_()


@settings(max_examples=60)
@given(st.text(max_size=12))
def test_any_label_gives_well_formed_svg(label):
    assert "7" in texts(draw(GameTree(Node([7], name=label, moves=[label]))))


def test_states_that_are_lists_are_drawn_but_not_merged():
    class Countdown(Graph):
        def actions(self, state):
            return [1] * bool(state)

        def result(self, state, action):
            return list(state[1:])

        def is_terminal(self, state):
            return not state

        def to_move(self, state):
            return len(state) % 2

        def utility(self, state, player):
            return 0

    game = Countdown({"a": []})
    for game.initial in [1, 2], (1, 2):
        assert "3 nodes" in draw(game).description
        with pytest.raises(GameError, match=r"merge=True needs .* \[.*2\] cannot"):
            draw(game, merge=True)


def test_a_dot_on_the_path_that_fails_is_not_used(tmp_path, monkeypatch):
    (tmp_path / "dot").write_bytes(b"#!/bin/sh\nexit 1\n")
    (tmp_path / "dot").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "14" in texts(draw(GameTree(TWO_PLY)))


def test_saving(tmp_path):
    picture = draw(trace(minimax, GameTree(TWO_PLY)))
    for kind, start in ("svg", b"<svg"), ("PNG", b"\x89PNG"), ("dot", b"digraph"), ("pdf", b"%PDF"):
        picture.save(tmp_path / f"tree.{kind}")
        assert (content := (tmp_path / f"tree.{kind}").read_bytes()).startswith(start)
    assert "12" in PdfReader(io.BytesIO(content)).pages[0].extract_text()
    for name, cause in ("tree.jpg", ".svg, .png"), ("missing/tree.svg", "Cannot write"):
        with pytest.raises(GameError, match=cause):
            picture.save(tmp_path / name)


def test_the_description_gives_the_odds():
    tree = GameTree(Node([3, 9], probabilities=[0.4, 0.6], moves=["low", "high"]))
    assert "low with probability 0.4 to" in draw(tree).description
