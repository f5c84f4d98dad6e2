"""Stalling, outages, absence and quitting, from the first click to the boards."""

import pytest

from bot.clock import DAY, MINUTE
from bot.refusals import RefusalCode
from bot.tables.state import Ending, Mover, Pause
from bot.tables.verdict import TurnCount
from data.errors import StorageError
from data.remarks import Remark
from data.standings import Board, Period
from tests.bot.club import action_id, has_action, refusal, words
from tests.cogs.history import delete_data
from tests.data.games import everything, page


async def play_turns(club, count, *people):
    for _ in range(count):
        for person in people:
            await club.take_turn(person)


async def standings(club, board=Board.PEOPLE, period=Period.ALL):
    """Each name's games and wins."""
    found = await page(club.bot.database, board, period, guild_id=club.guild.id, at=club.env.now().timestamp())
    return {line.name: (line.standing.games, line.standing.wins) for line in found.lines}


def gains(table):
    return {change.seat: change.after - change.before for change in table.state.outcome.ratings}


def pinged(club):
    return [user_id for ping in club.pings() for user_id in ping._message.ping_user_ids]


@pytest.mark.parametrize("how", ["replaced", "dropped"])
async def test_a_staller_is_warned_and_then_forfeits(club, long_game, how):
    await club.start("crazy8", club.ann, club.bob, clock=0)
    table = club.live
    await play_turns(club, 3, club.ann, club.bob)
    await club.wait(10 * MINUTE + 1)
    assert pinged(club) == [club.ann.id]
    assert "forfeit" in words(club.pings()[0])

    await club.wait(5 * MINUTE if how == "replaced" else DAY)
    if how == "replaced":
        question = await club.slash(club.ann, "crazy8 start")
        assert (table.state.outcome, "You forfeit" in words(question)) == (None, True)
        await club.confirm(club.ann, question)
        assert club.live is not table

    assert table.state.outcome.remarks == (Remark.STALLED, Remark.NONE)
    assert gains(table)[0] < 0 < gains(table)[1]
    assert await standings(club, period=Period.WEEK) == {"Ann": (1, 0), "Bob": (1, 1)}


async def test_a_game_replaced_in_a_break_counts_for_nobody(duel):
    table = duel.live
    await play_turns(duel, 3, duel.ann, duel.bob)
    for person in (duel.ann, duel.bob):
        await duel.forge(person, f"cn:pause:{table.id}")
    await duel.wait(15 * MINUTE + 1)

    await duel.confirm(duel.ann, await duel.slash(duel.ann, "crazy8 start"))

    assert (table.state.outcome.ending, table.state.outcome.counts) == (Ending.REPLACED, False)


async def test_whoever_has_waited_five_minutes_may_start_the_clock(club, long_game):
    await club.start("crazy8", club.ann, club.bob, clock=0)
    start_clock = f"cn:clock:{club.live.id}"
    await club.wait(5 * MINUTE - 1)
    await club.forge(club.bob, start_clock)
    assert not has_action(club.table(), "clock")
    await club.wait(2)
    await club.forge(club.ann, start_clock)
    assert [has_action(each, "clock") for each in (club.table(), club.hand(club.ann))] == [True, False]
    assert club.live.state.clock == 0

    await club.act(club.bob, club.hand(club.bob), "clock")

    assert pinged(club) == [club.ann.id]
    await club.wait(59)
    assert club.live.movers == []
    await club.wait(62)
    assert club.live.movers == [Mover.CLOCK, Mover.CLOCK]


async def test_a_wait_under_a_slow_clock_is_not_held_against_someone_who_is_left_alone(club, long_game):
    club.forbid_threads()
    await club.start("crazy8", club.ann, club.bob, clock=DAY)
    club.live.state = club.live.state.replace(setup=club.live.state.setup.replace(solo_clock=False))
    await club.wait(DAY / 2)
    await club.leave(club.bob)
    busy = await club.slash(club.cat, "hearts start")
    assert (busy.response.ephemeral, has_action(busy.response, "cancel")) == (True, False)
    await club.wait(15 * MINUTE + 1)
    assert has_action((await club.slash(club.cat, "hearts start")).response, "cancel")


