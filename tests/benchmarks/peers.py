"""Speed beside other Python libraries: paired runs, CPU time, medians, equal node counts.

python tests/benchmarks/peers.py [RUNS]

Every run makes a new game object, so it starts with an empty cache.
"""

import statistics
import sys
import time
import tracemalloc
from math import inf, sqrt

import numpy as np
import pyspiel
from easyAI import AI_Player, Negamax
from easyAI.games import TicTacToe as EasyTicTacToe
from open_spiel.python.algorithms import mcts as their_mcts
from open_spiel.python.algorithms import minimax as their_search

from minimax_lessons import ConnectFour, TicTacToe, alphabeta, depth_limited, mcts, minimax, trace

RUNS = int(sys.argv[1]) if len(sys.argv) > 1 else 15
SIMULATIONS = 5000
spiel_three, spiel_four = pyspiel.load_game("tic_tac_toe"), pyspiel.load_game("connect_four")


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def race(title, ours, theirs):
    pairs = [(seconds(ours), seconds(theirs)) for _ in range(RUNS)]
    mine, other = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(b / a for a, b in pairs)
    print(f"{title}: {mine:.3f} s against {other:.3f} s, {ratio:.2f}x")


def calls(owner, name, work):
    """How often a recursive function of theirs is entered, which is once a node."""
    original, count = getattr(owner, name), 0

    def counting(*args, **options):
        nonlocal count
        count += 1
        return original(*args, **options)

    setattr(owner, name, counting)
    work()
    setattr(owner, name, original)
    return count


def on_a_new_game(search):
    return lambda: search(game := TicTacToe(), game.initial)


def eight_plies():
    return depth_limited(game := ConnectFour(), game.initial, 8, lambda state, player: 0)


def spiel_minimax():
    their_search.expectiminimax(spiel_three.new_initial_state(), 10, None, 0)


def spiel_alphabeta():
    their_search.alpha_beta_search(spiel_three)


def spiel_eight_plies():
    their_search.alpha_beta_search(spiel_four, value_function=lambda state: 0, maximum_depth=8)


def spiel_mcts():
    rng = np.random.RandomState(0)
    rollouts = their_mcts.RandomRolloutEvaluator(1, rng)
    bot = their_mcts.MCTSBot(
        spiel_four, sqrt(2), SIMULATIONS, rollouts, solve=False, random_state=rng
    )
    bot.step(spiel_four.new_initial_state())


def easy_alphabeta():
    search = Negamax(9, scoring=lambda game: -1 if game.lose() else 0, win_score=inf)
    search(EasyTicTacToe([AI_Player(search), AI_Player(search)]))


if __name__ == "__main__":
    assert calls(their_search, "expectiminimax", spiel_minimax) == len(trace(minimax, TicTacToe()))
    assert calls(their_search, "_alpha_beta", spiel_alphabeta) == len(trace(alphabeta, TicTacToe()))
    nodes = len(trace(alphabeta, eight_plies()))
    assert calls(their_search, "_alpha_beta", spiel_eight_plies) == nodes

    race("Minimax, tic-tac-toe", on_a_new_game(minimax), spiel_minimax)
    race("Minimax, tic-tac-toe, recorded", lambda: trace(minimax, TicTacToe()), spiel_minimax)
    race("Alpha-beta, tic-tac-toe", on_a_new_game(alphabeta), spiel_alphabeta)
    race(
        f"Alpha-beta, Connect Four to 8 plies ({nodes:,} nodes)",
        lambda: alphabeta(near := eight_plies(), near.initial),
        spiel_eight_plies,
    )
    race(
        f"MCTS, Connect Four, {SIMULATIONS:,} simulations",
        lambda: mcts(game := ConnectFour(), game.initial, simulations=SIMULATIONS),
        spiel_mcts,
    )
    easy_nodes = calls(EasyTicTacToe, "make_move", easy_alphabeta) + 1
    race(
        f"Alpha-beta against easyAI ({easy_nodes:,} nodes)",
        on_a_new_game(alphabeta),
        easy_alphabeta,
    )

    tracemalloc.start()
    record = trace(minimax, TicTacToe())
    print(
        f"A recorded node: {tracemalloc.get_traced_memory()[1] / len(record):.1f} bytes at the peak"
    )
