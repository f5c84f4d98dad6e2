"""The full floor: a bare bot that makes all the requests of a move, ready-made. It does not even build the click."""

import asyncio
import os
import time
from collections import defaultdict

import aiohttp
import discord
import uvloop
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.blocks.parts import Screen, Upload, button, divider, panel, picture, row, text
from bot.delivery.guard import guard_requests
from bot.delivery.pacing import GLOBAL_RATE, Pacer
from bot.delivery.wire import as_edit, as_edit_payload
from bot.direct_session import DirectSession
from bot.discord_internals import edit_message, ignore_message_edits
from bot.games import screens_for
from engine import new_game
from tests.benchmarks.load.floor import MOVES, SEATS, ready_made_hand
from tests.loopback.launch import point_at_loopback
from tests.loopback.world import EPHEMERAL

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_ORIGINAL = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
_SEND, _UPDATE = 4, 7


def ready_made_table():
    upload = Upload("table.png", screens_for("crazy8").picture(new_game("crazy8", 4, seed=1).view(None)))
    body = panel(text("### Crazy Eights"), picture(upload, "The table"), text(MOVES), divider(), text(SEATS))
    rows = (("My hand", "Join"), ("Pause", "Rules", "Fair deal"))
    return Screen([body, *(row(*(button(label, label) for label in labels)) for labels in rows)], (upload,))


class FullFloor:
    def __init__(self, client, session):
        self._client, self._session, self._pacer = client, session, Pacer(GLOBAL_RATE)
        self._hand, self._table = as_edit_payload(Screen(ready_made_hand().to_components())), ready_made_table()
        #: By channel: each player's latest token, the table's message, and whether its edit is waiting for a slot.
        self._tokens, self._boards, self._waiting = defaultdict(dict), {}, set()
        self._tasks = set()

    def receive(self, click):
        self._spawn(self._answer(click))

    def _spawn(self, work):
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _answer(self, click):
        channel, tokens = click["channel_id"], self._tokens[click["channel_id"]]
        tokens[click["member"]["user"]["id"]] = click["token"]
        if not click["message"]["flags"] & EPHEMERAL:
            self._boards[channel] = click["message"]["id"]
            private = self._hand | {"flags": self._hand["flags"] | EPHEMERAL}
            await self._request("POST", _CALLBACK, click["id"], click["token"], {"type": _SEND, "data": private})
            return
        await self._request("POST", _CALLBACK, click["id"], click["token"], {"type": _UPDATE, "data": self._hand})
        for token in tokens.values():
            if token != click["token"]:
                self._spawn(self._request("PATCH", _ORIGINAL, click["application_id"], token, self._hand))
        if channel not in self._waiting:
            self._waiting.add(channel)
            await self._pacer.slot(time.monotonic())
            self._waiting.remove(channel)
            await edit_message(self._client, channel, self._boards[channel], **as_edit(self._table))

    async def _request(self, method, path, webhook_id, token, payload):
        route = Route(method, path, webhook_id=webhook_id, webhook_token=token)
        await async_context.get().request(route, DirectSession(self._session), payload=payload)


async def main():
    point_at_loopback()
    client = discord.Client(intents=discord.Intents(guilds=True, guild_messages=True), max_messages=None)
    guard_requests(client)
    ignore_message_edits(client)
    async with aiohttp.ClientSession() as session:
        client._connection.parsers["INTERACTION_CREATE"] = FullFloor(client, session).receive
        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    uvloop.run(main())
