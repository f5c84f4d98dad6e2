"""All that is stored about a person or a server: reading it out, and deleting it."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Table, and_, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from data.database import Database
from data.schema import (
    TALLIES,
    daily_days,
    daily_settings,
    daily_tries,
    members,
    night_places,
    nights,
    preferences,
    result_seats,
    results,
    rule_sets,
    servers,
    tables,
)

# A large server is deleted in many short transactions, so that moves are committed between them.
_RESULTS_AT_ONCE, _PEOPLE_AT_ONCE = 200, 20
_CHECKPOINT_PATIENCE_MS = 300


class HeldTable(NamedTuple):
    id: str
    guild_id: int
    channel_id: int
    status: str
    state: str


async def export_person(connection: AsyncConnection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """The person's own rows, from every server, by the name of their table."""
    game = results.c["guild_id", "channel_id", "game", "ended_at", "ending", "counts", "hints"]
    seats = select(*game, result_seats).join_from(result_seats, results).where(result_seats.c.user_id == user_id)
    queries = {table.name: select(table).where(_rows_of(table, user_id)) for table in TALLIES}
    queries[results.name] = seats.order_by(results.c.ended_at)
    queries[preferences.name] = select(preferences).where(preferences.c.user_id == user_id)
    queries[night_places.name] = select(night_places).where(night_places.c.user_id == user_id)
    # Without its moves, which show the cards of a day that may not have ended.
    attempt = daily_tries.c["id", "guild_id", "number", "user_id", "name", "score", "shared"]
    queries[daily_tries.name] = select(*attempt).where(daily_tries.c.user_id == user_id)
    queries[rule_sets.name] = select(rule_sets).where(rule_sets.c.user_id == user_id)
    export = {}
    for name, query in queries.items():
        rows = await connection.stream(query)
        export[name] = [dict(row) async for batch in rows.mappings().partitions(500) for row in batch]
    return export


async def tables_holding(connection: AsyncConnection, user_id: int) -> list[HeldTable]:
    """The lobbies and games, of any status, whose state has these digits in it."""
    holds = tables.c.state.contains(str(user_id))
    return [HeldTable(*row) for row in await connection.execute(select(*tables.c[HeldTable._fields]).where(holds))]


async def forget_person(connection: AsyncConnection, user_id: int) -> None:
    """Delete a person's tallies, rule sets and preferences. Their seats and daily tries stay, with no id or name."""
    await connection.execute(update(result_seats).where(result_seats.c.user_id == user_id).values(good_moves=None))
    for table in (result_seats, daily_tries):
        await connection.execute(update(table).where(table.c.user_id == user_id).values(user_id=None, name=""))
    await connection.execute(delete(rule_sets).where(rule_sets.c.user_id == user_id))
    await connection.execute(delete(preferences).where(preferences.c.user_id == user_id))
    await connection.execute(delete(night_places).where(night_places.c.user_id == user_id))
    for table in TALLIES:
        await connection.execute(delete(table).where(_rows_of(table, user_id)))


async def forget_some_of_server(connection: AsyncConnection, guild_id: int, removed_by: float) -> bool:
    """Delete a little of a server that the bot left no later than `removed_by`. Returns whether more is left."""
    expired = and_(servers.c.guild_id == guild_id, servers.c.removed_at <= int(removed_by))
    if await connection.scalar(select(servers.c.guild_id).where(expired)) is None:
        return False
    some = select(members.c.user_id).where(members.c.guild_id == guild_id).limit(_PEOPLE_AT_ONCE)
    if people := (await connection.scalars(some)).all():
        for table in TALLIES:
            await connection.execute(delete(table).where(table.c.guild_id == guild_id, table.c.user_id.in_(people)))
        return True
    for table in (results, daily_tries):
        games = select(table.c.id).where(table.c.guild_id == guild_id).limit(_RESULTS_AT_ONCE)
        if (await connection.execute(delete(table).where(table.c.id.in_(games)))).rowcount:
            return True
    for table in (tables, nights, night_places, daily_days, daily_settings, rule_sets):
        await connection.execute(delete(table).where(table.c.guild_id == guild_id))
    await connection.execute(delete(servers).where(servers.c.guild_id == guild_id))
    return False


async def empty_journal(database: Database) -> None:
    """SQLite zeroes what is deleted, but its journal holds the old pages until they happen to be written over.

    A long reader, such as a backup, can prevent this. Writers wait on the attempt, so it gives up quickly.
    """
    if not database.is_file:
        return
    async with database.read() as connection:
        driver: Any = (await connection.get_raw_connection()).driver_connection
        await driver.execute_fetchall(f"PRAGMA busy_timeout = {_CHECKPOINT_PATIENCE_MS}")
        try:
            await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            await connection.invalidate()  # no other reader should inherit the short timeout


def _rows_of(table: Table, user_id: int) -> ColumnElement[bool]:
    known = members.alias()
    return and_(
        table.c.guild_id.in_(select(known.c.guild_id).where(known.c.user_id == user_id)), table.c.user_id == user_id
    )
