"""People who play without a break, and the checks that every test of the process ends with."""

import asyncio
import json
import re
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import select

from data import schema
from data.database import Database
from tests.loopback.audit import audit
from tests.loopback.people import Party
from tests.loopback.process import BotProcess
from tests.loopback.server import INTERACTION_TOKEN_PREFIX

#: One hand makes a game, so that many games end.
SHORT_GAMES = {"crazy8": {"hands": 1}, "hearts": {"hands": 1}, "palace": {}, "switch": {}}
_CARD = re.compile(r"\b(?:10|[2-9JQKA])[CDHS]\b|[♣♦♥♠]|[ _]of[ _](?:clubs|diamonds|hearts|spades)|cn:\w+:")


def quick_bot(discord, folder, *arguments, **settings):
    """`cardnight run` with its pauses and its limits for one person turned off."""
    quick = {"robot_delay": 0, "table_interval": 0, "max_clicks": 0, "max_starts": 0}
    return BotProcess(discord, folder, "run", *arguments, **quick | settings)


def party_for_each_game(discord):
    """Three people and a robot at each table, in servers 1 to 4."""
    return [
        Party(discord, discord.add_channel(number), game, people=3, robots=1, **options)
        for number, (game, options) in enumerate(SHORT_GAMES.items(), 1)
    ]


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def more_moves(parties, count):
    marks = {party: len(party.attempts) for party in parties}
    try:
        await until(lambda: all(party.moves_since(mark) >= count for party, mark in marks.items()))
    except TimeoutError:
        stuck = [party for party, mark in marks.items() if party.moves_since(mark) < count]
        pytest.fail("\n".join(party.describe() for party in stuck))


@asynccontextmanager
async def playing(parties):
    """The parties play as fast as they are answered, until the block is left."""

    async def play(party):
        party.stop_waiting()
        for _ in range(20_000):
            await party.step()
            await asyncio.sleep(0 if party.can_move else 0.02)

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(play(party)) for party in parties]
        yield
        for task in tasks:
            task.cancel()


async def check_nothing_lost(bot, parties):
    """What people have seen is noted before the database is read, since the bot may be playing on."""
    played = {attempt.table_id for party in parties for attempt in party.attempts}
    announced = {table_id for party in parties for table_id in party.results}
    found = await audit(bot.database_url, parties)
    assert found.accepted
    assert (found.lost, found.doubled) == ([], [])
    assert played <= found.live | found.finished
    assert announced <= found.finished
    for party in parties:
        assert all(len(announcements) == 1 for announcements in party.results.values())
        finished = {attempt.table_id for attempt in party.attempts} & found.finished
        assert [found.rated.get(user, 0) for user in party.people] == [len(finished)] * len(party.people)
    return found


async def check_log_keeps_secrets(bot, discord):
    database = await Database.open(bot.database_url)
    async with database.read() as connection:
        seeds = [json.loads(state)["seed"] for state in await connection.scalars(select(schema.tables.c.state))]
    await database.close()
    assert "connected to Gateway" in bot.log
    for secret in (discord.token, INTERACTION_TOKEN_PREFIX, *seeds, *(str(int(seed, 16)) for seed in seeds)):
        assert secret not in bot.log
    assert not _CARD.search(bot.log)
