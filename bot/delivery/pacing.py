"""Sharing out what Discord allows, in order of need."""

import asyncio
import heapq
import itertools
import math
import time
from bisect import bisect
from collections import deque
from collections.abc import Callable

#: Discord allows a token 50 requests a second, and discord.py does not pace for that.
GLOBAL_RATE = 45
#: Requests that are held up on their way arrive in a bunch. After this many replies in a second, no more are sent.
MOST_REPLIES = 49
#: Seconds that a queue waits for two more slots. Three tables drawn in a row take far less CPU than three drawn apart.
GATHERING = 0.05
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
        self._most_replies = math.ceil(MOST_REPLIES * rate / GLOBAL_RATE)
        self._replied_at: deque[float] = deque(maxlen=self._most_replies)
        self._queue = _Queue()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def backlog(self) -> float:
        """About how many seconds a request that falls due now will wait."""
        return len(self._queue) * self._gap

    def count_unpaced(self, requests: int) -> None:
        """Count requests that have just been made without a slot."""
        self._next = max(self._next, time.monotonic()) + requests * self._gap

    def note_reply(self) -> None:
        self._replied_at.append(time.monotonic())

    async def slot(self, due_since: float) -> None:
        if self._gap:
            turn = self._queue.join(due_since)
            if self._timer is None:
                self._release()
            await turn

    def _release(self) -> None:
        self._timer, moment = None, time.monotonic()
        # Unused slots are lost, but for those gathered and one that a late timer missed.
        self._next = max(self._next, moment - GATHERING - self._gap)
        room = self._most_replies - len(self._replied_at) + bisect(self._replied_at, moment - 1)
        while room and self._queue and self._next <= moment:
            self._queue.admit()
            self._next += self._gap * (GIVING_WAY if self.should_give_way() else 1)
            room -= 1
        if self._queue:
            self._timer = asyncio.get_running_loop().call_later(max(self._next - moment, 0) + GATHERING, self._release)
