"""The steps of Monte Carlo tree search: select, expand, playout, back up."""

from dataclasses import replace
from itertools import pairwise
from math import isclose

from minimax_lessons.drawing.notation import chance, mover, number, plural, rough, rough_payoffs
from minimax_lessons.drawing.scene import trace_scene
from minimax_lessons.game import MAX
from minimax_lessons.narration.walkthrough import Walkthrough
from minimax_lessons.tracing.nodes import Simulation, Trace

SIMULATIONS_SHOWN = 100


def narrate_simulations(record: Trace) -> Walkthrough:
    """The first simulations of a trace of `mcts`, phase by phase."""
    rounds = record.simulations[:SIMULATIONS_SHOWN]
    size = len({node for round_ in rounds for node in round_.path}) or 1
    early = replace(record, nodes=record.nodes[:size], simulations=rounds)
    walkthrough = Walkthrough(trace_scene(early, budget=size), "mcts", stack_title="Path")
    if not rounds:
        walkthrough.change(
            0, value=walkthrough.scene.vertices[0].value, note="", look="", best=False
        )
        walkthrough.tell(0, "start", "The game is already over, so there is nothing to search.", [])
        return walkthrough
    narrator = SimulationNarrator(walkthrough)
    narrator.begin()
    for count, round_ in enumerate(rounds, 1):
        narrator.tell(count, round_)
    narrator.end(record)
    return walkthrough


class SimulationNarrator:
    """Describes one simulation after another, and keeps each node's visits and total payoffs."""

    def __init__(self, walkthrough: Walkthrough) -> None:
        self.walkthrough, self.vertices, self.game = (
            walkthrough,
            walkthrough.scene.vertices,
            walkthrough.scene.game,
        )
        self.places = {vertex.node: index for index, vertex in enumerate(self.vertices)}
        self.visits = [0] * len(self.vertices)
        self.totals = [[0.0] * self.game.players for _ in self.vertices]
        self.first = self.game.player_label(MAX)
        self.count = 0

    def begin(self) -> None:
        for index in range(len(self.vertices)):
            self.walkthrough.change(
                index, value="", note="", look="hidden" if index else "", best=False
            )
        whose = f"{self.first}'s" if self.game.players == 2 else "each player's"
        sentence = (
            "The tree starts as the root alone. Each node will show its visits, n, "
            f"and {whose} mean utility in those visits, whoever is to move."
        )
        self.walkthrough.tell(0, "start", sentence, [])

    def tell(self, count: int, round_: Simulation) -> None:
        self.count = count
        selected = [self.places[node] for node in round_.selected]
        path = [self.places[node] for node in round_.path]
        scores = {self.places[node]: score for node, score in round_.scores.items()}
        self.select(selected, scores)
        self.expand(path, grew=path != selected)
        self.playout(path, round_.payoffs)
        for index in scores:
            self.walkthrough.change(index, note=f"n={self.visits[index]}")
        self.back_up(path, round_.payoffs)
        for index in path:
            self.walkthrough.change(index, best=False)

    def select(self, path: list[int], scores: dict[int, float]) -> None:
        """One step for each ply of the walk down."""
        if len(path) == 1:
            self.say("select", "the root has an untried move, so selection stops there.", path)
        for depth, (above, index) in enumerate(pairwise(path), 2):
            rivals = {i: scores[i] for i in self.vertices[above].children if i in scores}
            for rival, score in rivals.items():
                self.walkthrough.change(rival, note=f"n={self.visits[rival]} UCB={rounded(score)}")
            self.walkthrough.change(index, look="", best=True)
            self.say("select", self.choice(above, index, rivals), path[:depth])

    def choice(self, above: int, index: int, rivals: dict[int, float]) -> str:
        """Why the walk goes from one node to its child."""
        vertex, state = self.vertices[index], self.vertices[above].state
        if vertex.probability is not None:
            odds = chance(vertex.probability)
            return f"chance ignores scores, and picks {vertex.move}, whose probability is {odds}."
        who, player = mover(self.game, state), self.game.to_move(state)
        assert isinstance(player, int)
        if len(rivals) == 1:
            return f"{who} has only one move, {vertex.move}."
        mean, score = self.totals[index][player] / self.visits[index], rivals[index]
        bonus = rough(score) - rough(mean)  # so that the sum is right as printed
        tied = sum(isclose(other, score) for other in rivals.values()) > 1
        return (
            f"{who} takes {vertex.move}, which {'ties for' if tied else 'has'} the highest UCB "
            f"score: {who}'s own mean {rounded(mean)} + bonus {rounded(bonus)} = {rounded(score)}."
        )

    def expand(self, path: list[int], *, grew: bool) -> None:
        vertex = self.vertices[path[-1]]
        self.walkthrough.change(path[-1], look="", best=True)
        if grew:
            who = mover(self.game, self.vertices[path[-2]].state)
            sentence = f"{who} has not yet tried {vertex.move} here, so it is added to the tree."
        else:
            reasons = {"leaf": "the game is over here", "horizon": "this is the horizon"}
            reason = reasons.get(vertex.kind, "chance has just added this node")
            sentence = f"{reason}, so there is nothing more to add."
        self.say("expand", sentence, path)

    def playout(self, path: list[int], payoffs: tuple[float, ...]) -> None:
        ways = {"leaf": "no moves are left to play", "horizon": "the evaluation gives the result"}
        how = ways.get(
            self.vertices[path[-1]].kind, "random moves, not kept in the tree, end the game"
        )
        result = f"{self.first} gets" if self.game.players == 2 else "the payoffs are"
        self.say("playout", f"{how}, and {result} {rough_payoffs(payoffs)}.", path)

    def back_up(self, path: list[int], payoffs: tuple[float, ...]) -> None:
        for index in path:
            self.visits[index] += 1
            self.totals[index] = [a + b for a, b in zip(self.totals[index], payoffs, strict=True)]
            means = [total / self.visits[index] for total in self.totals[index]]
            self.walkthrough.change(
                index, value=rough_payoffs(means), note=f"n={self.visits[index]}"
            )
        result = rough_payoffs(payoffs)
        sentence = f"each node on the thick path gains a visit, and {result} counts in its mean."
        self.say("back up", sentence, path)

    def end(self, record: Trace) -> None:
        total, mean = len(record.simulations), rounded(record.value)
        sentence = f"chance moves first, so there is no choice. {self.first}'s mean is {mean}."
        if record.move is not None:
            best = record.best_nodes[1]
            visits = sum(best in round_.path for round_ in record.simulations)
            move = self.game.action_label(record.root.state, record.move)
            sentence = (
                f"the search returns {move}, since no move has more than its "
                f"{plural(visits, 'visit')}. {self.first}'s mean there is {mean}."
            )
            if best in self.places:
                self.walkthrough.change(self.places[best], best=True)
        if total > self.count:
            sentence += f" The picture stops at simulation {self.count}."
        self.walkthrough.tell(0, "return", f"After {plural(total, 'simulation')}, {sentence}", [])

    def say(self, phase: str, sentence: str, path: list[int]) -> None:
        stack = [f"the root (n={self.visits[0]})"] + [
            f"{mover(self.game, self.vertices[above].state)}: {self.vertices[index].move} "
            f"(n={self.visits[index]})"
            for above, index in pairwise(path)
        ]
        self.walkthrough.tell(
            path[-1], phase, f"Simulation {self.count}, {phase}: {sentence}", stack
        )


def rounded(value: float) -> str:
    return number(rough(value))
