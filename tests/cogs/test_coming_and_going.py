"""The clock, absences, leaving, kicking, latecomers, pauses and endings."""

import pytest

from bot.tables.state import Ending, Mover, Pause, Presence
from engine.games import GAMES
from tests.bot.club import id_of, labels, open_club, words

MINUTE, DAY = 60, 86_400


async def miss_turns(club, absent, present, count):
    while club.live.state.seats[club.seat(absent)].missed < count:
        if not await club.move(present):
            await club.wait(60)


async def test_halfway_one_reminder_pings_that_player_alone_and_is_deleted_afterwards(duel):
    await duel.wait(29)
    assert duel.pings() == []
    await duel.wait(2)
    await duel.wait(20)

    (ping,) = duel.pings()
    assert ping._message.ping_user_ids == [duel.ann.id]
    assert "Your turn" in words(await duel.ann.click(ping, label="My hand"))
    await duel.take_turn(duel.ann)
    assert duel.pings() == []


async def test_in_a_slow_game_the_reminder_comes_at_once(club, long_game):
    await club.start("crazy8", club.ann, club.bob, clock=DAY)
    assert [ping._message.ping_user_ids for ping in club.pings()] == [[club.ann.id]]
    await club.wait(DAY - 1)
    assert club.live.move_total == 0
    await club.wait(2)

    assert club.live.movers == [Mover.CLOCK]
    assert [ping._message.ping_user_ids for ping in club.pings()] == [[club.bob.id]]


async def test_one_person_has_no_clock_unless_they_ask_for_one(club, long_game):
    await club.start("crazy8", club.ann, robots=1)
    await club.wait(10 * MINUTE)
    assert (club.live.move_total, club.pings()) == (0, [])
    await club.slash(club.ann, "table end")

    await club.start("crazy8", club.ann, robots=1, clock=15)
    await club.wait(15.1)
    assert club.live.movers[0] is Mover.CLOCK


async def test_a_clock_that_runs_out_over_the_suit_question_makes_a_whole_move(club, rig):
    rig("8H 2D 3D 4D 5D 6D 7D", "2S 3S 4S 5S 6S 7S 9S", then="KC")
    await club.start("crazy8", club.ann, club.bob)
    await club.ann.click(club.hand(club.ann), label="8H")

    await club.wait(60.1)

    assert str(club.live.game.moves[0][1]) == "play 8H D"
    assert "Back" not in labels(club.hand(club.ann))


async def test_the_clock_finishes_a_turn_of_several_moves_as_one_miss(club, rig):
    rig("2D 3D 4D 5D 6D 7D 9D", "2S 3S 4S 5S 6S 7S 9S", then="KC 2H 3C")
    await club.start("crazy8", club.ann, club.bob)

    await club.wait(60.1)

    assert [str(move) for _, move in club.live.game.moves] == ["draw", "play 3C"]
    assert club.live.state.seats[0].missed == 1


@pytest.mark.parametrize("game", ["hearts", "palace"])
async def test_choosing_at_once_has_one_clock_for_all(club, game):
    await club.start(game, club.ann, club.bob, club.cat)
    await club.wait(40)
    assert len(club.pings()) == 3
    await club.move(club.ann)
    assert len(club.pings()) == 2

    await club.wait(20.1)

    assert club.live.movers == [Mover.PERSON, Mover.CLOCK, Mover.CLOCK]


async def test_a_click_racing_the_clock_gives_one_move(duel):
    hand = duel.hand(duel.ann)
    await duel.wait(59.9)
    duel.env.backend.advance_clock(0.2)

    answer = duel.send_click(duel.ann, hand, id_of(hand, "2C"))
    await duel.env.settle()

    assert answer.acknowledged
    assert duel.live.move_total == 1
    assert duel.live.game.waiting_on == (1,)


