"""Adding one game to the ratings, boards and statistics, so that reading them never has to add up results."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from data.ratings import Skill, count_repeats, load_skills, of_players, rate
from data.remarks import Remark
from data.schema import feats, members, plays, ratings, standings
from data.standings import Board, Period, Standing
from data.upsert import upsert

_STANDINGS = select(*standings.c[("user_id", "period", "since", *Standing._fields)]).where(
    of_players(standings), standings.c.board == bindparam("board")
)
_FEATS = select(*feats.c["user_id", "feat", "total", "best"]).where(of_players(feats))


@dataclass(frozen=True, slots=True)
class Entry:
    """How one person did."""

    user_id: int
    name: str
    place: int
    points: int
    won: bool
    may_be_rated: bool
    remark: Remark
    feats: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Tally:
    """A game that counts. `level` is the robots' in a game against robots alone, and otherwise None.

    `erased_places` are those of people who deleted their data during the game.
    """

    result_id: str
    guild_id: int
    game: str
    ended_at: int
    level: str | None
    is_finished: bool
    entries: tuple[Entry, ...]
    erased_places: tuple[int, ...]

    @property
    def board(self) -> Board:
        return Board.ROBOTS if self.level else Board.PEOPLE

    @property
    def people(self) -> list[int]:
        return [entry.user_id for entry in self.entries]

    def key(self, user_id: int) -> dict[str, Any]:
        return {"guild_id": self.guild_id, "user_id": user_id, "game": self.game}

    @property
    def players(self) -> dict[str, Any]:
        """The parameters of `of_players`."""
        return {"guild_id": self.guild_id, "game": self.game, "people": self.people}


async def add_tally(connection: AsyncConnection, tally: Tally) -> dict[int, tuple[Skill, Skill]]:
    """Returns each rated person's skill before and after."""
    before = await load_skills(connection, tally.guild_id, tally.game, tally.people)
    after = await _rate(connection, tally, before)
    await _add_standings(connection, tally, before | after)
    await _add_feats(connection, tally)
    if tally.board is Board.PEOPLE:
        await _add_plays(connection, tally, after)
    last_game: dict[str, Any] = {"board": tally.board.value, "played_at": tally.ended_at}
    await upsert(connection, members, [tally.key(e.user_id) | last_game | {"name": e.name} for e in tally.entries])
    return {person: (before[person], skill) for person, skill in after.items()}


async def _rate(connection: AsyncConnection, tally: Tally, skills: dict[int, Skill]) -> dict[int, Skill]:
    places = {entry.user_id: entry.place for entry in tally.entries if entry.may_be_rated}
    # Someone who has deleted their data counts as a new player, under an id that is nobody's.
    everyone = places | {-number: place for number, place in enumerate(tally.erased_places, 1)}
    if not places or len(everyone) < 2 or (not tally.is_finished and len(set(everyone.values())) == 1):
        return {}
    before = {person: skills.get(person, Skill()) for person in everyone}
    repeats = await count_repeats(connection, tally.guild_id, tally.game, before, tally.ended_at)
    rated = rate(before, everyone, repeats, rate_ties=tally.is_finished)
    after = {}
    for entry in tally.entries:
        if skill := rated.get(entry.user_id):
            old = before[entry.user_id]
            gains = skill.mu > old.mu or skill.rating > old.rating
            after[entry.user_id] = old._replace(games=skill.games) if gains and not entry.remark.may_gain else skill
    await upsert(connection, ratings, [tally.key(person) | skill._asdict() for person, skill in after.items()])
    return after


async def _add_standings(connection: AsyncConnection, tally: Tally, skills: dict[int, Skill]) -> None:
    found = await connection.execute(_STANDINGS, tally.players | {"board": tally.board.value})
    held = {(person, period): (since, Standing(*totals)) for person, period, since, *totals in found}
    rows = []
    for period in Period:
        start = period.start(tally.ended_at)
        for entry in tally.entries:
            since, standing = held.get((entry.user_id, period), (start, Standing()))
            clock_was_put_back = since > start
            if clock_was_put_back or (entry.remark is Remark.WALKOVER and period is not Period.ALL):
                continue
            standing = (standing if since == start else Standing()).after(entry.won, entry.points, tally.level)
            merit = standing.merit(tally.board, period, skills[entry.user_id])
            place = {"board": tally.board.value, "period": period.value, "since": start, "merit": merit}
            rows.append(tally.key(entry.user_id) | place | standing._asdict())
    await upsert(connection, standings, rows)


async def _add_feats(connection: AsyncConnection, tally: Tally) -> None:
    done = [(entry.user_id, str(feat), size) for entry in tally.entries for feat, size in entry.feats.items()]
    if not done:
        return
    found = await connection.execute(_FEATS, tally.players)
    held = {(person, feat): (total, best) for person, feat, total, best in found}
    rows = []
    for person, feat, size in done:
        total, best = held.get((person, feat), (0, 0))
        rows.append({**tally.key(person), "feat": feat, "total": total + size, "best": max(best, size)})
    await upsert(connection, feats, rows)


async def _add_plays(connection: AsyncConnection, tally: Tally, rated: dict[int, Skill]) -> None:
    rows = []
    for entry in tally.entries:
        skill = rated.get(entry.user_id)
        rating = {"rating": skill.rating if skill else None, "number": skill.games if skill else None}
        game = {"ended_at": tally.ended_at, "result_id": tally.result_id, "place": entry.place}
        rows.append(tally.key(entry.user_id) | game | rating)
    await connection.execute(insert(plays), rows)
