import json
from functools import partial

import pytest

from bot.delivery.people import REMEMBER_FOR
from bot.tables.preferences import Preferences, Remind
from data.preferences import save_preferences
from tests.bot.club import action_id, parts
from tests.cogs.history import choose, delete_data


@pytest.mark.slow
async def test_preferences_reach_a_table_at_once_and_outlast_a_restart(duel):
    screen = await duel.slash(duel.bob, "preferences")
    assert screen.ephemeral
    screen = await duel.act(duel.bob, screen, "prefer", "text_mode:1")
    await choose(duel.bob, screen, "never", action="prefer_remind")

    chosen = [seat.preferences for seat in duel.live.state.seats]
    assert chosen == [Preferences(), Preferences(text_mode=True, remind=Remind.NEVER)]

    await duel.restart()
    elsewhere = (await duel.bob.slash(duel.guild.create_text_channel("other"), "preferences")).response
    assert action_id(elsewhere, "prefer", "text_mode:0")
    assert [each["value"] for each in parts(elsewhere, 3)[0]["options"] if each.get("default")] == ["never"]


async def test_only_what_the_screen_offers_can_be_chosen(club):
    screen = (await club.slash(club.ann, "preferences")).response
    for custom_id, values in [("prefer:remind:1", None), ("prefer_remind", ["x"]), ("prefer_language", ["../x"])]:
        assert (await club.forge(club.ann, f"cn:{custom_id}", screen, values)).acknowledged
    assert await club.bot.people.preferences_of(club.ann.id) == Preferences()


async def test_preferences_are_exported_and_deleted(club):
    async def exported():
        answer = await club.act(club.ann, await club.slash(club.ann, "privacy"), "privacy_export")
        file = club.env.backend.cdn.get(answer.followups[0].attachments[0].url)
        return [json.loads(row["settings"]) for row in json.loads(file)["preferences"]]

    await club.act(club.ann, await club.slash(club.ann, "preferences"), "prefer", "text_mode:1")
    assert [each["text_mode"] for each in await exported()] == [True]

    await delete_data(club, club.ann)

    assert await exported() == []
    assert await club.bot.people.preferences_of(club.ann.id) == Preferences()


@pytest.mark.parametrize("read_again_after", ["a while", "a crowd"])
async def test_a_change_through_another_process_arrives(club, monkeypatch, read_again_after):
    monkeypatch.setattr("bot.delivery.people._MAX_REMEMBERED", 3)
    changed = Preferences(text_mode=True)

    async def has_text_mode():
        return "text_mode:0" in str(parts((await club.slash(club.ann, "preferences")).response, 2))

    assert not await has_text_mode()
    await club.bot.database.write(partial(save_preferences, user_id=club.ann.id, settings=changed.model_dump_json()))
    assert not await has_text_mode()

    if read_again_after == "a while":
        await club.wait(REMEMBER_FOR + 1)
    else:
        for stranger in range(1, 4):
            await club.bot.people.preferences_of(stranger)

    assert await has_text_mode()


async def test_a_slow_read_does_not_undo_a_change_that_was_saved_meanwhile(club, monkeypatch):
    people, fetch = club.bot.people, club.bot.database.fetch

    async def fetch_and_be_overtaken(job):
        found = await fetch(job)
        await people.change(club.ann.id, text_mode=True)
        return found

    monkeypatch.setattr(club.bot.database, "fetch", fetch_and_be_overtaken)

    assert (await people.preferences_of(club.ann.id)).text_mode