async def test_after_two_missed_turns_a_robot_keeps_the_seat_until_any_click(duel):
    await miss_turns(duel, duel.ann, duel.bob, 2)
    assert "away, robot playing" in words(duel.table())
    assert duel.live.state.host_id == duel.bob.id

    await duel.take_turn(duel.bob)
    assert duel.live.movers[-1] is Mover.ROBOT

    await duel.ann.click(duel.hand(duel.ann), label="Refresh")
    await duel.take_turn(duel.bob)
    assert duel.live.game.waiting_on == (0,)
    assert "away" not in words(duel.table())


@pytest.mark.parametrize("game", GAMES)
async def test_when_everyone_walks_away_the_game_pauses_and_is_dropped_after_a_day(club, game):
    await club.start(game, club.ann, club.bob, robots=1)
    table = club.live
    await club.wait(10 * MINUTE)
    if not table.state.outcome:  # a robot may get out of Switch in the meantime
        made = table.move_total
        assert table.state.paused is Pause.NOBODY_HERE
        assert "Paused" in words(club.table())
        await club.wait(DAY)
        assert table.move_total == made
        assert table.state.outcome.ending is Ending.IDLE
    assert (club.live, club.tables(), club.pings()) == (None, [], [])


async def test_any_players_click_resumes_a_game_that_paused_itself(duel):
    await duel.wait(5 * MINUTE)
    await duel.press(duel.cat, "My hand")
    assert duel.live.state.paused

    await duel.press(duel.bob, "My hand")

    assert not duel.live.state.paused
    assert duel.live.game.waiting_on == (1,)


async def test_a_break_needs_everyone_present_and_stops_the_clock(duel):
    await duel.press(duel.ann, "Pause")
    assert "Ann would like to **pause** (1 of 2)" in words(duel.hand(duel.bob))
    assert not duel.live.state.paused
    await duel.press(duel.bob, "Agree to pause")
    await duel.wait(10 * MINUTE)
    await duel.press(duel.bob, "My hand")
    assert (duel.live.state.paused, duel.live.move_total) == (Pause.BREAK, 0)

    await duel.press(duel.bob, "Resume")
    await duel.wait(59)
    assert duel.live.move_total == 0
    await duel.wait(2)
    assert duel.live.move_total == 1


async def test_a_proposal_can_be_turned_down(duel):
    await duel.press(duel.ann, "Pause")
    await duel.slash(duel.ann, "table end")
    agree = id_of(duel.table(), "Agree to end")

    await duel.press(duel.bob, "Play on")

    assert labels(duel.table()) == ["My hand", "Join next game", "Pause"]
    assert "Nobody is asking" in words(await duel.forge(duel.bob, agree))


@pytest.mark.parametrize("paused", [True, False], ids=["paused", "idle with no clock"])
async def test_after_15_minutes_standing_still_anyone_may_replace_a_game(club, paused):
    await club.start("palace", club.ann, robots=1, clock=60 if paused else 0)
    old = club.live
    if paused:
        await club.press(club.ann, "Pause")
    await club.wait(15 * MINUTE - 1)
    assert "already has a table" in words(await club.slash(club.cat, "hearts start"))
    await club.wait(2)

    await club.slash(club.cat, "hearts start")

    assert (old.state.outcome.ending, old.state.outcome.counts) == (Ending.REPLACED, False)
    assert "Hearts" in words(club.table())


@pytest.mark.parametrize("game", GAMES)
async def test_a_leaver_hands_the_seat_to_a_robot_and_can_take_it_back(club, rig, game):
    rig()
    await club.start(game, club.ann, club.bob, club.cat)

    left = await club.slash(club.ann, "table leave")
    assert club.hands(club.ann) == []
    assert "You left" in words(await club.press(club.ann, "My hand"))
    assert [seat.name for seat in club.live.state.seats] == ["Ann", "Bob", "Cat"]
    assert 0 not in club.live.game.waiting_on
    assert club.live.state.host_id == club.bob.id
    cards = club.live.game.view(0).hand

    await club.ann.click(left.response, label="Take my seat back")

    assert club.seat(club.ann) == 0
    assert club.live.game.view(0).hand == cards
    assert len(club.hands(club.ann)) == 1


