import asyncio
import json
import re
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import discord
import pytest
from sqlalchemy import func, select

from bot.blocks.reader import Reader
from bot.clock import DAY, HOUR
from bot.delivery.pacing import Pacer
from bot.events.daily.midnight import SERVERS_AT_ONCE
from bot.refusals import RefusalCode, Refused
from bot.screens.refusals import refusal_sentence
from data import schema
from data.daily import DailySettings, save_daily_settings
from data.privacy import forget_some_of_server
from data.servers import set_removed
from engine.daily import play, score_of
from engine.records import read_record, verify
from engine.shuffle import seed_text
from tests.bot.club import action_id, has_action, offered, open_club, words
from tests.cogs.daily import (
    begin,
    finish,
    finished,
    next_day,
    play_today,
    post_in,
    posts,
    quick_deals,
    seconds_left,
    stored_day,
)


@pytest.fixture(autouse=True)
def _quick_deals(monkeypatch):
    quick_deals(monkeypatch)


def is_refusal(answer, code):
    return words(answer) == refusal_sentence(Refused(code), Reader())


def numbers(message):
    return [int(each) for each in re.findall(r"\d+", re.sub(r"<t:.*?>", "", words(message)))]


async def count(club, table, *conditions):
    async with club.bot.database.read() as connection:
        return await connection.scalar(select(func.count()).select_from(table).where(*conditions))


async def erase(club, person):
    asked = await club.act(person, await club.slash(person, "privacy"), "privacy_ask")
    await club.act(person, asked, "privacy_delete")


@pytest.mark.slow
async def test_a_week_with_midnights_a_new_zone_and_restarts(club):
    await post_in(club, club.channel)
    days = []
    for number in range(1, 8):
        assert len(posts(club)) == number
        await club.act(club.ann, posts(club)[-1], "daily_play")
        if number == 2:
            await club.move(club.ann)
            cards = offered(club.hand(club.ann))
            await club.restart(down_for=HOUR)
            assert offered((await begin(club, club.ann)).response) == cards
            assert offered((await club.slash(club.ann, "hand")).response) == cards
        days.append(day := await stored_day(club))
        if number == 3:
            await club.slash(club.mod, "settings", time_zone="auckland")
        await finish(club, club.ann)

        again = await club.act(club.ann, posts(club)[-1], "daily_play")
        assert not has_action(again.response, "daily_play", "refresh")
        assert (await stored_day(club))[:5] == day[:5]
        if number == 5:
            await club.restart(down_for=seconds_left(club, day) + HOUR)
            await club.restart()
        elif number < 7:
            await next_day(club)

    assert [day.number for day in days] == [1, 2, 3, 4, 5, 6, 7]
    assert [day.game for day in days] == ["crazy8", "hearts", "palace", "switch", "crazy8", "hearts", "palace"]
    assert len({day.seed for day in days}) == 7
    assert all(day.par == score_of(play(day.game, day.seed, "easy").game) for day in days)
    zones = 3 * ["UTC"] + 4 * ["Pacific/Auckland"]
    assert {
        datetime.fromtimestamp(day.ends_at, ZoneInfo(zone)).hour for day, zone in zip(days, zones, strict=True)
    } == {0}
    assert numbers(await club.slash(club.bob, "stats", member=club.ann))[-2:] == [7, 7]
    assert "Ann" in words(posts(club)[-1])
    assert numbers(posts(club)[-1])[-1] == 6
    assert len(club.messages()) == 7
    assert [await count(club, table) for table in (schema.results, schema.tables, *schema.TALLIES)] == [0] * 7
    assert await count(club, schema.daily_tries, schema.daily_tries.c.marker.is_not(None)) == 1

    old = await club.act(club.bob, posts(club)[0], "daily_play")
    assert action_id(old.response, "daily_play").endswith(":7")
    assert await count(club, schema.daily_tries) == 7


