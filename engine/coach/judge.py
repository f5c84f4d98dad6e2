"""The one judge of hints and reviews: the expert's search, with fixed seeds."""

from collections.abc import Sequence
from random import Random
from statistics import mode
from typing import NamedTuple

from engine.coach import coach
from engine.coach.effort import Effort
from engine.levels import strategy
from engine.moves import Move
from engine.robots.search import Estimate
from engine.view import View

#: A gain is sure at this many standard errors.
SURE = 2.5
_MAX_WEIGHED = 6
_CASUAL_TRIES = 9


class Edge(NamedTuple):
    """`value` is what the `other` move is worth, and `gain` how much more the `better` one is."""

    view: View
    better: Move
    other: Move
    value: float
    gain: float
    error: float

    @property
    def margin(self) -> float:
        return coach(self.view.game).margin

    def reversed(self) -> "Edge":
        return Edge(self.view, self.other, self.better, self.value + self.gain, -self.gain, self.error)

    def holds(self, errors: float = SURE) -> bool:
        """Whether the gain matters, and is more than so many standard errors."""
        return self.gain >= max(self.margin, errors * self.error)


class Verdict(NamedTuple):
    """The best move, and its edge over some others: first those that a player is most tempted by."""

    move: Move
    edges: list[Edge]


def are_alike(view: View, one: Move, other: Move) -> bool:
    return len(coach(view.game).distinct(view, [one, other])) == 1


def plain_move(view: View) -> Move:
    """What a good player would do without thinking."""
    return strategy(view.game).standard(view, Random(0))


def _casual_move(view: View) -> Move:
    """What a beginner would do. The easy robot plays at random now and then, and a random move tempts nobody."""
    return mode(strategy(view.game).easy(view, Random(seed)) for seed in range(_CASUAL_TRIES))


def experts_move(view: View, effort: Effort) -> Move:
    return effort.strategy(view.game).expert(view, Random(1), effort.budget(race=True))


def judge(view: View, effort: Effort) -> Verdict:
    """The expert's move, checked on fresh deals. The plain move takes its place unless it surely trails, by much."""
    game_strategy = effort.strategy(view.game)
    candidates = game_strategy.candidates(view)
    if len(candidates) == 1:
        return Verdict(candidates[0], [])
    found, plain = experts_move(view, effort.part(0.5)), plain_move(view)
    moves = _field(view, [plain, found], effort)
    found = next(move for move in moves if are_alike(view, move, found))
    if len(moves) == 1:
        return Verdict(found, [])
    estimates = game_strategy.evaluate(view, moves, Random(2), effort.budget())
    best = found
    if (rise := _edge(view, estimates, estimates[0].move, found)).holds():
        best = rise.better
    if not (lead := _edge(view, estimates, best, plain)).holds() or lead.gain < coach(view.game).departure:
        best = plain
    return Verdict(best, [_edge(view, estimates, best, other) for other in moves if other != best])


def edges_of(
    view: View, move: Move, effort: Effort, seed: int, rivals: Sequence[Move] = (), most: int = _MAX_WEIGHED
) -> list[Edge]:
    """A move's edge over any given rivals and then the most tempting, on deals of their own."""
    moves = _field(view, [move, *rivals], effort, most)
    estimates = effort.strategy(view.game).evaluate(view, moves, Random(seed), effort.budget())
    return [_edge(view, estimates, move, other) for other in moves[1:]]


def _field(view: View, first: list[Move], effort: Effort, most: int = _MAX_WEIGHED) -> list[Move]:
    """The moves to weigh: some given ones, and then the most tempting."""
    candidates = effort.strategy(view.game).candidates(view)
    # A beginner's move that the expert would not even search, such as a needless call, is no rival.
    unthinking = plain_move(view), _casual_move(view)
    tempting = [move for move in unthinking if any(each.verb is move.verb for each in candidates)]
    return coach(view.game).distinct(view, [*first, *tempting, *candidates])[:most]


def weigh(view: View, better: Move, other: Move, effort: Effort, seed: int) -> Edge:
    """Two moves on deals of their own. A move that was picked for looking best would flatter itself on the old ones."""
    estimates = effort.strategy(view.game).evaluate(view, [other, better], Random(seed), effort.budget())
    return _edge(view, estimates, better, other)


def _edge(view: View, estimates: Sequence[Estimate], better: Move, other: Move) -> Edge:
    by_move = {each.move: each for each in estimates}
    high, low = by_move[better], by_move[other]
    # Errors are given against the leader, so between two others this is only a guide.
    return Edge(view, better, other, low.value, high.value - low.value, max(high.error, low.error))
