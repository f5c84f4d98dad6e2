"""What holds for every request to Discord: it has a time limit, and its failure is logged."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.delivery.errors import FAILURES, status_of
from bot.discord_internals import wrap_requests
from bot.faults import describe, log

#: Rate limits and retries included. discord.py would wait five minutes for a silent server, and any time on a 429.
REQUEST_SECONDS = 30
# A failed login ends the process, with a line of its own that gives the remedy.
_LOGIN = "GET /users/@me"


def guard_requests(client: discord.Client, on_reply: Callable[[], None] = lambda: None) -> None:
    """Call this just before logging in. `on_reply` hears of each request that Discord's global limit has counted."""
    wrap_requests(client, _guarded, on_reply)


async def _guarded(route: str, request: Awaitable[Any]) -> Any:
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            return await request
    except FAILURES as error:
        # People dismiss their hands and delete messages all the time.
        level = logging.INFO if status_of(error) == 404 else logging.WARNING
        if route != _LOGIN:
            log.log(level, "%s failed: %s", route, describe(error))
        raise
