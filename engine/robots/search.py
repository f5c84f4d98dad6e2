"""One search over the real rules: play each move out in many guessed deals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev
from typing import TYPE_CHECKING, Any

from engine.games import GAMES
from engine.moves import Move
from engine.view import View

if TYPE_CHECKING:
    from engine.robots.strategy import Strategy


@dataclass(frozen=True, slots=True)
class Budget:
    """Search ends after `simulations` playouts, or as soon as `stop` returns true."""

    simulations: int | None = None
    stop: Callable[[], bool] | None = None

    def spent(self, playouts: int) -> bool:
        return (self.simulations is not None and playouts >= self.simulations) or bool(self.stop and self.stop())


@dataclass(frozen=True, slots=True)
class Estimate:
    """`error` is the standard error of the gap between this move's `value` and the best move's."""

    move: Move
    value: float
    error: float


def search(
    strategy: "Strategy[Any, Any]", view: View, moves: Sequence[Move], rng: Random, budget: Budget
) -> list[Estimate]:
    assert view.seat is not None
    guess = strategy.sampler(view, rng)
    values: list[list[float]] = [[] for _ in moves]
    while len(values[0]) < 2 or not budget.spent(len(values[0]) * len(moves)):
        world = GAMES[view.game].imagine(view, guess(), rng.shuffle)
        for move, results in zip(moves, values, strict=True):
            deal = world.copy()
            deal.apply(view.seat, move)
            while waiting := deal.waiting_on():
                deal.apply(waiting[0], strategy.playout_move(deal, waiting[0], rng))
            results.append(strategy.value(deal, view))
    best = max(values, key=fmean)
    estimates = [
        Estimate(move, fmean(each), stdev(a - b for a, b in zip(each, best, strict=True)) / len(each) ** 0.5)
        for move, each in zip(moves, values, strict=True)
    ]
    return sorted(estimates, key=lambda estimate: -estimate.value)
