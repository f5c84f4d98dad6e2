"""Running a job on SQLite in a thread, from start to end. Its async driver would change threads at every call."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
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
    """The one thread that touches a blocking engine's connection."""

    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(1, name)

    def run(self, work: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._executor, copy_context().run, work, *arguments)

    async def close(self, disconnect: Callable[[], None]) -> None:
        """If the thread is stuck, this returns all the same, and `disconnect` runs once it is free."""
        with suppress(*FAILURES), time_limit(limits.CLOSE_SECONDS):
            await asyncio.shield(self.run(disconnect))
        self._executor.shutdown(wait=False)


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
