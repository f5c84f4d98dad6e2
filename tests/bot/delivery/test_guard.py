"""Real discord.py against the loopback Discord, with the limit of 30 seconds scaled down."""

import asyncio
import logging
from functools import partial

import aiohttp
import discord as discord_py
import pytest

from bot.app import CardNight
from bot.blocks.parts import Screen, Upload, note, picture, text
from bot.config.settings import Settings
from bot.delivery import guard
from bot.delivery.private import PrivateMessage
from bot.delivery.wire import as_edit, as_new
from bot.discord_internals import edit_message
from tests.loopback.limits import Refusal, too_many_requests


@pytest.fixture
async def client(discord):
    async with discord_py.Client(intents=discord_py.Intents.none()) as opened:
        guard.guard_requests(opened)
        await opened.login(discord.token)
        yield opened


@pytest.fixture
def hand(client):
    webhook = discord_py.Webhook.partial(1, "s3cret-token", client=client)
    webhook.type = discord_py.WebhookType.application
    return PrivateMessage(webhook, None, float("inf"))


@pytest.mark.parametrize("given_up_by", ["the limit", "the caller"])
async def test_requests_go_on_after_a_global_limit_that_outlasts_one(discord, client, monkeypatch, given_up_by):
    channel, tries = client.get_partial_messageable(discord.add_channel().id), []

    async def limit_the_first(call, proceed):
        tries.append(call.body["content"])
        if len(tries) == 1:
            raise too_many_requests(0.8, is_global=True)
        return await proceed()

    discord.intercept = limit_the_first
    with monkeypatch.context() as patch:
        patch.setattr(guard, "REQUEST_SECONDS", 0.25 if given_up_by == "the limit" else 30)
        for words in ("asleep", "behind the gate"):
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(channel.send(words), 0.25 if given_up_by == "the caller" else 30)

    await asyncio.wait_for(channel.send("later"), 10)

    assert "later" in tries
    assert "behind the gate" not in tries


@pytest.mark.slow
async def test_every_kind_of_request_has_the_limit_and_works_again_after_it(discord, client, hand, monkeypatch):
    channel = await client.fetch_channel(discord.add_channel().id)
    requests = {
        "send": lambda: channel.send("hello"),
        "delete": channel.get_partial_message(1).delete,
        "open_thread": lambda: channel.create_thread(name="cards"),
        "read_channel": lambda: client.fetch_channel(channel.id),
        "read_emojis": client.fetch_application_emojis,
        "edit": lambda: edit_message(client, channel.id, 1, **as_edit(note("hello"))),
        "token_edit": lambda: hand.edit(note("hello")),
        "follow_up": lambda: hand.follow_with(note("hello")),
    }

    async def silence(call, proceed):
        await asyncio.sleep(60)

    discord.intercept = silence
    with monkeypatch.context() as patch:
        patch.setattr(guard, "REQUEST_SECONDS", 0.05)
        for route, request in requests.items():
            done, _ = await asyncio.wait([asyncio.ensure_future(request())], timeout=10)
            assert [type(task.exception()) for task in done] == [TimeoutError], route

    discord.intercept = None
    assert (await channel.send("hello")).content == "hello"
    with pytest.raises(discord_py.NotFound):
        await hand.edit(note("hello"))


async def test_a_refusal_logs_its_route_code_and_fields_and_no_value(discord, client, hand, caplog):
    reason = {"_errors": [{"code": "BUTTON_COMPONENT_INVALID_EMOJI", "message": 'Value "s3cret" is not an emoji'}]}

    async def refuse(call, proceed):
        raise Refusal(400, 50035, "Invalid s3cret", errors={"components": {"0": {"emoji": reason}}})

    discord.intercept = refuse
    for request in (client.get_partial_messageable(1).send("s3cret"), hand.edit(note("s3cret"))):
        with pytest.raises(discord_py.HTTPException):
            await request

    why = "HTTPException 400, code 50035, in components.0.emoji (BUTTON_COMPONENT_INVALID_EMOJI)"
    assert [record.getMessage() for record in caplog.records if record.name == "cardnight"] == [
        f"POST /channels/{{channel_id}}/messages failed: {why}",
        f"PATCH /webhooks/{{webhook_id}}/{{webhook_token}}/messages/@original failed: {why}",
    ]
    assert caplog.records[-1].levelno == logging.WARNING


async def test_a_limited_edit_is_seen_by_the_trace_and_sent_again_with_its_picture(discord):
    trace, statuses, tries = aiohttp.TraceConfig(), [], []

    async def on_answer(_session, _context, ended):
        statuses.append(ended.response.status)

    async def limit_the_first(call, proceed):
        tries.append(call)
        if len(tries) == 1:
            raise too_many_requests(0.01, is_global=True)
        return await proceed()

    trace.on_request_end.append(on_answer)
    upload, channel = Upload("table.png", bytes(5000)), discord.add_channel()
    async with discord_py.Client(intents=discord_py.Intents.none(), http_trace=trace) as client:
        guard.guard_requests(client)
        await client.login(discord.token)
        sent = await client.get_partial_messageable(channel.id).send(**as_new(note("before")))
        discord.intercept, statuses[:] = limit_the_first, []
        after = Screen([text("after"), picture(upload, "A table")], (upload,))
        await edit_message(client, channel.id, sent.id, **as_edit(after))

    assert statuses == [429, 200]
    assert [call.files for call in tries] == [{"table.png": upload.data}] * 2
    assert channel.messages[sent.id].text.strip() == "after"


async def test_the_pacer_hears_of_each_reply_that_counts_towards_the_global_limit(discord, monkeypatch):
    replies, bot = [], CardNight(Settings())
    monkeypatch.setattr(bot.pacer, "note_reply", lambda: replies.append(1))
    monkeypatch.setattr(bot, "setup_hook", partial(asyncio.sleep, 0))
    async with bot:
        await bot.login(discord.token)
        replies.clear()
        webhook = discord_py.Webhook.partial(1, "token", client=bot)

        await bot.get_partial_messageable(discord.add_channel().id).send("hello")
        for refused in bot.fetch_channel(1), PrivateMessage(webhook, None, float("inf")).edit(note("hello")):
            with pytest.raises(discord_py.NotFound):
                await refused

    assert len(replies) == 2
