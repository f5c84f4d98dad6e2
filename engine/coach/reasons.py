"""Why one move is better than another: what differs in the playouts after each."""

from collections.abc import Sequence
from itertools import islice
from math import fsum, inf, sqrt
from operator import sub
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.coach import coach
from engine.coach.effort import Effort
from engine.coach.judge import SURE, Edge
from engine.outcomes import Aim, Maxim, Outcome, Playout

#: Percentages from fewer deals would mislead.
MIN_DEALS = 24
#: The least difference worth telling, in a chance and in a count.
_LEAST_CHANCE, _LEAST_COUNT = 0.03, 0.2
#: An outcome is the reason only if it can account for this share of the gain.
_SHARE_EXPLAINED = 1 / 3
#: The playouts bear a rule of thumb out at this many standard errors.
_AGREES = 1.5
#: Among moves that are about equal, so many are tried for a rule of thumb.
_MAX_TRIED = 3


class Contrast(NamedTuple):
    """How often an outcome follows each move, or its mean count."""

    outcome: Outcome
    better: float
    other: float


class Reason(NamedTuple):
    """With no contrast, maxim or aim, all that is known is the gain."""

    edge: Edge
    contrast: Contrast | None = None
    maxim: Maxim | None = None
    aim: Aim | None = None

    @property
    def explains(self) -> bool:
        return bool(self.contrast or self.maxim or self.aim)


def has_maxim(edge: Edge) -> bool:
    return any(coach(edge.view.game).maxims(edge.view, edge.better, edge.other))


def best_reason(edges: Sequence[Edge], effort: Effort) -> Reason:
    """Of a move's edges, the one that teaches most: sure if any is, with a rule of thumb, and over a tempting move."""
    sure = [each for each in edges if each.holds()]
    telling = sure or sorted(edges, key=lambda each: -each.gain)
    tried = list(filter(has_maxim, telling))[: 1 if sure else _MAX_TRIED] or telling[:1]
    # The widest gap is the likeliest to show a reason.
    if (widest := max(telling, key=lambda each: each.gain)) not in tried and sure:
        tried.append(widest)
    reasons = (explain(each, effort if each is tried[-1] else effort.part(0.5)) for each in tried)
    unexplained = sure[0] if sure else min(edges, key=lambda each: abs(each.gain))
    return next((reason for reason in reasons if reason.explains), Reason(unexplained))


def explain(edge: Edge, effort: Effort) -> Reason:
    """Moves that are about equal get no contrast, as there is no gain to account for."""
    view, game_coach = edge.view, coach(edge.view.game)
    playouts = game_coach.playouts(effort.strategy(view.game), view, [edge.better, edge.other], Random(3))
    deals = []
    for pair in islice(playouts, effort.deals):
        deals.append(pair)
        if not effort.left:
            break
    if len(deals) < MIN_DEALS:
        return Reason(edge)
    tallies = {outcome: _Tally(outcome, deals) for outcome in deals[0][0].outcomes}
    aim, maxims = None, game_coach.maxims
    if game_coach.aim:
        goal = tallies.pop(game_coach.aim.goal)
        if goal.contrast.better >= game_coach.aim.least_chance:
            aim, maxims, tallies = game_coach.aim, game_coach.aim_maxims, {game_coach.aim.goal: goal}
    accounting = (tally for tally in tallies.values() if edge.holds() and tally.accounts_for(edge.gain))
    contrast = next((tally.contrast for tally in accounting), None)

    def is_borne_out(maxim: Maxim) -> bool:
        if contrast and contrast.outcome not in maxim.predicts + maxim.leads_to:
            return False
        predicted = [tallies[each] for each in maxim.predicts if each in tallies]
        if any(tally.differs(_AGREES) and (tally.matters or not edge.holds()) for tally in predicted):
            return True
        return maxim.pays_late and edge.holds() and not contrast and not any(map(_Tally.speaks_against, predicted))

    return Reason(edge, contrast, next(filter(is_borne_out, maxims(view, edge.better, edge.other)), None), aim)


class _Tally:
    """One outcome over the deals, each of which has a playout of the better move and one of the other."""

    def __init__(self, outcome: Outcome, deals: Sequence[Sequence[Playout]]) -> None:
        self._sign = 1 if outcome.wanted else -1
        self._amounts = [[float(deal[move].outcomes[outcome]) for deal in deals] for move in (0, 1)]
        self._values = [[deal[move].value for deal in deals] for move in (0, 1)]
        self.contrast = Contrast(outcome, fmean(self._amounts[0]), fmean(self._amounts[1]))
        self._advantage = self._sign * (self.contrast.better - self.contrast.other)
        self.matters = self._advantage >= (_LEAST_COUNT if outcome.counted else _LEAST_CHANCE)

    def differs(self, errors: float) -> bool:
        """Whether it favours the better move by more than so many standard errors."""
        return self._advantage > errors * self._error()

    def speaks_against(self) -> bool:
        return -self._advantage > _AGREES * self._error()

    def _error(self) -> float:
        gaps = _centred(list(map(sub, *self._amounts)))
        return sqrt(_dot(gaps, gaps) / (len(gaps) - 1) / len(gaps))

    def accounts_for(self, gain: float) -> bool:
        return self.matters and self.differs(SURE) and self._advantage * self._worth() >= _SHARE_EXPLAINED * gain

    def _worth(self) -> float:
        """What one more, or one fewer, is worth among the playouts of one move: the slope, plus its standard error."""
        amounts = [each for series in self._amounts for each in _centred(series)]
        values = [each for series in self._values for each in _centred(series)]
        if not (spread := _dot(amounts, amounts)):
            return inf  # it follows from the move for certain
        return self._sign * _dot(amounts, values) / spread + sqrt(_dot(values, values) / len(values) / spread)


def _centred(series: Sequence[float]) -> list[float]:
    mean = fmean(series)
    return [each - mean for each in series]


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return fsum(a * b for a, b in zip(one, other, strict=True))