@pytest.mark.parametrize(
    ("down", "up"),
    [
        ("shard_disconnect", "shard_resumed"),
        ("shard_disconnect", "shard_connect"),
        ("guild_unavailable", "guild_available"),
    ],
)
async def test_the_clock_stands_still_during_an_outage(duel, down, up):
    subject = 0 if "shard" in down else duel.bot.get_guild(duel.guild.id)
    await duel.wait(20)
    await duel.dispatch(down, subject)
    await duel.wait(2 * DAY)
    assert (duel.live.movers, duel.live.state.paused, duel.pings()) == ([], None, [])

    await duel.dispatch(up, subject)

    await duel.wait(39)
    assert (duel.live.movers, pinged(duel)) == ([], [duel.ann.id])
    await duel.wait(2)
    assert duel.live.movers == [Mover.CLOCK]


async def test_when_a_pause_for_absence_ends_the_absent_get_a_ping_and_a_whole_clock(duel):
    await duel.wait(10 * MINUTE)
    assert duel.live.state.paused is Pause.NOBODY_HERE
    made = duel.live.move_total

    await duel.press(duel.bob, "hand")

    assert (pinged(duel), duel.live.game.waiting_on) == ([duel.ann.id], (0,))
    await duel.wait(59)
    assert duel.live.move_total == made
    await duel.wait(2)
    assert duel.live.state.present == [duel.bob.id]


@pytest.mark.slow
async def test_someone_who_comes_back_keeps_their_place_and_gains_nothing(club, rig):
    rig("2C 4C 6C 9C JC KC AC", "3D 5D 7D 10D 3S 3H 5H", then="QC 5S 7S 7H 10S 10H QD QH")
    await club.start("crazy8", club.ann, club.bob, hands=1, draw="one")
    table = club.live
    await club.leave(club.ann)
    while table.turns()[0].by_robots < 4:
        await club.move(club.bob)
    await club.act(club.ann, club.table(), "join")

    result = await club.play_out(club.ann, club.bob)

    assert (table.state.outcome.places, table.state.outcome.forfeits, gains(table)[0]) == ((1, 2), (), 0)
    assert await standings(club) == {"Ann": (1, 0), "Bob": (1, 0)}
    replay = (await club.act(club.cat, result, "replay")).response
    await club.jump(club.cat, replay)
    for screen in (result, replay):
        assert "over a third" in words(screen)
        assert "🏆" not in words(screen)


async def test_when_their_rival_then_resigns_the_result_and_the_board_agree_that_nobody_won(duel):
    table = duel.live
    await duel.leave(duel.ann)
    while table.turns()[0].by_robots < 3:
        await duel.move(duel.bob)
    await duel.press(duel.ann, "join")

    await duel.act(duel.bob, await duel.slash(duel.bob, "table end"), "resign")

    assert (table.state.outcome.places, table.state.outcome.forfeits) == ((1, 2), (1,))
    assert "🏆" not in words(duel.result())
    assert await standings(duel) == {"Ann": (1, 0), "Bob": (1, 0)}


async def test_calling_is_not_playing_a_turn(club, rig):
    rig()
    await club.start("switch", club.ann, club.bob)
    while not club.live.state.seats[0].is_away:
        if club.on_turn() is club.bob:
            await club.move(club.bob)
        else:
            await club.ann.click(club.hand(club.ann), custom_id=action_id(club.hand(club.ann), "move", ending="call"))
            await club.wait(60.1)

    assert club.live.turns()[0] == TurnCount(by_person=0, by_robots=2)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["table end", "table leave"])
