"""The search: play each move out in the same guessed deals, and compare."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import fsum, inf, sqrt
from operator import sub
from random import Random
from typing import Any, Protocol

from engine.deal import deal_class_of
from engine.moves import Move
from engine.view import Guess, View

#: A move leaves the race once this many standard errors would put it barely ahead, if at all.
HOPELESS = 2.0
#: What barely means, as a share of the range of the results.
BARELY = 0.01
#: The race is first judged after this many trials, and again each time that they grow by a quarter.
FIRST_CUT = 24
#: Moves whose every playout has had one and the same result are taken to be equal after this many trials.
NO_DIFFERENCE = 80


@dataclass(frozen=True, slots=True)
class Budget:
    """Search ends after `simulations` playouts, or as soon as `stop` returns true.

    With `race`, only the best move matters: those that fall behind get no more playouts, and search may end early.
    A `cautious` search is for a learner: it stakes a hand on a plan that one slip would ruin only for a clear gain.
    """

    simulations: int | None = None
    stop: Callable[[], bool] | None = None
    race: bool = False
    cautious: bool = False

    def spent(self, playouts: int) -> bool:
        return (self.simulations is not None and playouts >= self.simulations) or bool(self.stop and self.stop())


@dataclass(frozen=True, slots=True)
class Estimate:
    """`error` is the standard error of the gap between this move's `value` and the best move's.

    It is infinite if search was stopped before it could tell.
    """

    move: Move
    value: float
    error: float


Results = dict[Move, list[float]]
#: Plays each move out in the same guessed deal, or deals, and gives its value.
Trial = Callable[[list[Move]], Iterator[float]]


class Searchable(Protocol):
    """The part of a `Strategy` that search uses."""

    def sampler(self, view: Any, rng: Random) -> Callable[[], Guess]: ...
    def playout(self, view: Any, rng: Random) -> Callable[[Any, Move], None]: ...
    def value(self, deal: Any, view: Any) -> float: ...


def search(strategy: Searchable, view: View, moves: Sequence[Move], rng: Random, budget: Budget) -> list[Estimate]:
    """What each move is worth under the real rules, the best first."""
    luck = Random(0)
    guess, play_out = strategy.sampler(view, rng), strategy.playout(view, luck)

    def trial(running: list[Move]) -> Iterator[float]:
        world = deal_class_of(view).imagine(view, guess(), luck.shuffle)
        seed = rng.getrandbits(32)
        for move in running:
            luck.seed(seed)  # every move meets the same styles, slips and shuffles
            deal = world.copy()
            play_out(deal, move)
            yield strategy.value(deal, view)

    return compare(trial, moves, budget)


def compare(trial: Trial, moves: Sequence[Move], budget: Budget, deals_a_trial: int = 1) -> list[Estimate]:
    """What each move is worth over many trials, the best first. Moves of equal worth keep their order."""
    if budget.simulations is None and budget.stop is None:
        raise ValueError("a search needs a number of simulations or a stop callback")
    results: Results = {move: [] for move in moves}
    running, stop = list(results), budget.stop
    trials = playouts = 0
    next_cut = FIRST_CUT
    # An error takes two trials to measure, however few simulations were asked for.
    while trials < 2 or not budget.spent(playouts):
        values = trial(running)
        for move in running:
            if stop and stop():
                return _estimates(results, running, trials)
            results[move].append(next(values))
        trials += 1
        playouts += len(running) * deals_a_trial
        if budget.race and trials == next_cut:
            next_cut += next_cut // 4
            running = _contenders(results, running, trials)
            if len(running) == 1:
                break
    return _estimates(results, running, trials)


def _range(values: list[float]) -> float:
    return max(values) - min(values)


def _gap(leader: list[float], other: list[float]) -> tuple[float, float]:
    """How far `other` trails over the trials that both were played in, and the standard error of that."""
    gaps = list(map(sub, leader, other))
    count = len(gaps)
    if count < 2:
        return 0.0, inf
    mean = fsum(gaps) / count
    # Two moves often tie in every trial so far by luck, so allow for one trial that splits them.
    unseen = _range(leader + other) / 2
    squares = fsum((gap - mean) ** 2 for gap in gaps) + unseen**2
    return mean, sqrt(squares / (count - 1) / count)


def _leader(results: Results, running: list[Move], trials: int) -> Move:
    return max(running, key=lambda move: fsum(results[move][:trials]))


def _contenders(results: Results, running: list[Move], trials: int) -> list[Move]:
    leader = _leader(results, running, trials)

    def contends(move: Move) -> bool:
        gap, error = _gap(results[leader], results[move])
        scale = _range(results[leader] + results[move])
        return HOPELESS * error - gap > BARELY * scale if scale else trials < NO_DIFFERENCE

    return [move for move in running if move == leader or contends(move)]


def _estimates(results: Results, running: list[Move], trials: int) -> list[Estimate]:
    leader = _leader(results, running, trials)
    best = results.pop(leader)[:trials]
    value = fsum(best) / trials if trials else 0.0
    others = []
    for move, values in results.items():
        gap, error = _gap(best, values)
        others.append(Estimate(move, value - max(gap, 0.0), error))
    return [Estimate(leader, value, 0.0 if trials > 1 else inf), *sorted(others, key=lambda other: -other.value)]
