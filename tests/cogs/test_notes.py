"""Private notes go once they are out of date, and a game leaves little in its channel."""

import pytest

from bot.delivery.channel import BEHIND
from bot.delivery.lanes import Lanes
from bot.delivery.pacing import Pacer
from bot.delivery.public_messages import BURIED_AFTER, BURIED_UNDER
from bot.delivery.publisher import LOOK_AGAIN_AFTER
from bot.tables.preferences import Remind
from tests.bot.club import has_action, words


def notes(club, person):
    return [each for each in club.messages(person) if each.ephemeral and not has_action(each, "refresh")]


async def test_the_offer_of_robots_goes_when_someone_joins(club):
    await club.lobby("hearts", club.ann)
    await club.press(club.ann, "start")
    assert len(notes(club, club.ann)) == 1

    await club.press(club.bob, "join")

    assert notes(club, club.ann) == []


async def test_a_refusal_goes_at_the_deal_or_with_the_next_move(club, long_game):
    await club.lobby("crazy8", club.ann, club.bob)
    await club.press(club.bob, "start")
    assert len(notes(club, club.bob)) == 1
    await club.press(club.ann, "start")
    assert notes(club, club.bob) == []

    await club.slash(club.ann, "table kick", player=club.bob)
    assert len(notes(club, club.ann)) == 1
    await club.play(club.ann, "2C")
    assert notes(club, club.ann) == []


async def test_a_question_outlasts_a_rivals_move_and_goes_with_cancel(duel):
    question = await duel.slash(duel.bob, "table leave")
    await duel.play(duel.ann, "2C")
    assert len(notes(duel, duel.bob)) == 1

    await duel.act(duel.bob, question, "cancel")

    assert notes(duel, duel.bob) == []
    assert duel.live.state.seats[1].is_present


@pytest.mark.slow
async def test_hearts_edits_one_score_sheet_and_leaves_it_beside_the_result(club):
    await club.start("hearts", club.ann, robots=5, hands=4, passing=False)
    table, sheets = club.live, {}

    while not table.state.outcome:
        await club.move(club.ann)
        for sheet in (each for each in club.messages() if words(each).startswith("### Score")):
            hands = len(table.game.scored_hands)
            assert f"after hand {hands}" in words(sheet)
            if hands == 2 and hands not in sheets:
                await club.mod.delete(sheet)
            sheets.setdefault(hands, sheet.id)

    assert sheets[1] == sheets[2] < sheets[3] < sheets[4]
    assert [each.id for each in club.messages()] == [sheets[4], club.result().id]


async def test_while_tables_are_behind_a_buried_one_is_edited_in_place_and_old_pings_wait(club, long_game, monkeypatch):
    await club.bot.people.change(club.bob.id, remind=Remind.AT_ONCE)
    await club.start("crazy8", club.ann, club.bob, clock=0)
    await club.play(club.ann, "2C")
    (ping,), table = club.pings(), club.table()
    await club.chat(BURIED_UNDER)
    await club.wait(BURIED_AFTER)

    with monkeypatch.context() as crowd:
        crowd.setattr(Pacer, "backlog", BEHIND)
        shown = words(table)
        await club.take_turn(club.bob)
        assert ([each.id for each in club.pings()], club.table().id) == ([ping.id], table.id)
        assert words(club.table()) != shown

    await club.wait(LOOK_AGAIN_AFTER + 1)
    assert club.pings() == []
    await club.take_turn(club.ann)
    assert club.table().id > table.id


async def test_public_messages_give_way_only_while_a_hand_on_turn_is_overdue(duel, monkeypatch):
    gave_way, add = [], Lanes.add

    def add_and_ask(lanes, push, *, urgent):
        add(lanes, push, urgent=urgent)
        gave_way.append(duel.bot.pacer.should_give_way())

    monkeypatch.setattr("bot.delivery.lanes.LONGEST_URGENT_WAIT", 0)
    monkeypatch.setattr(Lanes, "add", add_and_ask)

    await duel.take_turn(duel.ann)

    assert any(gave_way)
    assert not duel.bot.pacer.should_give_way()
