"""Committing one batch of moves and jobs, in the way that suits each database."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Protocol

from sqlalchemy import URL, Connection, insert
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from data import limits
from data.blocking import Job, OwnThread, run_job
from data.connect import create_blocking_engine
from data.errors import FAILURES, StorageError, summary_of
from data.limits import time_limit
from data.schema import moves


class MoveRow(NamedTuple):
    table_id: str
    number: int
    seat: int
    move: str
    mover: str


Batch = Sequence[Job[Any] | MoveRow]


class CommitFailed(StorageError):
    """COMMIT was sent and not confirmed. The work may be stored, so it must not be run again."""


class Writer(Protocol):
    """One connection, opened at the first commit. After a commit has failed, close it and make another writer."""

    async def commit(self, batch: Batch) -> list[Any]:
        """What each job returned, and None for each move."""

    async def close(self, *, broken: bool) -> None: ...


async def _write(connection: AsyncConnection, batch: Batch) -> list[Any]:
    if rows := [work._asdict() for work in batch if isinstance(work, MoveRow)]:
        await connection.execute(insert(moves), rows)
    return [None if isinstance(work, MoveRow) else await work(connection) for work in batch]


class PostgresWriter:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._connection: AsyncConnection | None = None

    async def commit(self, batch: Batch) -> list[Any]:
        if self._connection is None:
            self._connection = await (await self._engine.connect()).execution_options(writes=True)
        async with self._connection.begin() as transaction:
            outcomes = await _write(self._connection, batch)
            try:
                await transaction.commit()
            except Exception as error:
                raise CommitFailed(summary_of(error)) from None
        return outcomes

    async def close(self, *, broken: bool) -> None:
        if self._connection is not None:
            with suppress(*FAILURES), time_limit(limits.CLOSE_SECONDS):
                if broken:
                    await self._connection.invalidate()
                await self._connection.close()


class SqliteWriter:
    """A whole batch is one hop to a thread. A hop for each statement would make every move wait for a game's end."""

    def __init__(self, url: URL) -> None:
        self._engine = create_blocking_engine(url)
        self._thread = OwnThread("database writer")
        self._connection: Connection | None = None
        self._driver: Any = None
        self._is_abandoned = False

    async def commit(self, batch: Batch) -> list[Any]:
        return await self._thread.run(self._commit, batch)

    async def close(self, *, broken: bool) -> None:
        # A batch that ran out of time is still running, and holds the file's lock.
        self._is_abandoned = True
        if broken and self._driver:
            self._driver.interrupt()
        await self._thread.close(self._disconnect)

    def _commit(self, batch: Batch) -> list[Any]:
        if self._connection is None:
            self._connection = self._engine.connect().execution_options(writes=True)
            self._driver = self._connection.connection.driver_connection
        rows = [work for work in batch if isinstance(work, MoveRow)]
        if len(rows) == len(batch):
            _insert_moves(self._driver, rows)
            return [None] * len(batch)
        with self._connection.begin() as transaction:
            outcomes = run_job(partial(_write, batch=batch), self._connection)
            if self._is_abandoned:
                raise TimeoutError
            try:
                transaction.commit()
            except Exception as error:
                raise CommitFailed(summary_of(error)) from None
        return outcomes

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
        self._engine.dispose()


def _insert_moves(driver: sqlite3.Connection, rows: list[MoveRow]) -> None:
    """The write that nearly every click makes. One statement is its own transaction."""
    places = ",".join(["(?,?,?,?,?)"] * len(rows))
    values = [value for row in rows for value in row]
    driver.execute(f"INSERT INTO moves ({', '.join(MoveRow._fields)}) VALUES {places}", values)
