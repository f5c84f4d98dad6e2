"""Running a job on SQLite in a thread, from start to end. Its async driver would change threads at every call."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar, cast

from sqlalchemy import URL, Connection
from sqlalchemy.ext.asyncio import AsyncConnection

from data import limits
from data.connect import create_blocking_engine
from data.errors import FAILURES
from data.limits import time_limit

T = TypeVar("T")
#: It may wait for nothing but its connection, as on SQLite it runs in a thread with no event loop.
Job = Callable[[AsyncConnection], Awaitable[T]]


class OwnThread:
    """The one thread that touches a blocking engine's connection.

    Every move comes here, and an executor's second future and its locks are dear: docs/performance.md has the gain.
    """

    def __init__(self, name: str) -> None:
        self._calls: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        Thread(target=self._serve, name=name, daemon=True).start()

    def run(self, work: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._calls.put(partial(_call, done, partial(copy_context().run, work, *arguments)))
        return done

    async def close(self, disconnect: Callable[[], None]) -> None:
        """If the thread is stuck, this returns all the same, and `disconnect` runs once it is free."""
        disconnected = self.run(disconnect)
        self._calls.put(None)
        with suppress(*FAILURES), time_limit(limits.CLOSE_SECONDS):
            await asyncio.shield(disconnected)

    def _serve(self) -> None:
        while call := self._calls.get():
            call()
            del call  # a waiting thread must not keep a finished game


def _call(done: asyncio.Future[T], work: Callable[[], T]) -> None:
    if done.cancelled():
        return
    try:
        settle = partial(done.set_result, work())
    except Exception as error:
        settle = partial(done.set_exception, error)
    with suppress(RuntimeError):  # the event loop has closed
        done.get_loop().call_soon_threadsafe(lambda: done.cancelled() or settle())


class SqliteReader:
    def __init__(self, url: URL) -> None:
        self._engine = create_blocking_engine(url)
        self._thread = OwnThread("database reader")

    async def fetch(self, job: Job[T]) -> T:
        return await self._thread.run(self._fetch, job)

    async def close(self) -> None:
        await self._thread.close(self._engine.dispose)

    def _fetch(self, job: Job[T]) -> T:
        with self._engine.connect() as connection:
            return run_job(job, connection)


def run_job(job: Job[T], connection: Connection) -> T:
    steps = job(cast(AsyncConnection, _Immediate(connection))).__await__()
    try:
        next(steps)
    except StopIteration as finished:
        return cast(T, finished.value)
    steps.close()
    raise RuntimeError("a database job may wait for nothing but its connection")


class _Immediate:
    """A blocking connection whose methods can be awaited, so that one job serves both databases."""

    def __init__(self, connection: Connection) -> None:
        self.sync_connection, self.dialect = connection, connection.dialect

    def __getattr__(self, name: str) -> Callable[..., Awaitable[Any]]:
        async def call(*arguments: Any, **options: Any) -> Any:
            return getattr(self.sync_connection, name)(*arguments, **options)

        return call
