import asyncio
from types import SimpleNamespace

import pytest

from bot.delivery.pacing import GATHERING, GLOBAL_RATE, MOST_REPLIES, Pacer


@pytest.fixture
def clock(monkeypatch):
    """The pacer's own, which moves only when a test sets `now`."""
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("bot.delivery.pacing.time", clock)
    return clock


@pytest.fixture
async def queue_up():
    """Queues requests that are answered at once. Await what it returns to let the pacer look, and count those made."""
    requests = []

    async def request(pacer):
        await pacer.slot(0)
        pacer.note_reply()

    async def given():
        await asyncio.sleep(2 * GATHERING + 2 / GLOBAL_RATE)
        await asyncio.sleep(0)
        return sum(each.done() for each in requests)

    def ask(pacer):
        requests.extend(asyncio.create_task(request(pacer)) for _ in range(100))
        return given

    yield ask
    for each in requests:
        each.cancel()


async def test_the_most_overdue_request_goes_first():
    pacer, order = Pacer(rate=500), []
    pacer.count_unpaced(50)

    async def request(due_since):
        await pacer.slot(due_since)
        order.append(due_since)

    await asyncio.gather(*map(request, [9, 0, 3, 0, 7, 1]))

    assert order == [0, 0, 1, 3, 7, 9]


async def test_at_a_low_rate_no_more_than_two_requests_go_at_once_however_long_it_has_been_quiet():
    pacer = Pacer(rate=0.01)
    requests = [asyncio.create_task(pacer.slot(0)) for _ in range(5)]

    await asyncio.sleep(0.01)

    assert 1 <= sum(request.done() for request in requests) <= 2
    for request in requests:
        request.cancel()


@pytest.mark.parametrize(("gives_way", "made"), [(False, 5), (True, 1)])
async def test_requests_are_further_apart_while_it_gives_way(monkeypatch, gives_way, made):
    monkeypatch.setattr("bot.delivery.pacing.GIVING_WAY", 10**12)
    pacer = Pacer(rate=10**6)
    pacer.should_give_way = lambda: gives_way
    requests = [asyncio.create_task(pacer.slot(0)) for _ in range(5)]

    await asyncio.wait(requests[:made], timeout=30)
    await asyncio.sleep(0.01)

    assert sum(request.done() for request in requests) == made
    for request in requests:
        request.cancel()


async def test_a_queue_goes_a_few_at_a_time_and_keeps_to_the_rate(clock, queue_up):
    given = queue_up(Pacer(GLOBAL_RATE))
    at_first = await given()

    for _ in range(5):
        clock.now += 3 / GLOBAL_RATE
        await given()

    assert 3 <= at_first <= 5
    assert await given() == at_first + 15


@pytest.mark.parametrize("room", [0, 2])
async def test_a_bunch_of_replies_holds_requests_back_for_a_second(clock, queue_up, room):
    pacer = Pacer(GLOBAL_RATE)
    for _ in range(MOST_REPLIES - room):
        pacer.note_reply()
    clock.now += 0.99
    given = queue_up(pacer)
    assert await given() == room

    clock.now += 0.02

    assert await given() > room
