"""A seat's costliest decisions.

The worst of many noisy estimates looks bad by luck alone. So cheap searches only pick a few suspects, and
each is then judged on fresh deals.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from math import isfinite
from random import Random
from typing import NamedTuple

from engine.coach import coach
from engine.coach.advice import Advice
from engine.coach.suspects import Decision, Suspect
from engine.moves import Move
from engine.records import Record, steps
from engine.robots import strategy
from engine.robots.search import Budget, Estimate
from engine.robots.strategy import Unit
from engine.view import View

Evaluate = Callable[[View, Sequence[Move], Random, Budget], list[Estimate]]
#: The share of the whole effort that has been spent: 1 or more means stop.
Progress = Callable[[], float]

MOST_FINDINGS = 3
#: A gain counts at this many standard errors. Four blameless finalists give a false alarm once in 40 reviews.
CONFIDENCE = 2.5
#: A smaller gain is not worth a player's attention, however sure.
LEAST_GAIN = {Unit.WIN_CHANCE: 0.01, Unit.POINTS: 0.5}


class _Round(NamedTuple):
    """When a round of screening ends, and how many decisions, each with how many other moves, go on."""

    until: float
    decisions: int
    rivals: int


_ROUNDS = (_Round(0.22, 20, 3), _Round(0.36, 9, 2), _Round(0.5, 4, 1))
_PREPARED_BY = 0.12
_LEAST_SLICE = 0.001


@dataclass(frozen=True, slots=True)
class Finding:
    """`value` is what the move played was worth, and `gain` how much more the better one was."""

    decision: Decision
    better: Advice
    value: float
    gain: float
    error: float
    mistake: Enum | None


@dataclass(frozen=True, slots=True)
class Review:
    """Of a seat's `choices`, there was time to search `searched`. `noise` is the gain that could have gone unproved.

    `habits` counts the usual mistakes over the whole game, whether or not their cost could be measured.
    """

    choices: int
    searched: int
    findings: tuple[Finding, ...]
    habits: tuple[tuple[Enum, int], ...]
    noise: float


def decisions(record: Record, seat: int, not_chosen: Container[int] = ()) -> list[Decision]:
    """The seat's real choices. `not_chosen` holds the numbers, from 0, of the moves that were made for it."""
    found, view = [], None
    for step in steps(record):
        if view and step.move and coach(record.game).is_choice(view, step.move):
            found.append(Decision(step.number, view, step.move))
        chooses = step.number < len(record.moves) and record.moves[step.number][0] == seat
        view = step.game.view(seat) if chooses and step.number not in not_chosen else None
    return found


def review(made: Sequence[Decision], rng: Random, progress: Progress, evaluate: Evaluate | None = None) -> Review:
    """`evaluate` is the game's own search, unless another is given."""
    if not made:
        return Review(0, 0, (), (), 0.0)
    plan = strategy(made[0].view.game)
    evaluate, least = evaluate or plan.evaluate, LEAST_GAIN[plan.unit]
    # If a game is too long to look at whole, its end matters most.
    everyone = [Suspect(decision) for decision in reversed(made) if progress() < _PREPARED_BY]
    suspects = sorted(everyone, key=Suspect.suspicion, reverse=True)
    for until, kept, rivals in _ROUNDS:
        for suspect, budget in _shared(suspects, progress, until):
            suspect.weigh(evaluate(suspect.decision.view, suspect.moves(), rng, budget))
        suspects = sorted(suspects, key=Suspect.suspicion, reverse=True)[:kept]
        for suspect in suspects:
            suspect.narrow(rivals)
    finalists = [each for each in suspects if each.suspicion() > 0] or [each for each in suspects[:1] if each.rivals]
    verdicts = [_confirm(suspect, evaluate, rng, budget) for suspect, budget in _shared(finalists, progress, 1.0)]
    verdicts = sorted((each for each in verdicts if isfinite(each.error)), key=lambda each: -each.gain)
    findings = [each for each in verdicts if each.gain >= max(least, CONFIDENCE * each.error)][:MOST_FINDINGS]
    named = {each.decision.number: each.mistake for each in findings}
    habits = Counter(named.get(each.decision.number) or each.habit() for each in everyone)
    searched = {each.decision.number for each in (*verdicts, *(each for each in everyone if each.searched))}
    return Review(
        choices=len(made),
        # Screening alone proves nothing either way.
        searched=len(searched) if verdicts or not finalists else 0,
        findings=tuple(findings),
        habits=tuple((habit, times) for habit, times in habits.most_common() if habit),
        noise=max([least, *(CONFIDENCE * each.error for each in verdicts)]),
    )


def _shared(suspects: Sequence[Suspect], progress: Progress, until: float) -> Iterator[tuple[Suspect, Budget]]:
    """Divide what is left of a round's effort. If it cannot go round, the last suspects get none."""
    weights = sum(suspect.weight for suspect in suspects)
    for suspect in suspects:
        if (spent := progress()) >= until:
            return
        share = max(_LEAST_SLICE, (until - spent) / weights) * suspect.weight
        weights -= suspect.weight
        if suspect.rivals:
            yield suspect, _until(progress, spent + share)


def _until(progress: Progress, mark: float) -> Budget:
    return Budget(stop=lambda: progress() >= mark)


def _confirm(suspect: Suspect, evaluate: Evaluate, rng: Random, budget: Budget) -> Finding:
    (_, view, played), (_, better) = suspect.decision, suspect.moves()
    teacher = coach(view.game)
    estimates = evaluate(teacher.for_measuring(view), [played, better], rng, budget)
    values = {each.move: each.value for each in estimates}
    return Finding(
        suspect.decision,
        teacher.advise(view, better, instead_of=played),
        value=values[played],
        gain=values[better] - values[played],
        error=max(each.error for each in estimates),
        mistake=teacher.mistake(view, played, better),
    )