@pytest.mark.parametrize(("turns", "record"), [(2, {}), (3, {"Ann": (1, 0)})])
async def test_quitting_alone_is_a_loss_once_the_game_is_under_way(club, long_game, command, turns, record):
    await club.start("crazy8", club.ann, robots=1)
    while club.live.turns()[0].by_person < turns:
        await club.move(club.ann)

    question = await club.slash(club.ann, command)
    assert club.live.in_play
    assert ("a loss" in words(question)) == bool(record)
    await club.confirm(club.ann, question)

    assert (club.live, await standings(club, Board.ROBOTS)) == (None, record)


async def test_a_question_can_be_cancelled_and_is_asked_again_if_its_answer_has_changed(duel):
    await duel.act(duel.ann, await duel.slash(duel.ann, "table leave"), "cancel")
    assert duel.live.state.present == [duel.ann.id, duel.bob.id]
    question = await duel.slash(duel.ann, "table leave")
    first_words = words(question)
    await duel.leave(duel.bob)

    again = await duel.confirm(duel.ann, question)

    assert duel.live.in_play
    assert "Bob forfeits" in words(again)
    assert ["⚠️" in words(again), "⚠️" in first_words] == [True, False]
    await duel.confirm(duel.ann, again)
    assert await standings(duel) == {"Ann": (1, 1), "Bob": (1, 0)}


async def test_a_resignation_in_the_opening_is_no_win_for_the_week_or_the_month(duel):
    await duel.act(duel.ann, await duel.slash(duel.ann, "table end"), "resign")

    assert await standings(duel) == {"Ann": (1, 0), "Bob": (1, 1)}
    for period in (Period.WEEK, Period.MONTH):
        assert await standings(duel, period=period) == {"Ann": (1, 0)}


async def test_those_who_did_not_forfeit_an_unfinished_game_are_not_rated_against_each_other(club, rig):
    rig()
    await club.start("crazy8", club.bob, club.cat)
    await club.act(club.bob, await club.slash(club.bob, "table end"), "resign")
    await club.start("crazy8", club.ann, club.bob, club.cat)
    table = club.live

    await club.act(club.ann, await club.slash(club.ann, "table end"), "resign")

    assert table.state.outcome.winners == [1, 2]
    assert min(gains(table)[1], gains(table)[2]) > 0 > gains(table)[0]


@pytest.mark.slow
async def test_a_loser_who_deletes_their_data_forfeits_a_rated_game(club, long_game):
    await club.start("crazy8", club.ann, club.bob, hands=1)
    table = club.live
    await delete_data(club, club.bob)

    await club.play_out(club.ann)

    assert (table.state.outcome.forfeits, list(gains(table))) == ((1,), [0])
    assert gains(table)[0] > 0
    assert str(club.bob.id) not in repr(await everything(club.bot.database))


@pytest.mark.slow
async def test_someone_kicked_stays_out_after_deleting_their_data_and_the_marker_ends_with_the_table(club):
    await club.lobby("crazy8", club.ann, club.bob)
    table = club.live
    await club.slash(club.mod, "table kick", player=club.bob)
    await delete_data(club, club.bob)
    await club.restart()

    await club.act(club.bob, club.table(), "join")

    assert club.seat(club.bob) is None
    assert str(club.bob.id) not in repr(await everything(club.bot.database))
    (marker,) = table.state.barred_markers
    await club.slash(club.ann, "table end")
    assert marker not in repr(await everything(club.bot.database))


@pytest.mark.parametrize("is_stored", [True, False])
async def test_a_commit_whose_answer_is_lost_is_looked_for(duel, monkeypatch, is_stored):
    append = duel.bot.database.append_move

    async def lose_the_answer(row):
        if is_stored:
            await append(row)
        raise StorageError("connection lost")

    monkeypatch.setattr(duel.bot.database, "append_move", lose_the_answer)

    answer = await duel.move(duel.ann)

    assert duel.live.move_total == is_stored
    assert has_action(answer.response, "refresh") == is_stored
    assert refusal(answer) is (None if is_stored else RefusalCode.NOT_SAVED)
