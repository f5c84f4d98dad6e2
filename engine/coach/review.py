"""How well a seat played: the share of good moves where the choice mattered, its best, and its costliest.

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
from engine.coach.judge import Edge, are_alike, edges_of, experts_move, judge, plain_move, weigh
from engine.coach.reasons import Reason, best_reason, explain, has_maxim
from engine.moves import Move
from engine.view import View

MAX_FAULTS = 3
#: How many moves get a closer look, as faults and as the best.
_SUSPECTS, _NOMINEES = 4, 3
#: The survey's share of the time, and of the playouts of a search.
_SURVEY_TIME, _SURVEY_PLAYOUTS = 0.55, 0.2
#: In the survey a move trails the expert's by this many standard errors, or beats one of a few others by this many.
_TRAILS, _BEATS, _SURVEYED_MOVES = 1.5, 2.0, 4
#: One that trails by this many may get a closer look.
_DOUBTFUL = 1.0
#: A long game is sampled, so that a choice gets time for about this many playouts, while that leaves a sample.
_MIN_PLAYOUTS, _MIN_SAMPLE = 2000, 12
#: How fast the search is gets timed on so many playouts, or this share of the survey.
_TIMED_PLAYOUTS, _TIMED_SHARE = 400, 0.02


class Finding(NamedTuple):
    decision: Decision
    reason: Reason


class Review(NamedTuple):
    """There was time for `judged` of the seat's `choices`. Of those that `mattered`, so many were `good`.

    The costliest of the `faults` comes first.
    """

    choices: int = 0
    judged: int = 0
    mattered: int = 0
    good: int = 0
    best: Finding | None = None
    faults: tuple[Finding, ...] = ()

    @property
    def percent_good(self) -> int | None:
        return round(100 * self.good / self.mattered) if self.mattered else None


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
    suspects, others = slips[:_SUSPECTS], slips[_SUSPECTS:]
    good, poor = sum(look.edge.holds(_BEATS) for look in merits), sum(look.edge.holds(_TRAILS) for look in others)
    best, faults = _best_move(merits, effort.part(0.3)), []
    for done, look in enumerate(suspects):
        share = effort.part(1 / (len(suspects) - done))
        edge = _lost_edge(look, share.part(0.6))
        poor += bool(edge and edge.holds(_TRAILS))
        if edge and edge.holds() and _is_worth_showing(reason := explain(edge, share)):
            faults.append(Finding(look.decision, reason))
    faults.sort(key=lambda fault: -fault.reason.edge.gain)
    return Review(len(made), judged, good + poor, good, best, tuple(faults[:MAX_FAULTS]))


def _survey(made: Sequence[Decision], effort: Effort) -> tuple[int, list[_Look], list[_Look]]:
    """How many choices there was time for, those that trail the expert's, and the rest, each with its widest edge."""
    slips, merits, judged = [], [], 0
    least = min(_time_for(_MIN_PLAYOUTS, made[0], effort), effort.left / _MIN_SAMPLE)
    for decision in Random(0).sample(made, len(made)):
        if judged and effort.left <= least / 2:
            break
        share = effort.part(max(1 / (len(made) - judged), least / (effort.left or 1)))
        judged += 1
        game_coach = coach(decision.view.game)
        view, played = game_coach.position_judged(decision.view, decision.played), decision.played
        found = played if decision.hinted else experts_move(view, share.part(0.35))
        edges = edges_of(view, played, share, judged + 10, [found], _SURVEYED_MOVES)
        if not are_alike(view, found, played) and _trails(lost := edges[0].reversed()):
            slips.append(_Look(decision, lost))
        elif edges := [edge for edge in edges if game_coach.is_choice(view, edge.other)]:
            merits.append(max((_Look(decision, edge) for edge in edges), key=_Look.promise))
    return judged, slips, merits


def _trails(edge: Edge) -> bool:
    """The plain move has the benefit of the doubt that a hint would give it."""
    is_excused = _is_plain(edge.view, edge.other) and edge.gain < coach(edge.view.game).departure
    return edge.holds(_DOUBTFUL) and not is_excused


def _is_plain(view: View, move: Move) -> bool:
    return are_alike(view, move, plain_move(view))


def _best_move(merits: Sequence[_Look], effort: Effort) -> Finding | None:
    """Their own moves come before a hint's, and plain ones before those that may have been luck.

    A move is not praised where a hint gave another.
    """
    looks = [look for look in merits if not look.decision.ignored]
    looks.sort(
        key=lambda look: (look.decision.hinted, not _is_plain(look.edge.view, look.edge.better), -look.promise())
    )
    for look in [look for look in looks if look.edge.holds(_BEATS)][:_NOMINEES]:
        if praise := _praise(look, effort.part(0.6)):
            return praise
    # With no edge to show, it is still something to have kept a rule of thumb.
    orthodox = [look for look in looks if _is_plain(look.edge.view, look.edge.better) and has_maxim(look.edge)]
    for decision, edge in orthodox[: 2 * _NOMINEES]:
        if (reason := explain(edge._replace(gain=0), effort.part(0.35))).maxim:
            return Finding(decision, reason)
    return None


def _time_for(playouts: int, decision: Decision, effort: Effort) -> float:
    """A kernel is a hundred times as fast as the real rules, and only trying tells which this table has."""
    before = effort.spent()
    budget = replace(effort.part(_TIMED_SHARE), playouts=min(effort.playouts // 4, _TIMED_PLAYOUTS)).budget()
    effort.strategy(decision.view.game).evaluate(decision.view, [decision.played], Random(0), budget)
    return (effort.spent() - before) * playouts / _TIMED_PLAYOUTS


def _is_worth_showing(reason: Reason) -> bool:
    """The player may never have had the judge's aim in mind, so it counts only where the move decided it."""
    if reason.edge.gain < coach(reason.edge.view.game).departure:
        return False
    if not (aim := reason.aim):
        return reason.explains
    told = reason.contrast
    return bool(told and told.outcome is aim.goal and told.better - told.other >= aim.least_chance)


def _praise(look: _Look, effort: Effort) -> Finding | None:
    sure = [edge for edge in edges_of(look.edge.view, look.edge.better, effort.part(0.5), seed=4) if edge.holds()]
    if not sure:
        return None
    reason = best_reason(sure, effort)
    return Finding(look.decision, reason) if _is_worth_showing(reason) else None


def _lost_edge(look: _Look, effort: Effort) -> Edge | None:
    """The edge of the move that a hint gave, or would have given, if that is another."""
    view, played, ignored = look.edge.view, look.decision.played, look.decision.ignored
    better = ignored if ignored and ignored in view.moves else judge(view, effort.part(0.55)).move
    return None if are_alike(view, better, played) else weigh(view, better, played, effort, seed=4)
