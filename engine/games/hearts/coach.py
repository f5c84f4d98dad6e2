"""What the coach looks for in Hearts."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from operator import add
from random import Random
from typing import Any

from engine.advice import Coach
from engine.deal import Deal
from engine.games.hearts.ai.bits import JACK, QUEEN, mask
from engine.games.hearts.ai.choices import distinct
from engine.games.hearts.ai.robots import STRATEGY, has_kernel
from engine.games.hearts.deal import HeartsDeal, HeartsView
from engine.games.hearts.maxims import maxims, moon_maxims, threat
from engine.games.hearts.outcomes import (
    FIRST_PLACE,
    OWN_MOON,
    POINTS_SCORED,
    RIVAL_MOON,
    TAKE_JACK,
    TAKE_QUEEN,
    TAKE_TRICK,
)
from engine.moves import Move
from engine.outcomes import Aim, Maxim, Outcome, Playout
from engine.robots.strategy import Strategy

SHOOTS = Aim("goes for the moon", OWN_MOON, least_chance=0.2)
#: Deals in which the kernel chooses between playing for the moon and not, and deals that it then plays at a time.
_PLANNING_DEALS, _BATCH = 150, 50


def _observer(view: HeartsView) -> Callable[[Move, Sequence[int], Sequence[int]], dict[Outcome, float]]:
    """A function of a move, each seat's cards at the end as bits, and each seat's points for the hand."""
    me, penalties, has_moon = view.seat, mask(view.rules.penalties), view.rules.moon != "off"
    assert me is not None
    # Until a rival has taken points, a player could see no sign of their moon, and would not believe in it.
    suspect = threat(view)

    def observe(move: Move, taken: Sequence[int], points: Sequence[int]) -> dict[Outcome, float]:
        mine, totals = taken[me], list(map(add, view.scores, points))
        return {
            OWN_MOON: has_moon and mine & penalties == penalties,
            RIVAL_MOON: suspect is not None and taken[suspect] & penalties == penalties,
            TAKE_QUEEN: bool(mine & QUEEN),
            TAKE_JACK: bool(mine & JACK and view.rules.jack_of_diamonds),
            POINTS_SCORED: points[me],
            FIRST_PLACE: totals[me] == min(totals),
            TAKE_TRICK: not view.passing and bool(mine & mask(move.cards)),
        }

    return observe


def _kernel_playouts(view: HeartsView, moves: Sequence[Move], rng: Random) -> Iterator[list[Playout]]:
    """The very playouts that the judge goes by: each move with the better of its plans."""
    from engine.games.hearts.ai.kernel.playouts import Playouts
    from engine.games.hearts.ai.kernel.race import price_of_daring, runners_for

    kernel, (cards, shooting) = Playouts(view, rng), runners_for(view, moves)
    if (plans := len(cards) // len(moves)) > 1:
        values = kernel.play(cards, shooting, _PLANNING_DEALS).values.mean(axis=0) - shooting * price_of_daring(view)
        best = values.reshape(-1, plans).argmax(axis=1)
        cards, shooting = cards[::plans].copy(), shooting[best]
    observe = _observer(view)
    while True:
        played = kernel.play(cards, shooting, _BATCH)
        for deal in zip(played.values.tolist(), played.taken.tolist(), played.points.tolist(), strict=True):
            yield [
                Playout(value, observe(move, taken, points))
                for move, value, taken, points in zip(moves, *deal, strict=True)
            ]


class HeartsCoach(Coach[HeartsView]):
    margin, departure = 0.3, 1.0
    aim = SHOOTS

    def playouts(
        self, strategy: Strategy[Any, HeartsView], view: HeartsView, moves: Sequence[Move], rng: Random
    ) -> Iterator[list[Playout]]:
        if strategy is STRATEGY and has_kernel(view):
            with suppress(ImportError):
                yield from _kernel_playouts(view, moves, rng)
        yield from super().playouts(strategy, view, moves, rng)

    def observe(self, view: HeartsView, move: Move, start: Deal[Any, Any], end: Deal[Any, Any]) -> dict[Outcome, float]:
        assert isinstance(end, HeartsDeal)
        return _observer(view)(move, [mask(won) for won in end.taken], end.points())

    def maxims(self, view: HeartsView, better: Move, other: Move) -> Iterator[Maxim]:
        return maxims(view, better, other)

    def aim_maxims(self, view: HeartsView, better: Move, other: Move) -> Iterator[Maxim]:
        return moon_maxims(view, better, other)

    def distinct(self, view: HeartsView, moves: list[Move]) -> list[Move]:
        return distinct(view, moves)
