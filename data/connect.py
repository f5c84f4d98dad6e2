"""From a database URL to an engine, and from a driver's error to a remedy."""

import re
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from data.errors import FAILURES, UnreachableDatabase, UnusableDatabase, cause_of, summary_of

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
# Short enough that a locked database still leaves time to tell the player.
BUSY_SECONDS = 1.5
_CONNECT_SECONDS = 10
# PostgreSQL's classes of error for a broken connection, a lack of resources, and a server starting or stopping.
_PASSING_STATES = ("08", "53", "57")


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.get_backend_name().lower()])
    except (ArgumentError, KeyError, ValueError):
        raise UnusableDatabase("A database URL looks like sqlite:///FILE or postgresql://HOST/NAME.") from None
    if url.get_backend_name() != "sqlite":
        # What follows such an @ would be taken for the host, and shown in messages, though it may hold the password.
        if text.count("@") > 1 or re.search(r"/[^/?]*\?\w+=.*@", text.partition("//")[2]):
            raise UnusableDatabase("In a database URL, write an @ in the user's name or password as %40.")
        if not 0 <= (url.port or 0) < 2**16:
            raise UnusableDatabase("The port in a database URL is at most 65535.")
        return url
    if url.host or url.query or url.database in (None, "", ":memory:"):
        raise UnusableDatabase("A SQLite URL has three slashes and a file, and nothing more: sqlite:///cardnight.db.")
    return file_url(Path(str(url.database)))


def file_url(path: Path) -> URL:
    """The path is made absolute and its links are followed, so that one file has one name and one set of locks."""
    try:
        return URL.create(_DRIVERS["sqlite"], database=str(path.expanduser().resolve()))
    except UnicodeError:
        raise UnusableDatabase("This system's encoding lacks a letter of the path. Set PYTHONUTF8=1.") from None
    except (OSError, RuntimeError, ValueError):
        raise UnusableDatabase("The path of the database leads nowhere. Write it in full.") from None


def file_of(url: URL) -> Path | None:
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def name_of(url: URL) -> str:
    """What messages call a database. It leaves out the user and the query, where a password can be."""
    server = URL.create("postgresql", host=url.host, port=url.port, database=url.database)
    return str(file_of(url) or server)


def create_engine(url: URL) -> AsyncEngine:
    if file_of(url):
        engine = create_async_engine(
            url, hide_parameters=True, connect_args={"timeout": BUSY_SECONDS, "isolation_level": None}
        )
        event.listen(engine.sync_engine, "connect", _configure_sqlite)
        event.listen(engine.sync_engine, "begin", _begin_sqlite)
        return engine
    if not find_spec("asyncpg"):
        raise UnusableDatabase(
            'PostgreSQL needs the asyncpg driver. Install Card Night with its extra: pip install ".[postgres]".'
        )
    # Only when it reads the URL itself does asyncpg understand options such as ?sslmode=require.
    dsn = url.set(drivername="postgresql").render_as_string(hide_password=False)
    return create_async_engine(
        url.set(query={}),
        hide_parameters=True,
        pool_pre_ping=True,
        pool_recycle=240,  # sooner than routers forget a quiet connection, after which even a ping would hang
        connect_args={"dsn": dsn, "timeout": _CONNECT_SECONDS},
    )


@asynccontextmanager
async def connected(url: URL) -> AsyncIterator[AsyncConnection]:
    """A connection of its own, for work outside the running bot."""
    engine = create_engine(url)
    try:
        with explained(url):
            async with engine.connect() as connection:
                yield connection
    finally:
        await engine.dispose()


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn a driver's error into one line for the operator."""
    try:
        yield
    except Exception as error:
        # A call made on the driver itself raises asyncpg's own errors.
        if not isinstance(error, FAILURES) and not type(error).__module__.startswith("asyncpg"):
            raise
        raise _with_remedy(url, error) from None


def _with_remedy(url: URL, error: Exception) -> UnusableDatabase:
    cause, fault = cause_of(error), f"Cannot use {name_of(url)} ({summary_of(error)})."
    if file_of(url):
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return UnusableDatabase(f"{fault} Check the path, or use a good backup: cardnight restore FILE.")
        if code == sqlite3.SQLITE_BUSY:
            return UnreachableDatabase(f"{fault} Close the program that has it open, and try again.")
        return UnusableDatabase(f"{fault} Check the path, its permissions for this user, and that the disk has room.")
    if isinstance(cause, OSError) or str(getattr(cause, "sqlstate", "")).startswith(_PASSING_STATES):
        return UnreachableDatabase(f"{fault} Check that PostgreSQL is running, and the host and port in the URL.")
    return UnusableDatabase(
        f"{fault} Check the URL's user, password and options, and that this user owns the database."
    )


def _configure_sqlite(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _begin_sqlite(connection: Connection) -> None:
    # Left to itself, the driver begins no transaction for schema changes, and a rollback would keep them.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")
