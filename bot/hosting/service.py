"""The life of one `cardnight run` process."""

import asyncio
import gc
import sys
from collections.abc import Awaitable
from contextlib import AsyncExitStack

import aiohttp

from bot.app import CardNight
from bot.config.cautions import cautions, sqlite_cautions
from bot.config.settings import Settings
from bot.faults import log
from bot.hosting.errors import Outage
from bot.hosting.failures import discord_explained
from bot.hosting.invite import invite_link
from bot.hosting.stopping import force_exit_soon, stop_on_signals
from data.connect import name_of, parse_url
from data.lock import EVERY_SHARD, Shard, claim
from data.prepare import prepare

# A collection pauses every click while it walks the live games, and play leaves little for it to free.
_OBJECTS_BEFORE_COLLECTING = 100_000
# SQLite's thread needs the interpreter several times a commit, and a busy loop would make it wait 5 ms for each.
_THREAD_SWITCH_SECONDS = 0.0002
_SPARE_LOGINS = 20


async def serve(settings: Settings, token: str, shard_count: int | None, shard_ids: list[int] | None) -> None:
    """Run until asked to stop, or until a fault that only a new start can mend."""
    async with AsyncExitStack() as held:
        try:
            await _race(_until_stopped(), _run(held, settings, token, shard_count, shard_ids))
        except Exception as fault:
            force_exit_soon(fault)
            raise


async def _until_stopped() -> None:
    await stop_on_signals().wait()
    force_exit_soon(None)
    log.info("Stopping. Games go on from here at the next start.")


async def _run(
    held: AsyncExitStack, settings: Settings, token: str, shard_count: int | None, shard_ids: list[int] | None
) -> None:
    for caution in cautions(settings):
        log.warning("%s", caution)
    url = parse_url(settings.database_url)
    shards = [Shard(shard_id, shard_count) for shard_id in shard_ids] if shard_count and shard_ids else EVERY_SHARD
    watch_claim = await held.enter_async_context(claim(url, shards))
    # A fault of the database should show before Discord is troubled.
    await prepare(url)
    trace = aiohttp.TraceConfig() if settings.metrics_port else None
    bot = CardNight(settings, shard_count=shard_count, shard_ids=shard_ids, http_trace=trace)
    await held.enter_async_context(bot)
    if trace and settings.metrics_port:
        from bot.hosting.monitor import count_rate_limits, monitoring  # a web server takes megabytes

        count_rate_limits(trace, bot.metrics)
        await held.enter_async_context(monitoring(bot, str(settings.metrics_host), settings.metrics_port))
    await _race(watch_claim(), _connect(bot, token, name_of(url)))


async def _connect(bot: CardNight, token: str, database: str) -> None:
    with discord_explained():
        await bot.login(token)
        # Discord resets a token that logs in 1,000 times in a day, as a crash loop would.
        logins = await bot.fetch_session_start_limits()
        if logins.remaining < (bot.shard_count or 1) + _SPARE_LOGINS:
            hours = logins.reset_after / 3_600_000
            raise Outage(f"Only {logins.remaining} of today's logins to Discord are left. Wait {hours:.1f} hours.")
        log.info("Games are kept in %s", database)
        for caution in sqlite_cautions(bot.settings):
            log.warning("%s", caution)
        assert bot.application_id is not None
        print(f"Add {bot.user} to a server: {invite_link(bot.application_id)}", flush=True)
        gc.collect()
        gc.freeze()
        gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        await bot.connect()


async def _race(*runners: Awaitable[object]) -> None:
    """Run these until one ends, then cancel the others. Its error, if any, is raised."""
    tasks = [asyncio.ensure_future(runner) for runner in runners]
    try:
        finished, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in finished:
        task.result()
