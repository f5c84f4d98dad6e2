import asyncio
import sys
from contextlib import AsyncExitStack
from itertools import product

import pytest
from sqlalchemy import text

from data.connect import connected, parse_url
from data.errors import DatabaseInUse, UnreachableDatabase
from data.lock import Shard, claim

HOLDER = """
import asyncio, sys
from data.connect import parse_url
from data.lock import claim
async def hold():
    async with claim(parse_url(sys.argv[1])):
        print("held", flush=True)
        sys.stdin.read()
asyncio.run(hold())
"""


async def can_claim(url, *shards):
    try:
        async with claim(url, shards or [Shard(0, 1)]):
            return True
    except DatabaseInUse:
        return False


def test_shards_overlap_exactly_when_a_server_belongs_to_both():
    shards = [Shard(shard_id, of) for of in range(1, 9) for shard_id in range(of)]
    for one, other in product(shards, shards):
        shared = any(server % one.of == one.id and server % other.of == other.id for server in range(56))
        assert one.overlaps(other) == shared


async def test_only_overlapping_shards_are_refused(database_url):
    url = parse_url(database_url)
    async with claim(url, [Shard(0, 4), Shard(2, 4)]):
        assert await can_claim(url, Shard(1, 4), Shard(3, 4))
        assert await can_claim(url, Shard(1, 2))
        assert not await can_claim(url, Shard(1, 3))
        assert not await can_claim(url)
        with pytest.raises(DatabaseInUse, match="shard 2 of 4"):
            async with claim(url, [Shard(1, 4), Shard(2, 4)]):
                pass
        assert await can_claim(url, Shard(1, 4))
    assert await can_claim(url)


async def test_of_claims_made_together_exactly_one_wins(database_url):
    async with AsyncExitStack() as stack:
        claims = [stack.enter_async_context(claim(parse_url(database_url), [Shard(0, of)])) for of in range(1, 5)]
        outcomes = await asyncio.gather(*claims, return_exceptions=True)
    assert sum(isinstance(outcome, DatabaseInUse) for outcome in outcomes) == 3
    assert sum(callable(outcome) for outcome in outcomes) == 1


async def test_a_killed_process_leaves_no_lock(database_url):
    url, pipe = parse_url(database_url), asyncio.subprocess.PIPE
    holder = await asyncio.create_subprocess_exec(sys.executable, "-c", HOLDER, database_url, stdin=pipe, stdout=pipe)
    try:
        assert (await holder.stdout.readline()).strip() == b"held"
        assert not await can_claim(url)
    finally:
        holder.kill()
        await holder.communicate()
    assert await can_claim(url)


async def test_another_path_to_the_same_file_is_the_same_database(sqlite_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with claim(parse_url(sqlite_url)):
        assert not await can_claim(parse_url("sqlite:///elsewhere/../cardnight.db"))
        assert await can_claim(parse_url("sqlite:///other.db"))


async def test_databases_on_one_server_do_not_share_locks(postgres_url, postgres_cluster):
    async with claim(parse_url(postgres_url)):
        assert await can_claim(parse_url(postgres_cluster.new_database()))


async def test_losing_the_connection_is_noticed(postgres_url, monkeypatch):
    monkeypatch.setattr("data.lock._PING_SECONDS", 0.01)
    url = parse_url(postgres_url)
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    async with claim(url) as watch, connected(url) as administrator:
        watching = asyncio.ensure_future(watch())
        await asyncio.sleep(0.05)
        assert not watching.done()
        await administrator.execute(text(f"SELECT pg_terminate_backend(pid) {others}"))
        with pytest.raises(UnreachableDatabase, match="Lost the connection"):
            await asyncio.wait_for(watching, 10)
