"""From a database URL to an engine, and from a driver's error to a remedy."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy
from sqlalchemy import URL, Connection, Engine, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from data import limits, postgres
from data.errors import FAILURES, UnreachableDatabase, UnusableDatabase, cause_of, is_driver_error, summary_of
from data.limits import time_limit
from data.postgres_url import URL_FORMS, parse_postgres_url, servers_of

# Short enough that a locked database still leaves time to tell the player.
BUSY_SECONDS = 1.5


def parse_url(text: str) -> URL:
    kind = text.partition("://")[0].partition("+")[0].lower()
    if kind in ("postgresql", "postgres"):
        return parse_postgres_url(text)
    if kind != "sqlite":
        raise UnusableDatabase(URL_FORMS)
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise UnusableDatabase(URL_FORMS) from None
    if url.host or url.query or url.database in (None, "", ":memory:"):
        raise UnusableDatabase("A SQLite URL has three slashes and a file, and nothing more: sqlite:///cardnight.db.")
    return file_url(Path(str(url.database)))


def file_url(path: Path) -> URL:
    """The path is made absolute and its links are followed, so that one file has one name and one set of locks."""
    try:
        return URL.create("sqlite+aiosqlite", database=str(path.expanduser().resolve()))
    except UnicodeError:
        raise UnusableDatabase("This system's encoding lacks a letter of the path. Set PYTHONUTF8=1.") from None
    except (OSError, RuntimeError, ValueError):
        raise UnusableDatabase("The path of the database leads nowhere. Write it in full.") from None


def file_of(url: URL) -> Path | None:
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def name_of(url: URL) -> str:
    """What messages call a database. It leaves out the user and the query, where a password can be."""
    if path := file_of(url):
        return str(path)
    servers = []
    for host, port in servers_of(url):
        shown = f"[{host}]" if ":" in (host or "") else host or ""
        servers.append(f"{shown}:{port}" if port else shown)
    return f"postgresql://{','.join(servers)}" + (f"/{url.database}" if url.database else "")


def create_engine(url: URL, statement_seconds: float) -> AsyncEngine:
    """A statement to PostgreSQL fails after so many seconds. SQLite waits only for a lock, and only briefly."""
    if file_of(url):
        engine = create_async_engine(url, **_sqlite_options())
        _set_up_sqlite(engine.sync_engine)
        event.listen(engine.sync_engine, "invalidate", _interrupt_sqlite)
        return engine
    if not find_spec("asyncpg"):
        raise UnusableDatabase(
            'PostgreSQL needs the asyncpg driver. Install Card Night with its extra: pip install ".[postgres]".'
        )
    engine = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=postgres.connector(url, statement_seconds),
        hide_parameters=True,
        pool_pre_ping=True,
        pool_recycle=240,  # sooner than routers forget a quiet connection, after which even a ping would hang
    )
    event.listen(engine.sync_engine, "invalidate", _hang_up)
    return engine


def create_blocking_engine(url: URL) -> Engine:
    """For SQLite, in a thread."""
    engine = sqlalchemy.create_engine(url.set(drivername="sqlite"), **_sqlite_options())
    _set_up_sqlite(engine)
    return engine


def _sqlite_options() -> dict[str, Any]:
    return {"hide_parameters": True, "connect_args": {"timeout": BUSY_SECONDS, "isolation_level": None}}


def _set_up_sqlite(engine: Engine) -> None:
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin_sqlite)


def create_bot_engine(url: URL) -> AsyncEngine:
    """For the running bot, where one connection must not hold up the others."""
    engine = create_engine(url, limits.LONG_SECONDS)
    if not file_of(url):
        event.listen(engine.sync_engine, "connect", _limit_postgres_locks)
        event.listen(engine.sync_engine, "close", _hang_up)
    return engine


async def disconnect(engine: AsyncEngine) -> None:
    """Close the idle connections. The engine makes new ones if it is used again."""
    with suppress(*FAILURES), time_limit(limits.CLOSE_SECONDS):
        await engine.dispose()


@asynccontextmanager
async def connected(url: URL, statement_seconds: float | None = None) -> AsyncIterator[AsyncConnection]:
    """A connection of its own, for work outside the running bot."""
    engine = create_engine(url, statement_seconds or limits.STATEMENT_SECONDS)
    try:
        with explained(url):
            async with engine.connect() as connection:
                yield connection
    finally:
        await disconnect(engine)


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn a driver's error into one line for the operator."""
    try:
        yield
    except Exception as error:
        if not is_driver_error(error):
            raise
        raise _with_remedy(url, error) from None


def _with_remedy(url: URL, error: Exception) -> UnusableDatabase:
    cause, fault = cause_of(error), f"Cannot use {name_of(url)} ({summary_of(error)})."
    if file_of(url):
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return UnusableDatabase(f"{fault} Check the path, or use a good backup: cardnight restore FILE.")
        if code == sqlite3.SQLITE_BUSY or isinstance(cause, TimeoutError):
            return UnreachableDatabase(f"{fault} Close the program that has it open, and try again.")
        return UnusableDatabase(f"{fault} Check the path, its permissions for this user, and that the disk has room.")
    return postgres.with_remedy(url, fault, cause)


def _hang_up(connection: Any, *_: object) -> None:
    # A polite goodbye would wait for an answer, which a silent connection never gives.
    connection.driver_connection.terminate()


def _limit_postgres_locks(connection: Any, _: object) -> None:
    # The server may never hear that we gave up on a transaction. It must free that transaction's rows by itself,
    # and until then only the writes that need those rows should fail.
    settings = (
        f"SET idle_in_transaction_session_timeout = {round(limits.READ_SECONDS * 1000)};"
        f"SET lock_timeout = {round(BUSY_SECONDS * 1000)}"
    )
    connection.run_async(lambda driver: driver.execute(settings))


def _interrupt_sqlite(connection: Any, _: object, error: BaseException | None) -> None:
    # Cancelling a statement only stops the waiting. Its thread would go on, and keep its lock.
    if isinstance(error, asyncio.CancelledError):
        connection.run_async(lambda driver: driver.interrupt())


def _configure_sqlite(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    # Every commit empties the other connections' caches, so the usual 2 MB each would gain little.
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON", "cache_size = -400"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _begin_sqlite(connection: Connection) -> None:
    # Left to itself, the driver begins no transaction for schema changes, and a rollback would keep them.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")
