import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import func, select, text

from data.connect import create_bot_engine, parse_url
from data.database import Database
from data.errors import StorageError
from data.tables import Status, TableKey, add_move, add_table, delete_table
from data.writers import MoveRow
from tests.data.support import path_of, run_sql


def move(number, table_id="t"):
    return MoveRow(table_id, number, 0, "play 8H", "person")


async def with_a_table(database):
    await database.write(lambda connection: add_table(connection, TableKey("t", 1, 2, Status.LIVE), "{}"))
    return database


@pytest.fixture
async def database(database):
    return await with_a_table(database)


async def stored(url):
    """The moves that another process would see."""
    return [number for (number,) in await run_sql(url, "SELECT number FROM moves ORDER BY number")]


async def test_a_move_is_committed_when_its_write_returns(database, database_url):
    await asyncio.gather(*(database.append_move(move(number)) for number in range(400)))
    assert await stored(database_url) == list(range(400))


async def test_writes_that_wait_together_share_a_commit(database):
    async def transaction(connection):
        return connection.sync_connection.get_transaction()

    together = await asyncio.gather(*(database.write(transaction) for _ in range(20)))
    assert len(set(together)) == 1
    assert await database.write(transaction) is not together[0]


async def test_on_sqlite_a_job_of_many_statements_is_one_hop_to_the_writers_thread(sqlite_url):
    database = await with_a_table(await Database.open(sqlite_url))

    async def job(connection):
        threads = set()
        for number in range(20):
            await add_move(connection, move(number))
            threads.add(threading.current_thread())
        return threads

    (thread,) = await database.write(job)
    with pytest.raises(RuntimeError, match="nothing but its connection"):
        await database.write(lambda connection: asyncio.sleep(0))
    await database.close()

    assert thread is not threading.current_thread()
    assert await stored(sqlite_url) == list(range(20))


async def test_a_fetch_sees_each_commit_and_a_failed_one_harms_no_other(database):
    def count(connection):
        return connection.scalar(text("SELECT count(*) FROM moves"))

    assert await database.fetch(count) == 0
    with pytest.raises(StorageError):
        await database.fetch(lambda connection: connection.scalar(text("SELECT * FROM nowhere")))
    await database.append_move(move(0))
    assert await database.fetch(count) == 1


async def test_on_sqlite_a_fetch_that_hangs_is_given_up_and_holds_up_no_later_one(sqlite_url, monkeypatch):
    database, release = await Database.open(sqlite_url), threading.Event()

    async def hang(connection):
        release.wait(60)

    with monkeypatch.context() as patch:
        patch.setattr("data.limits.READ_SECONDS", 0.05)
        patch.setattr("data.limits.CLOSE_SECONDS", 0.05)
        with pytest.raises(StorageError):
            await database.fetch(hang)

    assert await database.fetch(lambda connection: connection.scalar(text("SELECT 7"))) == 7
    release.set()
    await database.close()


async def test_a_bad_job_fails_alone_and_leaves_nothing(database, database_url):
    async def half_done(connection):
        await add_move(connection, move(2))
        raise LookupError

    outcomes = await asyncio.gather(
        database.append_move(move(1)),
        database.write(half_done),
        database.write(lambda connection: add_move(connection, move(3))),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [type(None), LookupError, type(None)]
    assert await stored(database_url) == [1, 3]


async def test_a_bad_move_fails_alone_and_is_not_quoted(database, database_url):
    moves = move(1), move(1), move(2, "no such table"), move(3)
    outcomes = await asyncio.gather(*map(database.append_move, moves), return_exceptions=True)
    assert [isinstance(outcome, StorageError) for outcome in outcomes] == [False, True, True, False]
    assert "8H" not in str(outcomes)
    assert "no such table" not in str(outcomes)
    assert await stored(database_url) == [1, 3]


async def test_deleting_a_table_deletes_its_moves(database, database_url):
    await database.append_move(move(1))
    await database.write(lambda connection: delete_table(connection, "t"))
    assert await stored(database_url) == []


async def test_closing_finishes_waiting_writes_even_if_their_callers_gave_up(database, database_url):
    writes = [asyncio.create_task(database.append_move(move(number))) for number in range(3)]
    await asyncio.sleep(0)
    writes[0].cancel()
    await database.close()
    assert await stored(database_url) == [0, 1, 2]


async def test_a_locked_file_fails_every_waiting_write_in_one_try_then_recovers(sqlite_url, monkeypatch):
    monkeypatch.setattr("data.connect.BUSY_SECONDS", 0.02)
    database, tries = await with_a_table(await Database.open(sqlite_url)), []
    commit = database._commit
    monkeypatch.setattr(database, "_commit", lambda batch: tries.append(batch) or commit(batch))
    with closing(sqlite3.connect(path_of(sqlite_url))) as other:
        other.execute("BEGIN IMMEDIATE")
        outcomes = await asyncio.gather(*(database.append_move(move(n)) for n in range(5)), return_exceptions=True)
    assert [str(outcome) for outcome in outcomes] == ["database is locked"] * 5
    assert len(tries) == 1
    await database.append_move(move(9))
    await database.close()
    assert await stored(sqlite_url) == [9]


async def test_the_writer_reconnects_after_the_server_drops_it(postgres_url):
    database = await with_a_table(await Database.open(postgres_url))
    backend = await database.write(lambda connection: connection.scalar(select(func.pg_backend_pid())))
    await run_sql(postgres_url, f"SELECT pg_terminate_backend({backend}, 5000)")
    await database.append_move(move(1))

    async def cut_off_half_way(connection):
        await add_move(connection, move(2))
        await connection.execute(select(func.pg_terminate_backend(func.pg_backend_pid())))

    with pytest.raises(StorageError):
        await database.write(cut_off_half_way)
    await database.append_move(move(3))
    await database.close()
    assert await stored(postgres_url) == [1, 3]


async def test_a_server_that_refuses_connections_gives_storage_errors(postgres_url):
    database = Database(create_bot_engine(parse_url(f"{postgres_url}_dropped")))
    with pytest.raises(StorageError, match="does not exist"):
        await database.append_move(move(1))
    with pytest.raises(StorageError, match="does not exist"):
        async with database.read():
            pass
    await database.close()
