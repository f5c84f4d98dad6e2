"""Hint and Review, through Discord."""

import json
import re
import time
from functools import partial

import pytest
from sqlalchemy import select

from bot.refusals import RefusalCode
from data.privacy import export_person
from data.results import load_result
from data.reviews import TREND_GAMES, store_good_moves
from data.schema import result_seats
from engine.coach.decisions import decisions
from engine.coach.effort import Effort
from engine.games import GAMES
from engine.records import record_of
from tests.bot.club import action_id, has_action, open_club, parts, refusal, words
from tests.cogs.history import delete_data, past_game
from tests.engine.coach.support import played_by

SHORT = {"crazy8": {"hands": 1}, "hearts": {"hands": 1}}
#: Hearts for three has no compiled search, so its playouts are slow.
BRIEF = Effort(playouts=120, deals=20)


@pytest.fixture
async def club(sqlite_url, unexpected_errors):
    async with open_club(sqlite_url, robot_think=0.04) as opened:
        yield opened


@pytest.fixture
def coach_is_busy(monkeypatch):
    monkeypatch.setattr("bot.workers.hints.PATIENCE", 0)


async def ask(club, person):
    """The hint that a click leaves on this person's hand."""
    await club.act(person, club.hand(person), "hint")
    (hand,) = club.hands(person)
    return re.search("💡.*(\n.*)?", words(hand))[0]


@pytest.mark.slow
async def test_a_hint_is_searched_for_in_a_worker_and_stays_the_same_until_the_next_move(club, rig, monkeypatch):
    rig("8C 9H 2H 3H 4H 6H 7H", "2C 3C 4C 5C 6C 7C 9C", then="5H")
    await club.start("crazy8", club.ann, club.bob, hints=True)

    line = await ask(club, club.ann)

    assert club.bot.robots.workers._pool is not None
    assert "busy" not in line
    monkeypatch.setattr("bot.workers.hints.PATIENCE", 0)
    assert line == await ask(club, club.ann)
    (given,) = club.live.state.hints_given
    assert club.bot.faces.card(club.live.game.kind.parse_move(given.moves[0]).cards[0]) in line
    assert not any("💡" in words(message) for message in club.messages())
    await club.take_turn(club.ann)
    assert "💡" not in words(club.hand(club.ann))


@pytest.mark.slow
async def test_a_busy_coach_gives_a_rule_of_thumb_which_no_review_holds_against_the_player(
    club, coach_is_busy, monkeypatch
):
    monkeypatch.setattr("bot.workers.reviews.MOST_EFFORT", BRIEF)
    await club.start("hearts", club.ann, robots=2, passing=False)
    while "busy" not in await ask(club, club.ann):
        await club.take_turn(club.ann)
    (given,) = club.live.state.hints_given
    await club.restart()
    await club.slash(club.ann, "hand")
    await club.play(club.ann, given.moves[0].split()[1])
    table_id = club.live.id
    await club.insist(club.mod, "table end")

    review = await club.act(club.ann, club.result(), "review")

    assert review.response.ephemeral
    assert re.search("Good moves: 100%|None of your choices", words(review))
    async with club.bot.database.read() as connection:
        stored = await load_result(connection, club.guild.id, table_id)
    assert json.loads(stored.hints_given) == [[given.seat, given.made, list(given.moves)]]


@pytest.mark.slow
async def test_reviews_have_pictures_and_leave_a_trend_that_only_the_player_sees_and_can_delete(club, monkeypatch):
    for number, name in enumerate(GAMES):
        game = played_by("easy", name, GAMES[name].seats[0], seed=4, **SHORT.get(name, {}))
        players = [club.ann, club.bob, club.cat][: game.players]
        await past_game(club, *players, played=game, id=name, ago=number)
    await club.lobby("crazy8", club.mod)

    for name in GAMES:
        with monkeypatch.context() as patch:
            if name == "hearts":
                patch.setattr("bot.workers.reviews.MOST_EFFORT", BRIEF)
            review = await club.forge(club.ann, f"cn:review:{name}")
        percent = re.search(r"\d+%", words(review))[0]
        assert len(review.response.attachments) == len(parts(review.response, 17)) - 1
        assert f"game by game: **{percent}**" in words(await club.slash(club.ann, "stats", game=name))
    assert "game by game" not in words(await club.slash(club.bob, "stats", game=name, member=club.ann))
    assert "game by game" not in words(await club.slash(club.bob, "stats", game=name))

    async with club.bot.database.read() as connection:
        assert None not in [row["good_moves"] for row in (await export_person(connection, club.ann.id))["results"]]
    await delete_data(club, club.ann)
    async with club.bot.database.read() as connection:
        assert set(await connection.scalars(select(result_seats.c.good_moves))) == {None}


