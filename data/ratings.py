"""Ratings, for each server and game. docs/ratings.md explains them to players."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull
from sqlalchemy import ColumnElement, Table, and_, bindparam, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from data.schema import plays, ratings, result_seats

FIRST_RATING = 1000
PROVISIONAL_GAMES = 5
#: What a game between two people is worth, against their one before it in the same day.
REPEAT_WORTH = 0.8
_DAY = 86_400
_POINTS_PER_MU = 25
# Up to two sigmas can be held back before a loss could raise a rating by making it more certain.
_CAUTION = 2
# Cards hold more luck than openskill's default `beta` allows for. With `limit_sigma`, no win lowers a rating.
_MODEL = BradleyTerryFull(beta=25 / 3, limit_sigma=True)
_HAS_ERASED_SEAT = exists().where(
    result_seats.c.result_id == plays.c.result_id, result_seats.c.user_id.is_(None), result_seats.c.robot.is_(None)
)

Pair = tuple[int, int]


def of_players(table: Table) -> ColumnElement[bool]:
    """For a statement that is built once, and is run with a `guild_id`, a `game` and a list of `people`."""
    return and_(
        table.c.guild_id == bindparam("guild_id"),
        table.c.user_id.in_(bindparam("people")),
        table.c.game == bindparam("game"),
    )


_SKILLS = select(*ratings.c["user_id", "mu", "sigma", "games"]).where(of_players(ratings))
_RECENT_PLAYS = select(plays.c.result_id, plays.c.user_id, _HAS_ERASED_SEAT).where(
    of_players(plays), plays.c.ended_at > bindparam("since"), plays.c.rating.is_not(None)
)


class Skill(NamedTuple):
    """openskill's estimate, and how many rated games it rests on."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def rating(self) -> int:
        gain = self.mu - _MODEL.mu + _CAUTION * (_MODEL.sigma - self.sigma)
        return FIRST_RATING + round(_POINTS_PER_MU * gain)

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def rate(
    skills: Mapping[int, Skill], places: Mapping[int, int], repeats: Mapping[Pair, int], *, rate_ties: bool = True
) -> dict[int, Skill]:
    """The skills after a game between the people in `places`. `repeats` is by pair, the lower id first.

    Each pair is rated by itself, so that two people's repeats fade whoever else sits down with them.
    """
    mu = {person: skills[person].mu for person in places}
    sigma = {person: skills[person].sigma for person in places}
    for pair in combinations(sorted(places), 2):
        is_tie = places[pair[0]] == places[pair[1]]
        if is_tie and not rate_ties:
            continue
        # One deal decides all of a person's pairs, so together they say less than as many separate games.
        worth = REPEAT_WORTH ** repeats.get(pair, 0) / sqrt(len(places) - 1)
        in_order = sorted(pair, key=places.__getitem__)
        teams = [[_MODEL.rating(skills[person].mu, skills[person].sigma)] for person in in_order]
        # Given ranks, openskill leaves cycles for the garbage collector. Without them it goes by the order.
        for person, (after,) in zip(in_order, _MODEL.rate(teams, [1, 1] if is_tie else None), strict=True):
            mu[person] += worth * (after.mu - skills[person].mu)
            sigma[person] *= (after.sigma / skills[person].sigma) ** worth
    return {person: Skill(mu[person], sigma[person], skills[person].games + 1) for person in places}


async def load_skills(
    connection: AsyncConnection, guild_id: int, game: str, people: Collection[int]
) -> dict[int, Skill]:
    found = await connection.execute(_SKILLS, {"guild_id": guild_id, "game": game, "people": list(people)})
    return dict.fromkeys(people, Skill()) | {person: Skill(*skill) for person, *skill in found}


async def count_repeats(
    connection: AsyncConnection, guild_id: int, game: str, skills: Mapping[int, Skill], moment: int
) -> Counter[Pair]:
    """How many rated games each pair of these people has shared in the day before a moment.

    Someone who deletes their data comes back as new, and could lose to one friend at full worth for ever. So anyone
    whose rated games all fall in this day is taken to have sat in the seats that were erased.
    """
    wanted = {"guild_id": guild_id, "game": game, "people": list(skills), "since": moment - _DAY}
    rows = (await connection.execute(_RECENT_PLAYS, wanted)).all()
    today = Counter(row.user_id for row in rows)
    new = {person for person, skill in skills.items() if skill.games == today[person]}
    seated: dict[str, set[int]] = defaultdict(set)
    for result_id, person, _ in rows:
        seated[result_id].add(person)
    repeats = Counter(pair for together in seated.values() for pair in combinations(sorted(together), 2))
    for result_id, person, has_erased_seat in rows:
        if has_erased_seat:
            repeats.update((min(person, other), max(person, other)) for other in new - seated[result_id])
    return repeats
