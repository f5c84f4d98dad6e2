"""The process dies, or its database fails."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.refusals import RefusalCode
from bot.tables.state import Pause
from engine.games import GAMES
from tests.bot.club import labels, move_id, offered, open_club, refusal, shown_on_turn, words

HOUR = 3600


def sql(club, statement):
    with closing(sqlite3.connect(club.settings.database_url.removeprefix("sqlite:///"))) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_goes_on_with_the_same_cards_turn_and_buttons(database_url, game, unexpected_errors):
    async with open_club(database_url) as club:
        await club.start(game, club.ann, club.bob, club.cat)
        for _ in range(4):
            await club.take_turn(club.on_turn())
        views, table = [club.live.game.view(seat) for seat in range(3)], club.table()

        await club.restart()

        assert [club.live.game.view(seat) for seat in range(3)] == views
        assert club.table().id == table.id
        await club.take_turn(club.on_turn())
        assert club.live.move_total >= 5


@pytest.mark.slow
async def test_a_lobby_goes_on(club):
    await club.lobby("crazy8", club.ann, club.bob, jokers=True)
    await club.restart(down_for=HOUR)

    answer = await club.press(club.ann, "start")

    assert club.live.game.rules.jokers
    assert "draw" in offered(answer.response)


async def test_downtime_is_charged_to_nobody_and_the_clock_starts_again(duel):
    await duel.wait(50)
    await duel.restart(down_for=5 * HOUR)
    assert len(duel.pings()) == 1

    await duel.wait(59)
    assert duel.live.move_total == 0
    await duel.wait(2)
    assert duel.live.move_total == 1
    assert [ping._message.ping_user_ids for ping in duel.pings()] == [[duel.bob.id]]


@pytest.mark.slow
async def test_nightly_restarts_do_not_hold_a_slow_clock_back_for_ever(club, long_game):
    club.forbid_threads()
    await club.start("crazy8", club.ann, club.bob, clock=24 * HOUR)
    await club.wait(20 * HOUR + 1)
    await club.restart(down_for=10 * HOUR)

    await club.wait(4 * HOUR - 5)
    assert club.live.move_total == 0
    await club.wait(10)
    assert club.live.move_total == 1


async def test_robots_start_again(sqlite_url, long_game):
    async with open_club(sqlite_url, robot_delay=1) as club:
        await club.start("crazy8", club.ann, robots=1)
        await club.play(club.ann, "2C")
        await club.restart()

        await club.wait(1.1)

        assert club.live.move_total == 2
        assert labels(club.pings()[0]) == ["My hand"]


async def test_a_pause_outlasts_a_restart(duel):
    await duel.press(duel.ann, "pause")
    await duel.press(duel.bob, "pause")
    await duel.restart()
    await duel.wait(600)

    assert (duel.live.state.paused, duel.live.move_total) == (Pause.BREAK, 0)


@pytest.mark.slow
async def test_a_result_that_was_stored_but_not_posted_is_posted_once_and_stored_once(duel):
    duel.env.inject_error("*", "/channels/*", times=None)
    await duel.insist(duel.ann, "table leave")
    await duel.insist(duel.bob, "table leave")
    duel.env.backend.faults.clear()

    await duel.restart()
    await duel.restart()

    assert [words(message) for message in duel.messages()].count(words(duel.result())) == 1
    assert duel.tables() == []
    assert sql(duel, "SELECT (SELECT count(*) FROM results), (SELECT count(*) FROM tables)") == [(1, 0)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET move = 'play AH'",
        "UPDATE moves SET number = 7",
        "UPDATE tables SET state = substr(state, 1, 300) WHERE id IN (SELECT table_id FROM moves)",
        "UPDATE tables SET posts = '[' WHERE id IN (SELECT table_id FROM moves)",
        "UPDATE tables SET state = json_set(state, '$.rules_version', 99) WHERE id IN (SELECT table_id FROM moves)",
    ],
)
async def test_a_game_that_cannot_be_loaded_is_set_aside_and_the_others_run(sqlite_url, long_game, caplog, damage):
    async with open_club(sqlite_url) as club:
        other = club.guild.create_text_channel("other")
        await club.start("crazy8", club.ann, club.bob, channel=other)
        await club.start("crazy8", club.ann, club.bob)
        await club.take_turn(club.ann)
        seed = club.live.state.seed
        sql(club, damage)

        await club.restart()

        (reference,) = re.findall(r"`(\w{8})`", words(club.messages()[-1]))
        assert reference in caplog.text
        assert seed[:16] not in caplog.text
        assert sql(club, "SELECT status FROM tables ORDER BY status") == [("live",), ("set_aside",)]
        assert await club.move(club.ann, other)
        await club.slash(club.cat, "hearts start")
        assert club.live.state.setup.game == "hearts"


FULL_DISK = "CREATE TRIGGER full BEFORE INSERT ON {} BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END"


async def test_a_failed_commit_shows_nothing_and_the_same_button_works_afterwards(duel):
    hand, table = duel.hand(duel.ann), duel.table().components
    sql(duel, FULL_DISK.format("moves"))

    answer = await duel.play(duel.ann, "2C", hand)
    assert refusal(answer) is RefusalCode.NOT_SAVED
    assert (duel.live.move_total, duel.table().components) == (0, table)

    sql(duel, "DROP TRIGGER full")
    await duel.play(duel.ann, "2C", hand)
    assert sql(duel, "SELECT move FROM moves") == [("play 2C",)]


@pytest.mark.slow
async def test_a_locked_database_is_answered_with_try_again(duel):
    with closing(sqlite3.connect(duel.settings.database_url.removeprefix("sqlite:///"))) as rival:
        rival.execute("BEGIN IMMEDIATE")
        answer = await duel.play(duel.ann, "2C")

    assert refusal(answer) is RefusalCode.NOT_SAVED
    assert duel.live.move_total == 0


async def test_an_ending_that_fails_half_way_stores_nothing_and_ends_nothing(duel):
    sql(duel, FULL_DISK.format("result_seats"))

    assert refusal(await duel.insist(duel.mod, "table end")) is RefusalCode.NOT_SAVED

    assert sql(duel, "SELECT count(*) FROM results") == [(0,)]
    await duel.take_turn(duel.ann)


async def test_the_clock_tries_again_once_the_database_is_back(duel):
    sql(duel, FULL_DISK.format("moves"))
    await duel.wait(61)
    assert duel.live.move_total == 0

    sql(duel, "DROP TRIGGER full")
    await duel.wait(71)

    assert duel.live.move_total == 1


async def test_a_commit_that_went_through_unnoticed_is_not_made_twice(duel):
    hand = duel.hand(duel.ann)
    sql(duel, f"INSERT INTO moves VALUES ('{duel.live.id}', 0, 0, 'play 2C', 'person')")

    click = move_id(hand, "2C")
    for _ in range(2):
        await duel.forge(duel.ann, click, hand)

    assert [str(move) for _, move in duel.live.game.moves] == ["play 2C"]
    assert shown_on_turn(duel.table()) == "Bob"


async def test_an_unexpected_error_gives_a_reference_and_logs_no_secret(sqlite_url, long_game, caplog, monkeypatch):
    async with open_club(sqlite_url) as club:
        await club.start("crazy8", club.ann, club.bob)

        def break_down(table, *_):
            raise KeyError(table.state.seed, table.game.deal.hands)

        monkeypatch.setattr("bot.tables.manager.try_claimed_move", break_down)
        answer = await club.play(club.ann, "2C")

        (reference,) = re.findall(r"`(\w{8})`", words(answer))
        assert f"Error {reference} while answering an interaction: KeyError" in caplog.text
        assert club.live.state.seed not in caplog.text
        assert "KD" not in caplog.text


async def test_commands_and_emojis_are_not_sent_again(club):
    club.env.backend.application_emojis.clear()
    await club.restart()
    await club.restart()

    assert len(club.requests("PUT", "/applications/*/commands")) == 1
    assert len(club.requests("POST", "/applications/*/emojis")) == 58

    club.env.backend.commands[None].popitem()
    await club.restart()
    assert len(club.requests("PUT", "/applications/*/commands")) == 2
