"""How well a seat played: the share of good moves, its best, and its costliest.

The worst of many noisy estimates looks bad by luck alone. So a quick survey only picks a few moves, and each of those
is then judged as a hint would be, and weighed on fresh deals.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.coach import coach
from engine.coach.decisions import Decision
from engine.coach.effort import Effort
from engine.coach.judge import Edge, are_alike, edges_of, experts_move, judge, tempting_moves, weigh
from engine.coach.reasons import Reason, best_reason, explain

MAX_FAULTS = 3
#: How many moves get a closer look, as faults and as the best.
_SUSPECTS, _NOMINEES = 4, 3
#: The survey's share of the time, and of the playouts of a search.
_SURVEY_TIME, _SURVEY_PLAYOUTS = 0.55, 0.2
#: In the survey a move is not good if it trails by this many standard errors.
_TRAILS = 1.0
#: A long game is sampled, so that a choice gets time for about this many playouts, while that leaves a sample.
_MIN_PLAYOUTS, _MIN_SAMPLE = 2000, 12
#: How fast the search is gets timed on so many playouts, or this share of the survey.
_TIMED_PLAYOUTS, _TIMED_SHARE = 400, 0.02


class Finding(NamedTuple):
    decision: Decision
    reason: Reason


class Review(NamedTuple):
    """There was time for `judged` of the seat's `choices`. The costliest of the `faults` comes first."""

    choices: int = 0
    judged: int = 0
    good: int = 0
    best: Finding | None = None
    faults: tuple[Finding, ...] = ()

    @property
    def percent_good(self) -> int | None:
        return round(100 * self.good / self.judged) if self.judged else None


class _Look(NamedTuple):
    decision: Decision
    edge: Edge

    def promise(self) -> float:
        return self.edge.gain - self.edge.error


def review(made: Sequence[Decision], effort: Effort) -> Review:
    if not made:
        return Review()
    quick = replace(effort.part(_SURVEY_TIME), playouts=int(effort.playouts * _SURVEY_PLAYOUTS))
    judged, slips, merits = _survey(made, quick)
    slips.sort(key=_Look.promise, reverse=True)
    # A hint that they followed is praised only if they found nothing alone.
    merits = sorted([look for look in merits if not look.decision.hinted] or merits, key=_Look.promise, reverse=True)
    best, good, faults = None, judged - len(slips), []
    for look in merits[:_NOMINEES]:
        best = best or _praise(look, effort.part(0.2))
    # With no edge to show, it is still something to have found the expert's move alone.
    matched = (Finding(each, Reason(edge._replace(gain=0))) for each, edge in merits if not each.hinted)
    best = best or next(matched, None)
    suspects = slips[:_SUSPECTS]
    for done, look in enumerate(suspects):
        share = effort.part(1 / (len(suspects) - done))
        edge = _lost_edge(look, share.part(0.6))
        good += not (edge and edge.holds(_TRAILS))
        if edge and edge.holds() and _is_worth_showing(reason := explain(edge, share)):
            faults.append(Finding(look.decision, reason))
    faults.sort(key=lambda fault: -fault.reason.edge.gain)
    return Review(len(made), judged, good, best, tuple(faults[:MAX_FAULTS]))


def _survey(made: Sequence[Decision], effort: Effort) -> tuple[int, list[_Look], list[_Look]]:
    """How many choices there was time for, those that trail the expert's, and those that beat a tempting move."""
    slips, merits, judged = [], [], 0
    least = min(_time_for(_MIN_PLAYOUTS, made[0], effort), effort.left / _MIN_SAMPLE)
    for decision in Random(0).sample(made, len(made)):
        if judged and effort.left <= least / 2:
            break
        share = effort.part(max(1 / (len(made) - judged), least / (effort.left or 1)))
        judged += 1
        view, played = coach(decision.view.game).position_judged(decision.view, decision.played), decision.played
        found = played if decision.hinted else experts_move(view, share.part(0.5))
        if not are_alike(view, found, played):
            if (edge := weigh(view, found, played, share, seed=judged + 10)).holds(_TRAILS):
                slips.append(_Look(decision, edge))
            continue
        others = coach(view.game).distinct(view, [played, *tempting_moves(view), *view.moves])[1:]
        rival = next((move for move in others if coach(view.game).is_choice(view, move)), None)
        # A move is not praised where a hint gave another.
        if rival and not decision.ignored:
            merits.append(_Look(decision, weigh(view, played, rival, share.part(0.5), seed=judged + 10)))
    return judged, slips, merits


def _time_for(playouts: int, decision: Decision, effort: Effort) -> float:
    """A kernel is a hundred times as fast as the real rules, and only trying tells which this table has."""
    before = effort.spent()
    budget = replace(effort.part(_TIMED_SHARE), playouts=min(effort.playouts // 4, _TIMED_PLAYOUTS)).budget()
    effort.strategy(decision.view.game).evaluate(decision.view, [decision.played], Random(0), budget)
    return (effort.spent() - before) * playouts / _TIMED_PLAYOUTS


def _is_worth_showing(reason: Reason) -> bool:
    """The player may never have had the judge's aim in mind, so it counts only where the move decided it."""
    if not (aim := reason.aim):
        return reason.explains
    told = reason.contrast
    return bool(told and told.outcome is aim.goal and told.better - told.other >= aim.least_chance)


def _praise(look: _Look, effort: Effort) -> Finding | None:
    sure = [edge for edge in edges_of(look.edge.view, look.edge.better, effort.part(0.5)) if edge.holds()]
    return Finding(look.decision, reason) if sure and _is_worth_showing(reason := best_reason(sure, effort)) else None


def _lost_edge(look: _Look, effort: Effort) -> Edge | None:
    """The edge of the move that a hint gave, or would have given, if that is another."""
    view, played, ignored = look.edge.view, look.decision.played, look.decision.ignored
    better = ignored if ignored and ignored in view.moves else judge(view, effort.part(0.55)).move
    return None if are_alike(view, better, played) else weigh(view, better, played, effort, seed=4)
