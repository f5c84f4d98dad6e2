"""The process dies in the middle of play. `KILLS=200 pytest -s tests/process/test_killed.py` runs long."""

import asyncio
import os
import time
from random import Random

import pytest

from tests.process.support import (
    check_log_keeps_secrets,
    check_nothing_lost,
    more_moves,
    party_for_each_game,
    playing,
    quick_bot,
    until,
)

pytestmark = pytest.mark.slow
KILLS = int(os.environ.get("KILLS", "3"))


@pytest.mark.timeout(240 + 20 * KILLS)
async def test_sigkill_loses_and_doubles_nothing(discord, tmp_path):
    parties, rng = party_for_each_game(discord), Random(4)
    async with quick_bot(discord, tmp_path) as bot:
        for _ in range(KILLS):
            await discord.gateway.connected()
            async with playing(parties):
                # After a restart, people can only go on by pressing buttons that the dead process drew.
                await more_moves(parties, 1)
                await asyncio.sleep(rng.uniform(0, 0.6))
                await bot.kill()
            await until(lambda: not discord.gateway.sessions)
            await bot.start()
        await discord.gateway.connected()
        async with playing(parties):
            await more_moves(parties, 1)
            await until(lambda: any(party.results for party in parties))
            ended = (await check_nothing_lost(bot, parties)).finished
        await until(lambda: ended <= {table_id for party in parties for table_id in party.results})

    found = await check_nothing_lost(bot, parties)
    await check_log_keeps_secrets(bot, discord)
    assert " ERROR " not in bot.log
    cut_off = sum(not attempt.interaction.shown for party in parties for attempt in party.attempts)
    print(f"{KILLS} kills, {found.accepted} moves accepted, {cut_off} cut off, {len(found.finished)} games finished")


async def test_sigterm_finishes_what_is_in_flight_within_five_seconds(discord, tmp_path):
    parties, stuck = party_for_each_game(discord), asyncio.Event()

    async def never_answer_an_edit(call, proceed):
        if call.route == "edit":
            stuck.set()
            await asyncio.sleep(60)
        return await proceed()

    async with quick_bot(discord, tmp_path) as bot:
        await discord.gateway.connected()
        async with playing(parties):
            await more_moves(parties, 3)
            discord.intercept = never_answer_an_edit
            await until(stuck.is_set)
            asked_at = time.monotonic()
            assert await bot.terminate(seconds=5) == 0

    sent_in_time = [each for each in discord.interactions.values() if each.sent_at < asked_at]
    assert all(each.shown for each in sent_in_time)
    await check_nothing_lost(bot, parties)
    assert " ERROR " not in bot.log
