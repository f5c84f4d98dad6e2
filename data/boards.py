"""Reading the leaderboards."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from data.ratings import Skill, load_skills
from data.schema import members, standings
from data.standings import Board, Period, Standing

PAGE_SIZE = 10


class Listing(NamedTuple):
    """Which leaderboard."""

    guild_id: int
    game: str
    board: Board
    period: Period


class Line(NamedTuple):
    """People of equal merit share the better place."""

    place: int
    user_id: int
    name: str
    standing: Standing
    skill: Skill


class Page(NamedTuple):
    """`number` counts from 0. `own` is the reader's line, whether or not it is among `lines`."""

    number: int
    people: int
    lines: list[Line]
    own: Line | None

    @property
    def last(self) -> int:
        return _last_page(self.people)


class LastGame(NamedTuple):
    game: str
    board: Board
    played_at: int


async def read_page(connection: AsyncConnection, listing: Listing, number: int, reader: int, moment: float) -> Page:
    """That page, or the nearest one that exists."""
    on_board = _on_board(listing, moment)
    people = await _count(connection, on_board)
    number = min(max(number, 0), _last_page(people))
    # Only the index is read on the way to a deep page; the ten rows themselves come after.
    in_order = await connection.execute(
        select(standings.c.user_id, standings.c.merit)
        .where(on_board)
        .order_by(standings.c.merit.desc(), standings.c.user_id.desc())
        .offset(number * PAGE_SIZE)
        .limit(PAGE_SIZE)
    )
    places: dict[int, int] = {}
    by_merit: dict[int, int] = {}
    for position, (user_id, merit) in enumerate(in_order.all(), number * PAGE_SIZE + 1):
        if number and not by_merit:  # a tie may have begun on an earlier page
            by_merit[merit] = await _count(connection, on_board, standings.c.merit > merit) + 1
        places[user_id] = by_merit.setdefault(merit, position)
    lines = await _read_lines(connection, listing, moment, {*places, reader}, places)
    return Page(number, people, [lines[user_id] for user_id in places if user_id in lines], lines.get(reader))


async def read_line(connection: AsyncConnection, listing: Listing, user_id: int, moment: float) -> Line | None:
    return (await _read_lines(connection, listing, moment, [user_id], {})).get(user_id)


async def last_game(connection: AsyncConnection, guild_id: int, user_id: int | None = None) -> LastGame | None:
    """The last game that counted: one person's, or anyone's in the server."""
    query = select(*members.c[LastGame._fields]).where(members.c.guild_id == guild_id)
    if user_id is None:
        query = query.order_by(members.c.played_at.desc()).limit(1)
    else:
        query = query.where(members.c.user_id == user_id)
    row = (await connection.execute(query)).first()
    return LastGame(row.game, Board(row.board), row.played_at) if row else None


async def rename(connection: AsyncConnection, guild_id: int, user_id: int, name: str) -> None:
    await connection.execute(
        update(members).where(members.c.guild_id == guild_id, members.c.user_id == user_id).values(name=name)
    )


def _last_page(people: int) -> int:
    return max(people - 1, 0) // PAGE_SIZE


def _on_board(listing: Listing, moment: float) -> ColumnElement[bool]:
    return and_(_in_listing(listing), standings.c.since == listing.period.start(moment))


def _in_listing(listing: Listing) -> ColumnElement[bool]:
    return and_(
        standings.c.guild_id == listing.guild_id,
        standings.c.game == listing.game,
        standings.c.board == listing.board.value,
        standings.c.period == listing.period.value,
    )


async def _count(connection: AsyncConnection, *conditions: ColumnElement[bool]) -> int:
    return await connection.scalar(select(func.count()).select_from(standings).where(*conditions)) or 0


async def _read_lines(
    connection: AsyncConnection, listing: Listing, moment: float, people: Collection[int], places: dict[int, int]
) -> dict[int, Line]:
    """The lines of those people who are on the board. A place that is not given is counted."""
    same_person = and_(members.c.guild_id == standings.c.guild_id, members.c.user_id == standings.c.user_id)
    # `since` is checked below: here it would lure the planner from the primary key to the whole board's index.
    found = await connection.execute(
        select(members.c.name, *standings.c[("user_id", "since", "merit", *Standing._fields)])
        .join_from(standings, members, same_person)
        .where(_in_listing(listing), standings.c.user_id.in_(people))
    )
    skills = await load_skills(connection, listing.guild_id, listing.game, people)
    lines = {}
    for name, user_id, since, merit, *totals in found.all():
        if since == listing.period.start(moment):
            ahead = (_on_board(listing, moment), standings.c.merit > merit)
            place = places.get(user_id) or await _count(connection, *ahead) + 1
            lines[user_id] = Line(place, user_id, name, Standing(*totals), skills[user_id])
    return lines