async def test_the_trend_has_the_latest_reviewed_games_in_order(club):
    for number in range(TREND_GAMES + 2):
        await past_game(club, club.ann, club.bob, id=f"g{number}", game="palace", ago=100 - number)
        if number != 5:
            await club.bot.database.write(
                partial(store_good_moves, result_id=f"g{number}", user_id=club.ann.id, percent=number)
            )

    shown = words(await club.slash(club.ann, "stats", game="palace"))

    assert "game by game: 1% → 2% → 3% → 4% → 6% → 7% → 8% → **9%**" in shown


@pytest.mark.parametrize("game", GAMES)
async def test_with_company_hints_are_off_unless_the_host_turns_them_on_for_all(club, game, coach_is_busy):
    await club.start(game, club.ann, club.bob, robots=1)
    assert not has_action(club.hand(club.ann), "hint")
    stale = action_id(club.hand(club.ann), "refresh").replace("refresh", "hint")
    assert refusal(await club.forge(club.ann, stale, club.hand(club.ann))) is RefusalCode.HINTS_OFF

    await club.insist(club.mod, "table end")
    await club.start(game, club.ann, club.bob, robots=1, hints=True)
    for person in (club.ann, club.bob):
        on_turn = club.seat(person) in club.live.game.waiting_on
        assert ("It isn't your turn" in await ask(club, person)) != on_turn


async def test_a_hint_off_turn_says_so_and_a_spectator_gets_none(club, long_game):
    await club.start("crazy8", club.ann, club.bob, hints=True)
    assert "It isn't your turn" in await ask(club, club.bob)
    assert refusal(await club.forge(club.cat, action_id(club.hand(club.ann), "hint"))) is RefusalCode.WATCHING


@pytest.mark.slow
async def test_a_review_is_only_of_the_moves_that_a_player_chose(club):
    game = played_by("easy", "crazy8", 2, seed=8, hands=1)
    decisive = decisions(record_of(game), 0)[8].view.move_count
    robot_moves = ",".join(str(number) for number in range(len(game.moves)) if number != decisive)
    await past_game(club, club.ann, club.bob, played=game, id="old", robot_moves=robot_moves)
    await club.lobby("crazy8", club.mod)

    assert "of 1 choice" in words(await club.forge(club.ann, "cn:review:old"))
    assert "nothing to judge" in words(await club.forge(club.bob, "cn:review:old"))


@pytest.mark.slow
async def test_a_review_that_cannot_be_given_has_a_private_reason(club):
    await past_game(club, club.ann, club.bob, played=played_by("easy", "switch", 2, seed=4), id="old")
    await club.lobby("crazy8", club.mod)
    workers = club.bot.get_cog("Coach").reviews.workers
    sleeping = workers.submit(time.sleep, 600)

    for person, game, reason in (
        (club.cat, "old", "you had no seat"),
        (club.ann, "gone", "no longer have that game"),
        (club.ann, "old", "the coach is busy"),
    ):
        answer = await club.forge(person, f"cn:review:{game}")
        assert reason in words(answer)
        assert answer.response.ephemeral
    assert club.bot.robots.workers.idle == club.bot.robots.workers.size

    await club.bot.unload_extension("cogs.coach")
    assert sleeping.cancelled() or sleeping.exception(timeout=30)


@pytest.mark.parametrize(("others", "stays"), [("9C 2C 3C 4C 6C 7C", True), ("9H 2H 3H 4H 6H 7H", False)])
async def test_a_question_stays_open_if_the_hint_answers_it(club, rig, coach_is_busy, others, stays):
    rig(f"8C {others}", "2D 3D 4D 5D 6D 7D 9D", then="5H")
    await club.start("crazy8", club.ann, club.bob, hints=True)
    await club.play(club.ann, "8C")

    await ask(club, club.ann)

    assert has_action(club.hand(club.ann), "back") == stays
