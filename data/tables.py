"""Lobbies and games in progress. `state` and `posts` are JSON that only the bot reads."""

from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from data.schema import moves, tables
from data.writers import MoveRow

# Building a statement takes longer than running it, and every move waits for the writer.
_ADD_MOVE = insert(moves)
_UPDATE_TABLE = update(tables).where(tables.c.id == bindparam("table_id"))
_DELETE_TABLE = delete(tables).where(tables.c.id == bindparam("table_id"))


class Status(StrEnum):
    LIVE = auto()
    ENDED = auto()
    SET_ASIDE = auto()


class TableKey(NamedTuple):
    id: str
    guild_id: int
    channel_id: int
    status: str
    private: bool = False


class StoredTable(NamedTuple):
    state: str
    posts: str
    moves: list[MoveRow]


async def list_tables(connection: AsyncConnection) -> list[TableKey]:
    query = select(*(tables.c[name] for name in TableKey._fields)).where(tables.c.status != Status.SET_ASIDE)
    return [TableKey(*row) for row in await connection.execute(query)]


async def load_table(connection: AsyncConnection, table_id: str) -> StoredTable | None:
    row = (await connection.execute(select(tables.c.state, tables.c.posts).where(tables.c.id == table_id))).first()
    if row is None:
        return None
    made = await connection.execute(select(moves).where(moves.c.table_id == table_id).order_by(moves.c.number))
    return StoredTable(row.state, row.posts, [MoveRow(*move) for move in made])


async def add_table(connection: AsyncConnection, key: TableKey, state: str) -> None:
    await connection.execute(insert(tables), {**key._asdict(), "state": state, "posts": "{}"})


async def add_move(connection: AsyncConnection, row: MoveRow) -> None:
    await connection.execute(_ADD_MOVE, row._asdict())


async def update_table(connection: AsyncConnection, table_id: str, **columns: str) -> None:
    await connection.execute(_UPDATE_TABLE, {"table_id": table_id, **columns})


async def delete_table(connection: AsyncConnection, table_id: str) -> None:
    await connection.execute(_DELETE_TABLE, {"table_id": table_id})


async def ids_naming(connection: AsyncConnection, user_id: int) -> list[str]:
    """The live tables that may hold this person's id."""
    query = select(tables.c.id).where(tables.c.status == Status.LIVE, tables.c.state.contains(str(user_id)))
    return list(await connection.scalars(query))
