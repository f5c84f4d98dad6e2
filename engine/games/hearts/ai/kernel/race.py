"""The kernel's search. Moves race over the same guessed deals, and those that fall clearly behind drop out."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.games.hearts.ai.bits import QUEEN_COST, mask
from engine.games.hearts.ai.kernel.playouts import Playouts
from engine.games.hearts.ai.knowledge import NOBODY, sole_taker
from engine.games.hearts.ai.stakes import stakes_of
from engine.games.hearts.deal import HeartsView
from engine.moves import Move
from engine.robots.search import Budget, Estimate

#: Between two looks at the budget there are at most this many playouts, and deals tried: a few milliseconds.
_BATCH = 200
#: A runner drops out when it trails by this many standard errors.
_CLEARLY = 3.0
#: A wide field is also thinned by rank, down to the finalists, so that each halving costs about a round's playouts.
_FINALISTS, _ROUND, _ROUNDS = 4, 4000, 6
#: A short search needs many deals most. A long one can afford to choose each deal from more tries.
_MIN_TRIES, _MAX_TRIES, _PLAYOUTS_PER_TRY = 2, 8, 1000
#: A unit of the network's score is worth about this many points.
_POINTS_PER_RATING = 0.1
#: In a race, the network's opinion counts as much as this many deals: for a card, and for a pass.
_TRUST_IN_CARD, _TRUST_IN_PASS = 40, 150
#: It counts for less where the gaps between moves vary by less than this many points from deal to deal.
_NOISY = 2.0
#: A cautious search wants so many points for going for the moon, and this share of what winning is worth.
_DARING_POINTS, _DARING_SHARE = 3.0, 0.1


class _Tally:
    """Sums from which any two runners are compared over the deals that both have played."""

    def __init__(self, runners: int) -> None:
        self.deals = np.zeros(runners)
        self.sums, self._squares, self._products = np.zeros((3, runners, runners))

    def add(self, live: NDArray[np.intp], values: NDArray[np.float64]) -> None:
        pairs = np.ix_(live, live)
        self.deals[live] += len(values)
        self.sums[pairs] += values.sum(axis=0)[:, None]
        self._squares[pairs] += (values * values).sum(axis=0)[:, None]
        self._products[pairs] += np.einsum("di,dj->ij", values, values)

    def means(self, live: NDArray[np.intp]) -> NDArray[np.float64]:
        means: NDArray[np.float64] = self.sums[live, live] / self.deals[live]
        return means

    def noise(self, live: NDArray[np.intp]) -> float:
        """The largest standard deviation of a gap to the first runner."""
        first, deals = live[0], self.deals[live[0]]
        gaps = (self.sums[first, live] - self.sums[live, first]) / deals
        squares = self._squares[first, live] + self._squares[live, first] - 2 * self._products[first, live]
        return float(np.sqrt(max(0.0, (squares / deals - gaps * gaps).max())))

    def behind(self, leader: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """How far each runner trails one that is still in the race, and the standard error of that."""
        gaps = (self.sums[leader] - self.sums[:, leader]) / self.deals
        squares = self._squares[leader] + self._squares[:, leader] - 2 * self._products[leader]
        # A queen or a moon may be too rare to have split two runners yet, so allow for one deal in which it does.
        errors = np.sqrt(((squares + QUEEN_COST**2) / self.deals - gaps * gaps) / (self.deals - 1))
        errors[leader] = 0
        return gaps, errors


def runners_for(view: HeartsView, moves: Sequence[Move]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """Each move runs with a plan to avoid points and, while that is possible, with a plan to take them all."""
    may_take_sun = view.rules.sun and not any(won for seat, won in enumerate(view.taken) if seat != view.seat)
    plans = (False, True) if may_take_sun or sole_taker(view) in (NOBODY, view.seat) else (False,)
    cards = np.array([mask(move.cards) for move in moves], np.int64)
    return cards.repeat(len(plans)), np.array(plans * len(moves))


def price_of_daring(view: HeartsView) -> float:
    return _DARING_POINTS + _DARING_SHARE * stakes_of(view).win_points


def race(view: HeartsView, moves: Sequence[Move], rng: Random, budget: Budget) -> list[Estimate]:
    """What each move is worth with the better of its plans, the best first."""
    if budget.simulations is None and budget.stop is None:
        raise ValueError("a search needs a number of simulations or a stop callback")
    playouts = Playouts(view, rng)
    cards, shooting = runners_for(view, moves)
    opinions = _POINTS_PER_RATING * playouts.rate(cards, shooting)
    trust = 0 if not budget.race else _TRUST_IN_PASS if view.passing else _TRUST_IN_CARD
    live, tally = np.arange(len(cards)), _Tally(len(cards))
    round_size = min(_ROUND, budget.simulations // _ROUNDS) if budget.simulations else _ROUND
    prices, spent = shooting * (price_of_daring(view) if budget.cautious else 0.0), 0
    while True:
        batch = min(_BATCH, round_size, budget.simulations - spent if budget.simulations else _BATCH)
        tries = min(_MAX_TRIES, _MIN_TRIES + spent // _PLAYOUTS_PER_TRY)
        values = playouts.play(
            cards[live], shooting[live], max(2, min(batch // len(live), _BATCH // tries)), tries
        ).values
        tally.add(live, values - prices[live])
        spent += values.size
        means = tally.means(live)
        weight = trust * min(1.0, tally.noise(live) / _NOISY)
        # The network rates a move only against others with the same plan, so each plan keeps its own mean.
        for plan in (shooting[live], ~shooting[live]):
            if plan.any():
                expected = opinions[live[plan]] + (means[plan] - opinions[live[plan]]).mean()
                means[plan] += (expected - means[plan]) * weight / (weight + tally.deals[live[0]])
        ranked = live[np.argsort(-means, kind="stable")]
        leader = int(ranked[0])
        gaps, errors = tally.behind(leader)
        gaps[live] = means.max() - means
        contends = gaps[ranked] <= _CLEARLY * errors[ranked]
        if budget.race:
            live = np.sort(ranked[contends][: max(_FINALISTS, int(2 * round_size / tally.deals[leader]))])
        else:
            # Every move goes on, but only with its better plan once the other is clearly behind.
            contends[np.unique(cards[ranked], return_index=True)[1]] = True
            live = np.sort(ranked[contends])
        if budget.spent(spent) or (budget.race and len(set(cards[live])) == 1):
            break
    best = tally.sums[leader, leader] / tally.deals[leader]
    # A runner that dropped out was never shown to be better than the leader.
    gaps = np.maximum(gaps, 0)
    # Of a move's two plans, one that is still running has the more deals behind it.
    order = sorted(range(len(cards)), key=lambda runner: (runner != leader, runner not in live, gaps[runner]))
    estimates: dict[Move, Estimate] = {}
    for runner in order:
        move = moves[runner * len(moves) // len(cards)]
        estimates.setdefault(move, Estimate(move, float(best - gaps[runner]), float(errors[runner])))
    return sorted(estimates.values(), key=lambda each: -each.value)
