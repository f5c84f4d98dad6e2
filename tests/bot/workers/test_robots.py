"""Expert robots in real worker processes."""

import asyncio
import os
import threading
import time

import pytest

from bot.metrics import Metrics
from bot.workers import search
from bot.workers.robots import Robots
from bot.workers.workers import Unavailable, Workers
from engine import new_game
from engine.coach.effort import Effort
from engine.levels import strategy
from engine.records import record_of
from tests.bot.club import open_club
from tests.engine.coach.support import played_by

VIEW = new_game("crazy8", 2, seed=1, decks=[["2C", "2D", "3C", "3D", "KH", "4D", "8S"]]).view(0)


def sleep_on(_):
    time.sleep(600)


def die(_):
    os._exit(1)


def fallbacks(metrics):
    return metrics.registry.get_sample_value("cardnight_robot_fallbacks_total")


@pytest.fixture
def metrics():
    return Metrics()


@pytest.fixture
def robots(metrics):
    made = Robots(think=0.05, metrics=metrics)
    made.thinking.workers = Workers(size=1, niceness=0)
    yield made
    made.workers.close()


async def until_an_expert_moves(robots, metrics):
    while True:
        before = fallbacks(metrics)
        assert await robots.choose("expert", VIEW) in VIEW.moves
        if fallbacks(metrics) == before:
            return
        await asyncio.sleep(0.05)


@pytest.mark.slow
async def test_workers_start_on_first_need_and_search_in_another_process(robots, metrics):
    await robots.choose("standard", VIEW)
    assert robots.workers._pool is None

    await until_an_expert_moves(robots, metrics)

    assert await asyncio.wrap_future(robots.workers.submit(os.getpid)) != os.getpid()


async def test_the_standard_robot_moves_while_the_workers_are_busy(robots, metrics):
    robots.workers.submit(time.sleep, 600)

    assert await robots.choose("expert", VIEW) in VIEW.moves
    assert fallbacks(metrics) == 1


@pytest.mark.slow
async def test_ten_experts_at_once_share_one_worker_and_all_search(robots, metrics):
    moves = await asyncio.gather(*(robots.choose("expert", VIEW, within=60) for _ in range(10)))

    assert set(moves) <= set(VIEW.moves)
    assert fallbacks(metrics) == 0


def test_no_search_waits_for_a_kernel_that_is_still_compiling(monkeypatch):
    compiled, game = threading.Event(), played_by("easy", "crazy8", 2, seed=4, hands=1)
    monkeypatch.setattr(strategy("crazy8"), "evaluate", lambda *_: compiled.wait(600))
    monkeypatch.setattr(search, "_loaders", {})
    try:
        assert search.expert_move(VIEW, 0.02) in VIEW.moves
        assert search.hint_for(VIEW, 0.02).moves[0] in VIEW.moves
        # The clock was set back an hour since the review was asked for.
        with pytest.raises(search.StillCompiling):
            search.review_seat(record_of(game).to_json(), 0, frozenset(), [], Effort(), 0.1, time.time() + 3600)
    finally:
        compiled.set()


async def test_a_slow_job_is_given_up_on(robots):
    with pytest.raises(Unavailable):
        await robots.thinking.run(1, 0.05, sleep_on)


@pytest.mark.slow
async def test_dead_workers_are_replaced(robots, metrics):
    with pytest.raises(Unavailable):
        await robots.thinking.run(1, 60, die)

    await until_an_expert_moves(robots, metrics)


@pytest.mark.slow
async def test_closing_ends_a_worker_in_the_middle_of_a_job(robots):
    await asyncio.wrap_future(robots.workers.submit(os.getpid))
    (process,) = robots.workers._pool._processes.values()
    robots.workers.submit(time.sleep, 600)

    robots.workers.close()

    while process.exitcode is None:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    assert process.exitcode == 0


@pytest.mark.slow
async def test_a_game_against_experts_is_played_to_its_end(sqlite_url):
    async with open_club(sqlite_url, robot_think=0.02) as club:
        await club.start("crazy8", club.ann, robots=1, difficulty="expert", hands=1, draw="one")
        table = club.live

        await club.play_out(club.ann)

        assert table.game.is_over
        assert club.bot.robots.workers._pool is not None


async def test_an_expert_has_the_whole_pause_to_find_a_worker_and_moves_when_it_ends(sqlite_url, monkeypatch):
    async with open_club(sqlite_url, robot_delay=1.5, robot_think=0.2) as club:
        asked = []

        async def run(wanted, within, work, view):
            asked.append((wanted, within))
            return view.moves[0]

        monkeypatch.setattr(club.bot.robots.thinking, "run", run)
        monkeypatch.setattr(club.bot.robots, "warm", lambda _: None)
        await club.start("palace", club.ann, robots=1, difficulty="expert")
        assert asked == [(0.2, pytest.approx(1.5, abs=0.01))]

        await club.wait(1.4)
        assert not club.live.game.moves
        await club.wait(0.11)
        assert len(club.live.game.moves) == 1


@pytest.mark.parametrize("hints", [True, False])
async def test_a_game_with_hints_gets_the_workers_ready_for_the_first(sqlite_url, monkeypatch, hints):
    async with open_club(sqlite_url) as club:
        warmed = set()
        monkeypatch.setattr(club.bot.robots, "warm", warmed.add)
        await club.start("hearts", club.ann, robots=3, hints=hints)
        assert warmed == ({"hearts"} if hints else set())
