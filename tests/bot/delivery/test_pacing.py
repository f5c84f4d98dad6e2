import asyncio

import pytest

from bot.delivery.pacing import Pacer


async def test_the_most_overdue_request_goes_first():
    pacer, order = Pacer(rate=500), []

    async def request(due_since):
        await pacer.slot(due_since)
        order.append(due_since)

    await asyncio.gather(*map(request, [0, 0, 9, 3, 7, 1]))

    assert order == [0, 0, 1, 3, 7, 9]


async def test_no_more_than_two_requests_go_at_once_however_long_it_has_been_quiet():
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
