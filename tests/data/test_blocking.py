import asyncio
import threading
import weakref

import pytest

from data.blocking import OwnThread


class Outcome:
    pass


@pytest.fixture
async def thread():
    opened = OwnThread("under test")
    yield opened
    await opened.close(lambda: None)


async def test_calls_run_in_order_in_one_thread_which_outlives_a_failure(thread):
    calls = [thread.run(threading.current_thread), thread.run(int, "x"), thread.run(threading.current_thread)]

    first, failure, last = await asyncio.gather(*calls, return_exceptions=True)

    assert first is last is not threading.current_thread()
    assert isinstance(failure, ValueError)


async def test_a_call_that_is_given_up_is_not_begun_and_one_that_has_begun_troubles_nobody(thread):
    errors, ran, begun, gate = [], [], threading.Event(), threading.Event()
    asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context))
    running, waiting = thread.run(lambda: begun.set() or gate.wait(30)), thread.run(ran.append, "waiting")
    await asyncio.to_thread(begun.wait, 30)

    running.cancel()
    waiting.cancel()
    gate.set()
    await thread.run(ran.append, "later")

    assert (ran, errors) == (["later"], [])


async def test_a_waiting_thread_keeps_nothing_of_its_last_call(thread):
    freed = threading.Event()

    weakref.finalize(await thread.run(Outcome), freed.set)

    assert await asyncio.to_thread(freed.wait, 10)


async def test_closing_a_stuck_thread_returns_and_it_disconnects_and_ends_once_it_is_free(monkeypatch):
    monkeypatch.setattr("data.limits.CLOSE_SECONDS", 0.01)
    thread, gate, disconnected = OwnThread("under test"), threading.Event(), threading.Event()
    real = await thread.run(threading.current_thread)
    thread.run(gate.wait, 30)

    await thread.close(disconnected.set)
    assert not disconnected.is_set()
    gate.set()
    await asyncio.to_thread(real.join, 30)

    assert disconnected.is_set()
    assert not real.is_alive()
