"""A match's results. The games of one deal are not independent, so errors are taken over deals."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from bot.arena.match import Match, Outcome


class Standing(NamedTuple):
    """`wins` is a share of the games, ties split. `score` is the game's own, a game. Errors are standard errors."""

    robot: str
    wins: float
    wins_error: float
    score: float
    score_error: float
    slowest_move: float


def _mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) / sqrt(len(values))


def standings(match: Match, deals: Iterable[list[Outcome]]) -> list[Standing]:
    """One for each of the match's players, in their order. It takes at least two deals."""
    return [
        Standing(
            name,
            *_mean_and_error([outcome.wins for outcome in outcomes]),
            *_mean_and_error([outcome.score for outcome in outcomes]),
            max(outcome.slowest for outcome in outcomes),
        )
        for name, outcomes in zip(match.players, zip(*deals, strict=True), strict=True)
    ]