@pytest.mark.slow
async def test_the_same_moves_tie_and_no_card_is_shown_before_the_day_ends(database_url, unexpected_errors):
    async with open_club(database_url) as club:
        for person in (club.ann, club.bob):
            club.rng = Random(1)
            last = await play_today(club, person)
        await begin(club, club.cat)
        day = await stored_day(club)
        ann, bob = await finished(club, day)
        assert (ann.name, ann.score) == ("Ann", bob.score)
        today = await club.slash(club.mod, "daily")
        assert words(today).count("🥇") == 2
        assert "Cat" not in words(today)

        live = action_id(club.hand(club.cat), "refresh").split(":")[-1]
        for person in (club.ann, club.mod):
            for table_id in (ann.id, live):
                assert is_refusal(await club.slash(person, "replay", game=table_id), RefusalCode.NO_REPLAY)
                own = (await club.slash(person, "daily")).response
                for action in ("replay:{}", "replay_file:{}", "replay_at:{}:3:next", "review:{}", "deal:{}", "hand:{}"):
                    answer = await club.forge(person, "cn:" + action.format(table_id), own)
                    shown = answer.followups[-1] if answer.followups else answer.response
                    assert [part["type"] for part in shown.components] == [10], action
                    assert day.seed not in words(shown)
        assert is_refusal(await club.forge(club.bob, "cn:daily_past:1", last), RefusalCode.DAY_NOT_OVER)
        for action, code in (("hint", RefusalCode.HINTS_OFF), ("leave", RefusalCode.FIXED_TABLE)):
            assert is_refusal(await club.forge(club.cat, f"cn:{action}:{live}", club.hand(club.cat)), code)
        for person in (club.ann, club.cat):
            (sent,) = (await club.act(person, await club.slash(person, "privacy"), "privacy_export")).followups
            export = club.env.backend.cdn.get(sent.attachments[0].url).decode()
            assert [row["name"] for row in json.loads(export)["daily_tries"]] == [person.name]
            assert not any(secret in export for secret in (day.seed, "play ", "marker"))

        await next_day(club)

        assert [each.name for each in await finished(club, day)] == ["Ann", "Bob"]
        assert await count(club, schema.tables) == 0
        records = []
        past = await club.act(club.cat, await club.slash(club.cat, "daily"), "daily_past")
        assert not has_action(past.response, "review")
        assert action_id(past.response, "replay").endswith(ann.id)
        for each in (ann, bob):
            replay = await club.forge(club.cat, f"cn:replay:{each.id}", past.response)
            assert each.name in words(replay.followups[-1])
            (sent,) = (await club.act(club.cat, replay.followups[-1], "replay_file")).followups
            records.append(read_record(club.env.backend.cdn.get(sent.attachments[0].url)))
        assert records[0] == records[1]
        assert (records[0].seed, score_of(verify(records[0]))) == (day.seed, ann.score)


@pytest.mark.slow
async def test_a_player_can_review_their_try_once_the_day_has_ended(club, monkeypatch):
    # In some deals no choice matters.
    monkeypatch.setattr("bot.workers.daily._candidates", lambda: [seed_text(1)])
    await play_today(club, club.ann)
    await next_day(club)
    past = await club.act(club.ann, await club.slash(club.ann, "daily"), "daily_past")
    (review,) = (await club.act(club.ann, past, "review")).followups
    assert re.search(r"\d+%", words(review))


@pytest.mark.slow
async def test_deleting_your_data_or_clicking_twice_gives_no_second_try(club):
    await play_today(club, club.ann)
    screens = [(await club.slash(club.bob, "daily")).response for _ in range(2)]
    for screen in screens:
        club.send_click(club.bob, screen, action_id(screen, "daily_play"))
    await club.env.settle()
    assert await count(club, schema.tables) == 1

    for person in (club.ann, club.bob):
        await erase(club, person)
        today = await club.slash(person, "daily")
        assert not has_action(today.response, "daily_play", "daily_share")
        assert person.name not in words(today)
        assert not has_action((await club.forge(person, "cn:daily_play:1", today.response)).response, "refresh")
    assert (await count(club, schema.daily_tries), await count(club, schema.tables)) == (2, 0)

    await club.restart(down_for=DAY)

    async with club.bot.database.read() as connection:
        stored = str((await connection.execute(select(schema.daily_tries))).all())
        assert set(await connection.scalars(select(schema.daily_tries.c.marker))) == {None}
    assert not any(trace in stored for trace in ("Ann", "Bob", str(club.ann.id), str(club.bob.id)))
    assert has_action((await begin(club, club.ann)).response, "refresh")


async def test_a_result_is_shared_once_in_one_line_and_only_where_its_player_may_write(club):
    eve = club.member("Eve", nick="@everyone")
    result = await play_today(club, eve)
    closed = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = club.guild.create_text_channel("news", overwrites=closed)
    assert is_refusal(await club.act(eve, await eve.slash(news, "daily"), "daily_share"), RefusalCode.MAY_NOT_SHARE)

    await club.act(eve, result, "daily_share")
    assert is_refusal(await club.act(eve, result, "daily_share"), RefusalCode.ALREADY_SHARED)

    (line,) = club.messages()
    assert not re.search(r"\n|@everyone|<:|[♣♦♥♠]", words(line))
    assert has_action((await club.act(club.bob, line, "daily_play")).response, "refresh")
    assert words(club.messages()[0]) == words(line)