async def test_when_the_last_person_leaves_the_game_ends_and_the_first_to_leave_is_last(club, rig):
    rig()
    await club.start("hearts", club.ann, club.bob, robots=2)
    table = club.live

    await club.slash(club.ann, "table leave")
    await club.slash(club.bob, "table leave")

    assert club.live is None
    assert table.state.outcome.places == (4, 1, 1, 1)
    assert "Everyone left" in words(club.result())


async def test_a_host_may_kick_only_someone_who_has_just_missed_a_turn(duel):
    assert "Only the host" in words(await duel.slash(duel.bob, "table kick", player=duel.ann))
    assert "just missed a turn" in words(await duel.slash(duel.ann, "table kick", player=duel.bob))
    assert "isn't playing" in words(await duel.slash(duel.ann, "table kick", player=duel.cat))
    await miss_turns(duel, duel.bob, duel.ann, 1)

    await duel.slash(duel.ann, "table kick", player=duel.bob)

    assert duel.live.state.seats[1].presence is Presence.KICKED
    assert duel.hands(duel.bob) == []
    for label in ("My hand", "Join next game"):
        assert "removed from this table" in words(await duel.press(duel.bob, label))


async def test_a_moderator_may_kick_anyone_but_gains_no_forfeit_by_it(club, long_game):
    await club.start("crazy8", club.mod, club.bob, hands=1)
    table = club.live

    await club.slash(club.mod, "table kick", player=club.bob)
    await club.play_out(club.mod)

    assert table.state.outcome.forfeits == ()


async def test_a_latecomer_takes_a_robots_seat_only_in_a_game_with_one_person(club, rig):
    rig()
    await club.start("hearts", club.ann, robots=3)

    await club.press(club.bob, "Join")
    assert (club.seat(club.bob), club.live.state.clock) == (1, 60)
    assert len(club.hands(club.bob)) == 1
    assert "next game" in words(await club.press(club.cat, "Join next game"))
    assert club.seat(club.cat) is None

    await club.slash(club.bob, "table leave")
    await club.press(club.bob, "Join")
    assert [seat.user_id for seat in club.live.state.seats] == [club.ann.id, club.bob.id, None, None]


async def test_join_next_game_pings_at_the_end_and_seats_nobody_without_a_click(duel):
    await duel.press(duel.cat, "Join next game")
    await duel.slash(duel.mod, "table end")
    (ping,) = duel.pings()
    assert ping._message.ping_user_ids == [duel.cat.id]
    await duel.ann.click(duel.result(), label="Rematch")
    assert duel.seat(duel.cat) is None

    await duel.cat.click(ping, label="Sit down")

    assert [seat.name for seat in duel.live.state.seats] == ["Ann", "Cat"]


async def test_only_the_host_or_a_moderator_may_end_a_table(duel):
    table = duel.live
    for person in (duel.bob, duel.cat):
        assert "Only the host, Ann, or someone with Manage Messages" in words(await duel.slash(person, "table end"))
    assert not table.state.end_votes

    await duel.slash(duel.mod, "table end")

    assert (table.state.outcome.ending, table.state.outcome.counts) == (Ending.VOIDED, False)
    assert "no table" in words(await duel.slash(duel.ann, "table end"))


async def test_a_player_who_ends_the_game_resigns_unless_all_agree(duel):
    first = duel.live
    await duel.slash(duel.ann, "table end")
    await duel.press(duel.bob, "Agree to end")
    assert (first.state.outcome.ending, first.state.outcome.counts) == (Ending.AGREED, False)

    await duel.start("crazy8", duel.bob, duel.mod)
    second = duel.live
    offer = await duel.slash(duel.mod, "table end")
    await duel.mod.click(offer.response, label="Resign and end")

    assert (second.state.outcome.counts, second.state.outcome.places) == (True, (1, 2))
    assert "Mod · **0 points** · *forfeited*" in words(duel.result())


