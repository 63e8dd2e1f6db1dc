"""What the prose of lesson 00 says about its boards, and its list of lessons."""

from minimax_lessons import TicTacToe, diagnose, minimax
from tools.build_notebooks import NOTEBOOKS

GAME = TicTacToe()


def test_two_of_three_moves_lose_in_the_first_tree():
    ending = GAME.parse("XOX/OO./.X.")
    values = [minimax(GAME, GAME.result(ending, move))[0] for move in GAME.actions(ending)]
    assert sorted(values) == [-1, -1, 0]


def test_only_the_right_answer_stops_o():
    state = GAME.parse("X../OO./X..")
    for move in GAME.actions(state):
        after = GAME.result(state, move)
        o_wins = any(GAME.is_terminal(GAME.result(after, reply)) for reply in GAME.actions(after))
        assert diagnose("first-block", move).status == ("wrong" if o_wins else "passed")


def test_every_lesson_is_listed():
    first, *later = sorted((NOTEBOOKS / "source").glob("[0-9]*.py"))
    text = first.read_text(encoding="utf-8")
    assert [source.stem for source in later if f"({source.stem}.ipynb)" not in text] == []