@pytest.mark.slow
async def test_the_post_falls_silent_and_returns_the_day_after_someone_plays(club):
    await club.slash(club.ann, "daily")
    await next_day(club)
    assert not club.messages()

    await post_in(club, club.channel)
    await club.wait(6 * DAY)
    assert len(posts(club)) == 3
    await play_today(club, club.ann)
    await club.restart()
    assert len(posts(club)) == 3
    await next_day(club)
    assert len(posts(club)) == 4

    past = await club.act(club.ann, posts(club)[-1], "daily_past")
    assert past.response.ephemeral
    assert has_action(past.response, "review")
    await club.act(
        club.mod, await club.act(club.mod, await club.slash(club.mod, "daily"), "daily_settings"), "daily_stop"
    )
    await next_day(club)
    assert len(posts(club)) == 4


async def test_a_channel_that_cannot_be_posted_in_is_named_at_once_or_tried_once_a_day(club):
    closed = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    answer = await post_in(club, club.guild.create_text_channel("news", overwrites=closed))
    assert "Send Messages" in words(answer)
    assert not has_action(answer.response, "daily_stop")

    doomed = club.guild.create_text_channel("doomed")
    await post_in(club, doomed)
    club.env.backend.delete_channel(doomed.id)
    await club.wait(5 * DAY)
    assert len(club.requests("POST", f"/channels/{doomed.id}/messages")) == 3


@pytest.mark.slow
async def test_every_post_waits_for_the_pacer_and_a_few_at_a_time(club, monkeypatch):
    channels = [club.env.create_guild(str(number)).create_text_channel("cards") for number in range(25)]
    waiting, go = [], asyncio.Event()

    async def slot(pacer, due_since):
        waiting.append(due_since)
        await go.wait()

    async def choose(connection):
        for channel in channels:
            await save_daily_settings(connection, channel.guild.id, DailySettings(None, channel.id, 1))

    await club.bot.database.write(choose)
    await club.restart()
    monkeypatch.setattr(Pacer, "slot", slot)
    midnight = asyncio.create_task(club.wait(DAY))
    async with asyncio.timeout(30):
        while len(waiting) < SERVERS_AT_ONCE:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    await asyncio.sleep(0.1)
    assert (len(waiting), {len(posts(club, channel)) for channel in channels}) == (SERVERS_AT_ONCE, {1})
    go.set()
    await midnight
    assert (len(waiting), {len(posts(club, channel)) for channel in channels}) == (len(channels), {2})


@pytest.mark.slow
async def test_only_a_manager_pins_a_game_and_it_applies_from_the_next_day(club):
    today = (await club.slash(club.ann, "daily")).response
    assert not has_action(today, "daily_settings")
    for action, values in (
        ("settings", None),
        ("stop", None),
        ("game", ["switch"]),
        ("channel", [str(club.channel.id)]),
    ):
        assert is_refusal(await club.forge(club.ann, f"cn:daily_{action}", today, values), RefusalCode.MANAGERS_ONLY)
    assert is_refusal(await club.slash(club.mod, "settings", time_zone="Mars/Olympus"), RefusalCode.UNKNOWN_ZONE)

    await club.wait(DAY)
    settings = await club.act(club.mod, await club.slash(club.mod, "settings"), "daily_settings")
    await club.mod.select(settings.response, ["switch"], custom_id="cn:daily_game")
    games = []
    for _ in range(3):
        await club.slash(club.ann, "daily")
        games.append((await stored_day(club)).game)
        await next_day(club)
    assert games == ["hearts", "switch", "switch"]


async def test_each_server_has_its_own_deal_and_loses_it_with_its_other_data(club):
    other = club.env.create_guild("Other club")
    await other.add_member(club.env.create_user("Zed")).slash(other.create_text_channel("cards"), "daily")
    await post_in(club, club.channel)
    await begin(club, club.ann)
    assert (await stored_day(club)).seed != (await stored_day(club, other)).seed

    async def remove(connection):
        await set_removed(connection, club.guild.id, 0)
        while await forget_some_of_server(connection, club.guild.id, 1):
            pass

    await club.bot.database.write(remove)
    tables = (schema.daily_days, schema.daily_tries, schema.daily_settings)
    assert [await count(club, table) for table in tables] == [1, 0, 0]
