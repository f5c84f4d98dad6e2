"""An open database: any number of readers, and one writer whose waiting jobs share a commit."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, Self, TypeVar

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from data import limits
from data.blocking import Job, SqliteReader
from data.connect import connected, create_bot_engine, disconnect, parse_url
from data.errors import StorageError, cause_of, is_driver_error, summary_of
from data.limits import time_limit
from data.prepare import prepare
from data.results import has_backlog, tally_backlog
from data.writers import Batch, CommitFailed, MoveRow, PostgresWriter, SqliteWriter, Writer

log = logging.getLogger("cardnight")

T = TypeVar("T")

_MAX_BATCH = 150  # five values a move, within the 999 that old SQLite builds allow in a statement
# PostgreSQL's classes of error that are no fault of the statement: the connection, a read-only server, resources,
# a lock, a shutdown, the disk and damage.
_SERVER_FAULT_STATES = ("08", "25", "53", "55", "57", "58", "XX")


class Fault(NamedTuple):
    reason: str
    #: By the event loop's clock.
    moment: float


class _Write(NamedTuple):
    work: Job[Any] | MoveRow
    done: asyncio.Future[Any]
    queued_at: float
    seconds: float


class Database:
    def __init__(self, engine: AsyncEngine) -> None:
        self.engine = engine
        self.is_file = engine.name == "sqlite"
        self._writer: Writer | None = None
        self._reader: SqliteReader | None = None
        self._waiting: list[_Write] = []
        self._draining: asyncio.Task[None] | None = None
        self._job: asyncio.Future[Any] | None = None
        #: The latest write that failed through no fault of its own.
        self.last_fault: Fault | None = None
        self._failing = False

    @classmethod
    async def open(cls, url: str) -> Self:
        """Create or migrate the database if need be. Raises UnusableDatabase, with a remedy."""
        address = parse_url(url)
        await prepare(address)
        await _catch_up(address)
        return cls(create_bot_engine(address))

    async def close(self) -> None:
        """Finish the waiting writes, each within its limits, then disconnect."""
        if self._draining:
            await asyncio.wait([self._draining])
        await self._release_writer()
        await self._drop_readers()

    @asynccontextmanager
    async def read(self, seconds: float | None = None) -> AsyncIterator[AsyncConnection]:
        """The whole block has a time limit, so it should wait for nothing but the database."""
        async with self._limited(seconds or limits.READ_SECONDS), self.engine.connect() as connection:
            yield connection

    async def fetch(self, job: Job[T]) -> T:
        """A read of a row or two that a click waits for. On SQLite, these take turns in one thread."""
        if not self.is_file:
            async with self.read() as connection:
                return await job(connection)
        self._reader = self._reader or SqliteReader(self.engine.url)
        async with self._limited(limits.READ_SECONDS):
            return await self._reader.fetch(job)

    @asynccontextmanager
    async def _limited(self, seconds: float) -> AsyncIterator[None]:
        try:
            with time_limit(seconds):
                yield
        except Exception as error:
            if not is_driver_error(error):
                raise
            if isinstance(error, TimeoutError):
                log.error("Gave up on a read from the database: %s", summary_of(error))
                await self._drop_readers()
            raise StorageError(summary_of(error)) from None

    async def _drop_readers(self) -> None:
        reader, self._reader = self._reader, None
        if reader:
            await reader.close()
        await disconnect(self.engine)

    async def write(self, job: Job[T], seconds: float | None = None) -> T:
        """Run a job in a transaction and return once it is committed. A rolled-back job may be run again.

        After a StorageError the job may or may not be stored: read to find out.
        """
        result: T = await self._enqueue(job, seconds or limits.COMMIT_SECONDS)
        return result

    async def append_move(self, row: MoveRow) -> None:
        """Commit one move by itself: the write that nearly every click makes."""
        await self._enqueue(row, limits.COMMIT_SECONDS)

    def writing(self) -> asyncio.Future[None] | None:
        """If writes are under way, something that is done when they are."""
        return self._draining if self._draining and not self._draining.done() else None

    def running_job(self) -> asyncio.Future[Any] | None:
        """The outcome of a job in SQLite's thread now. It needs the interpreter, and every move waits for it."""
        return self._job if self._job and not self._job.done() and self.is_file else None

    def _enqueue(self, work: Job[Any] | MoveRow, seconds: float) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        write = _Write(work, loop.create_future(), loop.time(), seconds)
        self._waiting.append(write)
        if not self.writing():
            self._draining = asyncio.create_task(self._drain())
        return write.done

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
            self._job = next((write.done for write in batch if not isinstance(write.work, MoveRow)), None)
            await self._settle(batch)
            self._job = None
            if not self.is_file and not self._waiting:
                # A server may close an idle connection, which the pool notices and replaces.
                await self._release_writer()

    async def _settle(self, batch: list[_Write]) -> None:
        if not (batch := self._without_overdue(batch)):
            return
        try:
            with time_limit(max(write.seconds for write in batch)):
                outcomes = await self._commit([write.work for write in batch])
        except Exception as error:
            await self._release_writer(broken=True)
            if isinstance(error, TimeoutError):
                # Whatever silenced this connection may have silenced the idle ones too.
                await disconnect(self.engine)
            if len(batch) > 1 and not _rules_out_retry(error):
                for write in batch:
                    await self._settle([write])
            else:
                self._fail(batch, error)
        else:
            if self._failing:
                self._failing = False
                log.info("The database takes writes again")
            for write, outcome in zip(batch, outcomes, strict=True):
                if not write.done.done():
                    write.done.set_result(outcome)

    def _without_overdue(self, batch: list[_Write]) -> list[_Write]:
        oldest_allowed = asyncio.get_running_loop().time() - limits.QUEUE_SECONDS
        if overdue := [write for write in batch if write.queued_at < oldest_allowed]:
            self._fail(overdue, TimeoutError(f"a write waited over {limits.QUEUE_SECONDS:g} seconds for its turn"))
        return [write for write in batch if write.queued_at >= oldest_allowed]

    def _fail(self, batch: list[_Write], error: Exception) -> None:
        reason = summary_of(error)
        if _is_database_fault(error):
            repeated = self._failing and self.last_fault and self.last_fault.reason == reason
            if not repeated:
                log.error("Cannot write to the database: %s. The next write tries a new connection.", reason)
            self.last_fault, self._failing = Fault(reason, asyncio.get_running_loop().time()), True
        ours = is_driver_error(error) or isinstance(error, CommitFailed)
        for write in batch:
            if not write.done.done():
                write.done.set_exception(StorageError(reason) if ours else error)

    async def _commit(self, batch: Batch) -> list[Any]:
        if self._writer is None:
            self._writer = SqliteWriter(self.engine.url) if self.is_file else PostgresWriter(self.engine)
        return await self._writer.commit(batch)

    async def _release_writer(self, broken: bool = False) -> None:
        writer, self._writer = self._writer, None
        if writer is not None:
            await writer.close(broken=broken)


async def _catch_up(url: URL) -> None:
    """Finish what a migration left to do, under a migration's time limit."""
    async with connected(url) as connection:
        behind = await has_backlog(connection)
    if behind:
        async with connected(url, limits.MIGRATION_SECONDS) as connection:
            await connection.execution_options(writes=True)
            while behind:
                async with connection.begin():
                    behind = await tally_backlog(connection)


def _rules_out_retry(error: Exception) -> bool:
    """The work may be stored already. Or the file is locked or the server lost, and a retry would only add delay."""
    return isinstance(cause_of(error), CommitFailed | sqlite3.OperationalError | OSError)


def _is_database_fault(error: Exception) -> bool:
    return _rules_out_retry(error) or str(getattr(cause_of(error), "sqlstate", "")).startswith(_SERVER_FAULT_STATES)
