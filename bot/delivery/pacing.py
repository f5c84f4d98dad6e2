"""Sharing out what Discord allows, in order of need."""

import asyncio
import heapq
import itertools
import time
from collections.abc import Callable

#: Discord allows a token 50 requests a second, and discord.py does not pace for that.
GLOBAL_RATE = 45
#: While it gives way, requests are this many times as far apart.
GIVING_WAY = 4


class _Queue:
    """Waiters, the lowest rank first."""

    def __init__(self) -> None:
        self._heap: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()

    def __bool__(self) -> bool:
        while self._heap and self._heap[0][2].done():
            heapq.heappop(self._heap)
        return bool(self._heap)

    def __len__(self) -> int:
        return len(self._heap)

    def join(self, rank: float) -> asyncio.Future[None]:
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._heap, (rank, next(self._arrivals), turn))
        return turn

    def admit(self) -> None:
        heapq.heappop(self._heap)[2].set_result(None)


class Pacer:
    """Spaces out the requests that use the bot's token, the most overdue first. A rate of 0 is no pacing."""

    def __init__(self, rate: float) -> None:
        #: Whether something more pressing is short of CPU.
        self.should_give_way: Callable[[], bool] = lambda: False
        self._gap = 1 / rate if rate else 0
        self._next = 0.0
        self._queue = _Queue()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def backlog(self) -> float:
        """About how many seconds a request that falls due now will wait."""
        return len(self._queue) * self._gap

    def count_unpaced(self, requests: int) -> None:
        """Count requests that have just been made without a slot."""
        self._next = max(self._next, time.monotonic()) + requests * self._gap

    async def slot(self, due_since: float) -> None:
        if self._gap:
            turn = self._queue.join(due_since)
            if self._timer is None:
                self._release()
            await turn

    def _release(self) -> None:
        self._timer, moment = None, time.monotonic()
        while self._queue and self._next <= moment:
            self._queue.admit()
            # A timer that fires late may make up for one slot, but no more.
            self._next = max(self._next, moment - self._gap) + self._gap * (GIVING_WAY if self.should_give_way() else 1)
        if self._queue:
            self._timer = asyncio.get_running_loop().call_later(self._next - moment, self._release)
