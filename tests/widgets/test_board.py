import html
import re
import sys
from random import Random
from types import SimpleNamespace

import pytest
from IPython.core.error import StdinNotImplementedError

from minimax_lessons import (
    MIN,
    ConnectFour,
    DiceDuel,
    Game,
    GameError,
    GameTree,
    Node,
    TicTacToe,
    board,
    check_game,
    minimax,
)
from tests.examples import NASTY, THREE_PLAYERS, Graph
from tests.student_games import Breakthrough, Kalah, Othello

game = TicTacToe()


def click(widget, *cells):
    for cell in cells:
        widget._squares.buttons[cell].click()


def press(widget, text):
    buttons = [*widget._moves.children, *widget.children[-1].children]
    next(button for button in buttons if button.description == text).click()


def text(widget):
    return html.unescape(widget._status.value + widget._detail.value)


def cells_that_are(widget, kind):
    return [c for c, button in widget._squares.buttons.items() if kind in button._dom_classes]


def labels(widget):
    return [button.description for button in widget._moves.children]


def changed(game, **hooks):
    vars(game).update(hooks)
    return game


def test_two_people_play_to_a_marked_winning_line_then_undo_and_restart():
    widget = board(game, opponent="person")
    click(widget, (0, 0), (0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (2, 2))
    assert widget.state == "XXX/OO./..." and "X wins" in widget._status.value
    assert cells_that_are(widget, "ml-won") == [(0, 0), (0, 1), (0, 2)]
    press(widget, "Undo")
    assert widget.state == "XX./OO./..."
    press(widget, "Restart")
    assert widget.state == game.initial


def test_the_computer_can_open_and_undo_takes_back_its_reply_too():
    widget = board(game, opponent=minimax, side=MIN)
    click(widget, (1, 1))
    assert widget.state == "XX./.O./..."
    press(widget, "Undo")
    press(widget, "Undo")
    assert widget.state == "X../.../..."


def test_values_and_distances():
    widget = board(game, "XXO/OX./O..", show_values=True)
    assert [widget._squares.buttons[cell].description for cell in [(1, 2), (2, 1)]] == [
        "1 after 3",
        "1 after 1",
    ]
    assert board(ConnectFour(), show_values=True)._squares.buttons[5, 3].description.startswith("≈")


def interrupted(game, state):
    raise KeyboardInterrupt


def asks_for_input(game, state):
    raise StdinNotImplementedError  # as input() does in a kernel with no keyboard


def blank(game, state):
    raise NotImplementedError


@pytest.mark.parametrize(
    "opponent, message",
    [
        (lambda game, state: 1 / 0, "ZeroDivisionError"),
        (lambda game, state: (1, 1), "(1, 1) is not a legal move"),
        (lambda game, state: None, "None is not a legal move"),
        (lambda game, state: sys.exit(), "called exit"),
        (interrupted, "Interrupted"),
        (blank, "“blank” is not written yet"),
        (lambda game, state: blank(game, state), "“blank” is not written yet"),
        (asks_for_input, "failed with StdinNotImplementedError"),
    ],
)
def test_a_faulty_opponent_leaves_the_game_intact(opponent, message):
    widget = board(game, opponent=opponent)
    click(widget, (1, 1))
    assert widget.state == ".../.X./..." and message in widget._status.value
    widget._seats[MIN].value = "minimax"
    assert widget.state == "O../.X./..."


@pytest.mark.parametrize("opponent", ["medium", "hard", "minimax", "mcts"])
def test_every_serious_opponent_blocks_in_connect_four(opponent):
    four = ConnectFour()
    widget = board(four, four.parse("1727"), opponent=opponent)
    click(widget, (0, 2))
    assert widget.state == four.parse("172734")


@pytest.mark.parametrize("opponent", ["random", "easy", "medium", "hard", "minimax", "mcts"])
@pytest.mark.parametrize(
    "other",
    [DiceDuel(), GameTree(THREE_PLAYERS), Graph({"a": ["b"], "b": ["c"], "c": 1}, {"b": MIN})],
    ids=["dice", "three players", "bare"],
)
def test_a_game_without_a_grid_has_a_button_for_each_move(other, opponent):
    widget = board(other, opponent=opponent, seed=1, show_values=True)
    while widget._moves.children and "failed" not in widget._status.value:
        widget._moves.children[0].click()
    assert other.is_terminal(widget.state) and "failed" not in widget._status.value


def test_labels_stay_text():
    widget = board(GameTree(Node([Node(1, name=NASTY)], moves=[NASTY]), player_names=[NASTY, "B"]))
    press(widget, NASTY)
    assert "&lt;b&gt;" in widget._status.value
    assert "<b>" not in widget._status.value + widget._detail.value


def test_bad_options():
    with pytest.raises(GameError, match="Choose from"):
        board(game, opponent="grandmaster")
    with pytest.raises(GameError, match="0 to 1"):
        board(game, side="O")


def test_a_forced_pass_is_a_button():
    state = (("○●  ", "    ", "    ", "    "), 0)
    widget = board(Othello(), state, opponent="person")
    assert labels(widget) == ["pass"] and not cells_that_are(widget, "ml-legal")
    press(widget, "pass")
    assert widget.state == (state[0], 1) and cells_that_are(widget, "ml-legal") == [(0, 2)]


def test_legal_cells_and_the_states_label_are_shown():
    widget = board(Othello())
    assert cells_that_are(widget, "ml-legal") == Othello().actions(widget.state)
    assert "● 2, ○ 2" in text(widget)


def test_a_piece_is_clicked_and_then_its_target():
    pawns = Breakthrough()
    widget = board(pawns, opponent="person")
    click(widget, (2, 1), (3, 0), (3, 2))  # a target, a piece, and then another piece
    assert widget.state == pawns.initial and cells_that_are(widget, "ml-picked") == [(3, 2)]
    assert cells_that_are(widget, "ml-legal") == [(2, 1), (2, 2)]
    click(widget, (3, 2))
    assert not cells_that_are(widget, "ml-picked")
    click(widget, (3, 0), (2, 1))
    assert widget.state == pawns.result(pawns.initial, ((3, 0), (2, 1)))


def test_a_piece_with_one_move_still_waits_for_its_target():
    pawns = Breakthrough(cols=1)
    widget = board(pawns, opponent="person")
    click(widget, (3, 0))
    assert widget.state == pawns.initial and cells_that_are(widget, "ml-legal") == [(2, 0)]


def test_numbers_are_shown_and_a_marked_cell_has_its_value_too():
    kalah = Kalah()
    state = ((0, 2, 1, 4, 0, 1, 0, 4), 0)
    widget = board(kalah, state, show_values=True)
    assert widget._squares.buttons[1, 1].description == "0"
    for pit, seeds in (1, 2), (2, 1):
        value = minimax(kalah, kalah.result(state, pit))[0]
        assert widget._squares.buttons[1, pit + 1].description.split()[:2] == [
            f"{seeds}",
            f"{value}",
        ]


def test_every_move_of_a_piece_has_a_value():
    pawns = Breakthrough(3, 2)
    widget = board(pawns, show_values=True)
    for action in pawns.actions(pawns.initial):
        value = minimax(pawns, pawns.result(pawns.initial, action))[0]
        assert f"{action}: {value} after" in text(widget).replace("−", "-")


def test_mirror_columns_have_one_value():
    four = ConnectFour()
    widget = board(four, four.parse("44"), show_values=True)
    values = [widget._squares.buttons[5, col].description for col in (0, 1, 2, 4, 5, 6)]
    assert values == values[::-1] and all(value.startswith("≈") for value in values)
    assert re.search(r"an estimate from \d+ plies ahead", text(widget))


def test_rows_of_unequal_length_are_refused():
    with pytest.raises(GameError, match=r"unequal length: \[3, 1\]"):
        board(changed(Kalah(), state_grid=lambda state: [[1, 2, 3], [4]]))


@pytest.mark.parametrize(
    "hook",
    ["action_cells", "state_grid", "state_label", "action_label", "player_label"],
)
def test_a_hook_that_raises_is_shown_and_the_game_goes_on(hook):
    kalah = changed(Kalah(), **{hook: lambda *arguments: {}["oops"]})
    widget = board(kalah, opponent="random", seed=0)
    assert f"{hook}(" in text(widget) and "KeyError: 'oops'" in text(widget)
    assert '{}["oops"]' in text(widget)
    for _ in range(40):
        click(widget, *cells_that_are(widget, "ml-legal")[:1])
        for button in widget._moves.children[:1]:
            button.click()
    assert kalah.is_terminal(widget.state)


def test_a_failing_agent_shows_its_line_and_the_end_of_its_output():
    def agent(game, state):
        print("x" * 100_000, "<b>so far")
        return game.actions(state)[99]

    widget = board(game, opponent=agent)
    click(widget, (1, 1))
    assert f"In agent, line {agent.__code__.co_firstlineno + 2}" in text(widget)
    assert "return game.actions(state)[99]" in text(widget)
    assert "&lt;b&gt;so far" in widget._detail.value and len(text(widget)) < 3000


def test_ipythons_exit_does_not_end_the_kernel(monkeypatch):
    shell = SimpleNamespace(ask_exit=lambda: pytest.fail("The kernel was told to stop."))
    monkeypatch.setattr("minimax_lessons.widgets.board_failures.get_ipython", lambda: shell)
    widget = board(game, opponent=lambda game, state: shell.ask_exit(), side=MIN)
    assert "called exit" in text(widget)


def test_moving_for_an_interrupted_agent_does_not_start_it_again():
    asked = []
    pawns = Breakthrough()
    widget = board(pawns, opponent=lambda g, s: interrupted(g, asked.append(s)), side=MIN)
    click(widget, (0, 0), (3, 0), (2, 0))
    assert len(asked) == 1 and widget.state == pawns.result(pawns.initial, ((3, 0), (2, 0)))


class Generated(Game):
    """Random grids of changing size, whose moves share cells in any way. Actions are lists."""

    def __init__(self, seed):
        self.seed, self.initial, self.players = seed, (), 1 + seed % 3

    def rng(self, *key):
        return Random(repr((self.seed, key)))

    def to_move(self, state):
        return self.rng(state).randrange(self.players)

    def actions(self, state):
        return [[number] for number in range(self.rng(state, "n").choice([1, 2, 4, 7, 18]))]

    def result(self, state, action):
        return (*state, action[0])

    def is_terminal(self, state):
        return len(state) == 2

    def utility(self, state, player):
        return 0

    def state_grid(self, state):
        rng = self.rng(state, "grid")
        return [
            rng.choices([" ", None, "A", "B", 0, 12], k=2) for _ in range(rng.choice([2, 2, 3]))
        ]

    def action_cells(self, state, action):
        rng = self.rng(state, action)
        cells = [(row, col) for row in range(2) for col in range(2)]
        return rng.choices(cells, k=rng.choice([0, 1, 1, 2, 2, 3])) or rng.choice([[], ["pass"]])


@pytest.mark.parametrize("seed", range(30))
def test_the_board_offers_exactly_the_legal_moves(seed):
    """Try every run of clicks on the cells that are shown as legal, and every button after it."""
    made = Generated(seed)
    assert check_game(made).complete
    widget, reached, runs = board(made, opponent="person"), set(), [[]]

    def replay(run):
        press(widget, "Restart")
        click(widget, *run)

    for run in runs:
        replay(run)
        if widget.state:
            cells = made.action_cells((), list(widget.state))
            assert set(run) <= set(cells) and len(widget.state) == 1
            reached.add(widget.state)
            continue
        legal, buttons = cells_that_are(widget, "ml-legal"), labels(widget)
        others = set(widget._squares.buttons) - set(legal)
        assert legal or buttons
        runs += [[*run, cell] for cell in legal]
        for label in buttons:
            replay(run)
            press(widget, label)
            assert str(list(widget.state)) == label
            reached.add(widget.state)
        for cell in others:
            replay([*run, cell])
            assert widget.state == ()
    assert reached == {tuple(action) for action in made.actions(())}