async def test_a_moderator_cannot_void_their_own_game_by_leaving_first(club, long_game):
    await club.start("crazy8", club.ann, club.mod)
    table = club.live

    await club.slash(club.mod, "table leave")
    await club.slash(club.mod, "table end")

    assert (table.state.outcome.counts, table.state.outcome.places) == (True, (1, 2))


async def test_someone_for_whom_robots_made_over_a_third_of_the_moves_places_last(club, long_game):
    await club.start("crazy8", club.ann, club.bob, hands=1)
    table = club.live
    await miss_turns(club, club.ann, club.bob, 2)

    await club.play_out(club.bob)

    assert table.state.outcome.places == (2, 1)


async def test_players_are_shown_by_their_last_seen_name(duel):
    duel.env.backend.edit_member(duel.guild.id, duel.bob.id, {"nick": "Robert"})

    await duel.bob.click(duel.hand(duel.bob), label="Refresh")

    assert "Robert · 7 cards" in words(duel.table())


async def test_leaving_and_coming_back_gains_no_time(sqlite_url, long_game):
    async with open_club(sqlite_url, robot_delay=1) as club:
        await club.start("crazy8", club.ann, club.bob)
        await club.wait(50)

        await club.slash(club.ann, "table leave")
        await club.press(club.ann, "Join")

        assert club.live.movers == [Mover.ROBOT]


async def test_a_latecomer_starts_the_clock_afresh_for_whoever_is_on_turn(club, long_game):
    await club.start("crazy8", club.ann, robots=1)
    await club.wait(300)

    await club.press(club.bob, "Join")
    await club.wait(59)

    assert club.live.move_total == 0


async def test_a_moderator_who_kicks_a_playing_rival_cannot_stop_while_ahead(club, long_game):
    await club.start("crazy8", club.mod, club.bob)
    table = club.live
    await club.slash(club.mod, "table kick", player=club.bob)

    assert "finish the game" in words(await club.slash(club.mod, "table end"))
    await club.slash(club.mod, "table leave")

    assert (table.state.outcome.counts, table.state.outcome.places) == (True, (2, 1))


async def test_kicking_someone_for_their_first_turn_and_leaving_wins_nothing(duel):
    table = duel.live
    await miss_turns(duel, duel.bob, duel.ann, 1)
    assert "Time ran out, so a robot moved for you" in words(duel.hand(duel.bob))
    assert "missed a turn" in words(duel.table())

    await duel.slash(duel.ann, "table kick", player=duel.bob)
    await duel.slash(duel.ann, "table leave")

    assert not table.state.outcome.counts


async def test_a_resigner_places_below_someone_who_was_merely_absent(duel):
    table = duel.live
    await miss_turns(duel, duel.bob, duel.ann, 1)

    offer = await duel.slash(duel.ann, "table end")
    await duel.ann.click(offer.response, label="Resign and end")

    assert table.state.outcome.places == (2, 1)


async def test_a_vote_is_answered_from_the_hand_and_lapses_with_the_voters_next_move(duel):
    await duel.slash(duel.ann, "table end")
    agree = id_of(duel.hand(duel.bob), "Agree to end")
    assert "Agree to end" not in labels(duel.hand(duel.ann))

    await duel.take_turn(duel.ann)

    assert "Nobody is asking" in words(await duel.forge(duel.bob, agree))
    assert duel.live.in_play


async def test_someone_kicked_from_a_lobby_is_told_so_and_stays_out(club):
    await club.lobby("crazy8", club.ann, club.bob)
    seat_note = club.hand(club.bob)

    await club.slash(club.mod, "table kick", player=club.bob)

    assert "removed" in words(seat_note)
    assert "removed" in words(await club.press(club.bob, "Join"))
