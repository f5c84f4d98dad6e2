"""Keeping pushes from crowding out the answers to clicks."""

import asyncio
import math
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from bot.tasks import Tasks

#: A turn of the event loop had nothing else to do if it took less than this many times the quickest turn so far.
QUIET_TURN = 12
#: Pushes that begin after one quiet turn. A move's three take less CPU in a row than apart.
IN_A_ROW = 3
#: On a slow disk one commit follows another, so a push that is this many seconds old waits for no more moves.
LONGEST_WAIT_FOR_MOVES = 0.02
#: Seconds for which an urgent push waits for a quiet turn. A busy thread can make every turn look crowded.
LONGEST_URGENT_WAIT = 3

Push = Callable[[], Awaitable[None]]


class Writes(Protocol):
    def writing(self) -> asyncio.Future[Any] | None: ...

    def running_job(self) -> asyncio.Future[Any] | None: ...


class Lanes:
    """A push begins when the event loop has nothing else to do, or when it is overdue. At most `width` are in flight.

    Urgent ones go first. Any other also leaves the interpreter to the database's writer, and is overdue after
    `max_delay` seconds. Thousands may wait, so a push is no task until it begins.
    """

    def __init__(self, width: int, max_delay: float, tasks: Tasks, writes: Writes) -> None:
        self._free, self._max_delay, self._tasks, self._writes = width, max_delay, tasks, writes
        #: Both have the moment at which each push began to wait.
        self._urgent: OrderedDict[Push, float] = OrderedDict()
        self._patient: OrderedDict[Push, float] = OrderedDict()
        self._is_admitting = False
        self._urgent_came: asyncio.Future[None] | None = None
        self._quickest_turn = math.inf

    def add(self, push: Push, *, urgent: bool) -> None:
        """One that is waiting already keeps its place, or moves up if it has become urgent."""
        if urgent:
            self._patient.pop(push, None)
            self._urgent.setdefault(push, time.perf_counter())
            if self._urgent_came and not self._urgent_came.done():
                self._urgent_came.set_result(None)
        elif push not in self._urgent:
            self._patient.setdefault(push, time.perf_counter())
        self._begin_admitting()

    def remove(self, push: Push) -> None:
        self._urgent.pop(push, None)
        self._patient.pop(push, None)

    def are_short_of_cpu(self) -> bool:
        """Whether an urgent push is overdue although a lane is free. With none free, it is Discord that is slow."""
        oldest = next(iter(self._urgent.values()), math.inf)
        return bool(self._free) and time.perf_counter() - oldest >= LONGEST_URGENT_WAIT

    @property
    def _can_admit(self) -> bool:
        return bool(self._free and (self._urgent or self._patient))

    def _begin_admitting(self) -> None:
        if not self._is_admitting and self._can_admit:
            self._is_admitting = True
            self._tasks.spawn(self._admit())

    async def _admit(self) -> None:
        room = 0
        while self._can_admit:
            queue, patience = (self._urgent, LONGEST_URGENT_WAIT) if self._urgent else (self._patient, self._max_delay)
            waited = time.perf_counter() - next(iter(queue.values()))
            is_overdue = waited >= patience
            if queue is self._patient and not is_overdue and (write := self._write_to_wait_for(waited)):
                await self._give_way_to(write)
                room = 0
            elif room:
                self._begin(queue.popitem(last=False)[0])
                room -= 1
            elif await self._next_turn_is_quiet():
                room = IN_A_ROW
            elif is_overdue:
                room = 1
        self._is_admitting = False

    def _write_to_wait_for(self, waited: float) -> asyncio.Future[Any] | None:
        return self._writes.writing() if waited < LONGEST_WAIT_FOR_MOVES else self._writes.running_job()

    async def _give_way_to(self, write: asyncio.Future[Any]) -> None:
        self._urgent_came = asyncio.Future()
        either = [write, self._urgent_came]
        await asyncio.wait(either, timeout=LONGEST_WAIT_FOR_MOVES, return_when=asyncio.FIRST_COMPLETED)

    async def _next_turn_is_quiet(self) -> bool:
        began = time.perf_counter()
        await asyncio.sleep(0)
        took = time.perf_counter() - began
        self._quickest_turn = min(self._quickest_turn, took or math.inf)
        return took < QUIET_TURN * self._quickest_turn

    def _begin(self, push: Push) -> None:
        self._free -= 1
        self._tasks.spawn(self._run(push))

    async def _run(self, push: Push) -> None:
        try:
            await push()
        finally:
            self._free += 1
            self._begin_admitting()
