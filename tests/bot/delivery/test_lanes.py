import asyncio
import math
from functools import partial

import pytest

from bot.delivery.lanes import Lanes
from bot.tasks import Tasks


class Pushes:
    """Pushes by name, which note when they begin, and the writes that they may wait for."""

    def __init__(self, width, max_delay=600):
        self.tasks, self.order, self.in_flight, self.most_in_flight = Tasks(), [], 0, 0
        self.commit = self.job = None
        self.lanes = Lanes(width, max_delay, self.tasks, self)
        self.by_name = {name: partial(self._push, name) for name in "abcde"}

    def writing(self):
        return self.commit or self.job

    def running_job(self):
        return self.job

    async def _push(self, name):
        self.order.append(name)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        await asyncio.sleep(0.01)
        self.in_flight -= 1

    def add(self, names, urgent=""):
        for name in names:
            self.lanes.add(self.by_name[name], urgent=name in urgent)

    async def finish(self):
        await self.tasks.finish(30)
        return "".join(self.order)


async def some_turns():
    for _ in range(100):
        await asyncio.sleep(0)


@pytest.fixture
def overload(monkeypatch):
    monkeypatch.setattr("bot.delivery.lanes.QUIET_TURN", -1)


async def test_lanes_cap_what_is_in_flight_and_let_the_player_on_turn_go_first(overload, monkeypatch):
    monkeypatch.setattr("bot.delivery.lanes.LONGEST_URGENT_WAIT", 0)
    pushes = Pushes(width=2, max_delay=0)

    pushes.add("abcde", urgent="e")

    assert await pushes.finish() == "eabcd"
    assert pushes.most_in_flight == 2


async def test_a_waiting_push_keeps_its_place_or_moves_up_and_is_made_once():
    pushes = Pushes(width=1)

    pushes.add("abcde")
    pushes.add("ad", urgent="d")
    pushes.add("d")

    assert await pushes.finish() == "dabce"


async def test_a_push_that_is_no_longer_needed_is_not_made():
    pushes = Pushes(width=1)
    pushes.add("abc", urgent="c")

    for name in "ac":
        pushes.lanes.remove(pushes.by_name[name])

    assert await pushes.finish() == "b"


async def test_under_overload_pushes_wait_until_there_is_time_again(overload, monkeypatch):
    monkeypatch.setattr("bot.delivery.lanes.LONGEST_URGENT_WAIT", 600)
    pushes = Pushes(width=10)
    pushes.add("abcd", urgent="bd")
    await some_turns()
    assert pushes.order == []

    monkeypatch.undo()

    assert await pushes.finish() == "bdac"


async def test_under_overload_hands_on_turn_are_overdue_first(overload, monkeypatch):
    monkeypatch.setattr("bot.delivery.lanes.LONGEST_URGENT_WAIT", 0)
    pushes = Pushes(width=10)

    pushes.add("abcd", urgent="b")
    await some_turns()
    pushes.add("d", urgent="d")
    await some_turns()

    assert pushes.order == ["b", "d"]
    await pushes.tasks.finish(0)


@pytest.mark.parametrize(
    ("urgent", "late_after", "width", "is_short"),
    [("a", 0, 1, True), ("a", 600, 1, False), ("", 0, 1, False), ("a", 0, 0, False)],
    ids=["late", "not yet late", "off turn", "no free lane"],
)
async def test_only_a_late_hand_on_turn_shows_a_want_of_cpu(monkeypatch, urgent, late_after, width, is_short):
    monkeypatch.setattr("bot.delivery.lanes.LONGEST_URGENT_WAIT", late_after)
    pushes = Pushes(width)

    pushes.add("a", urgent)

    assert pushes.lanes.are_short_of_cpu() is is_short
    await pushes.finish()


async def test_pushes_do_not_hold_back_for_ever(overload):
    pushes = Pushes(width=2, max_delay=0.01)

    pushes.add("abcde")

    assert await pushes.finish() == "abcde"


@pytest.mark.parametrize(("write", "wait_for_moves"), [("commit", 600), ("job", 0)])
async def test_a_hand_that_is_off_turn_lets_a_write_finish(write, wait_for_moves, monkeypatch):
    monkeypatch.setattr("bot.delivery.lanes.LONGEST_WAIT_FOR_MOVES", wait_for_moves)
    pushes, finished = Pushes(width=10), asyncio.Future()
    setattr(pushes, write, finished)
    pushes.add("ab", urgent="b")
    await some_turns()
    assert pushes.order == ["b"]

    setattr(pushes, write, None)
    finished.set_result(None)

    assert await pushes.finish() == "ba"


async def test_a_hand_that_is_on_turn_does_not_wait_with_those_that_let_a_write_finish(monkeypatch):
    monkeypatch.setattr("bot.delivery.lanes.LONGEST_WAIT_FOR_MOVES", 600)
    pushes = Pushes(width=10)
    pushes.commit = asyncio.Future()
    pushes.add("a")
    await some_turns()

    pushes.add("bc", urgent="bc")
    await some_turns()

    assert pushes.order == ["b", "c"]
    await pushes.tasks.finish(0)


@pytest.mark.parametrize(("write", "max_delay"), [("commit", 600), ("job", 0.01)])
async def test_a_write_that_hangs_stops_no_push(write, max_delay):
    pushes = Pushes(width=10, max_delay=max_delay)
    setattr(pushes, write, asyncio.Future())

    pushes.add("ab")

    assert await pushes.finish() == "ab"


async def test_a_push_that_fails_keeps_no_lane():
    async def fail():
        raise RuntimeError

    pushes = Pushes(width=1)
    pushes.lanes.add(fail, urgent=True)
    pushes.add("a")

    assert await pushes.finish() == "a"


@pytest.mark.parametrize(("quiet_turn", "together"), [(math.inf, 3), (-1, 1)], ids=["quiet", "overloaded"])
async def test_a_moves_pushes_begin_together_only_when_there_is_time(monkeypatch, quiet_turn, together):
    monkeypatch.setattr("bot.delivery.lanes.QUIET_TURN", quiet_turn)
    pushes = Pushes(width=10, max_delay=0)

    pushes.add("abcde")
    while not pushes.order:  # noqa: ASYNC110
        await asyncio.sleep(0)

    assert len(pushes.order) == together
    assert await pushes.finish() == "abcde"
