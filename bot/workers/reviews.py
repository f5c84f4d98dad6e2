"""Reviews of finished games. They have a worker of their own, so no live table ever waits for one."""

import asyncio
import json
import time
from concurrent.futures import Future
from contextlib import suppress

from bot.workers.search import StillCompiling, review_seat
from bot.workers.workers import Unavailable, Workers, is_lost
from data.results import Result
from engine.coach.decisions import HintGiven
from engine.coach.effort import Effort
from engine.coach.review import Review

#: Below the robots' workers, which are below the bot.
NICENESS = 10
#: Seconds after which a review is given up on, and the part of them that is kept for getting it back.
PATIENCE, _MARGIN = 9.0, 0.7
#: Seconds that a review waits for the one before it, since a table's players tend to ask together.
QUEUE_PATIENCE = 5.0
#: A review searches for this many times as long as an expert robot does, up to a limit in seconds.
THINKS, MAX_SEARCH_SECONDS = 8, 6.0
#: With time to spare, each of its searches stops here.
MOST_EFFORT = Effort()
_MAX_KEPT = 64


class Reviews:
    def __init__(self, think: float) -> None:
        self.workers = Workers(1, NICENESS)
        self._seconds = min(THINKS * think, MAX_SEARCH_SECONDS)
        # Jobs are kept, not answers, so a double click shares one and a late one serves the next click.
        self._jobs: dict[tuple[str, int], Future[Review]] = {}

    async def of(self, result: Result, seat: int) -> Review:
        """Raises `Unavailable` if the worker is busy, slow, dead or still compiling."""
        key, due = (result.id, seat), time.time() + PATIENCE - _MARGIN
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while True:
                    await self._wait_for_the_worker(key)
                    if not self._has(key):
                        self._begin(key, result, due)
                    job = self._jobs[key]
                    await _wait_for([job], PATIENCE)
                    if not job.done() or is_lost(job):
                        break
                    if not isinstance(job.exception(), StillCompiling):
                        return job.result()
        raise Unavailable

    async def _wait_for_the_worker(self, key: tuple[str, int]) -> None:
        """Until it is free, or another click has begun this very review."""
        async with asyncio.timeout(QUEUE_PATIENCE):
            while not self._has(key) and (running := [job for job in self._jobs.values() if not job.done()]):
                await _wait_for(running, QUEUE_PATIENCE)

    def _has(self, key: tuple[str, int]) -> bool:
        job = self._jobs.get(key)
        return job is not None and not (job.done() and (job.cancelled() or job.exception()))

    def _begin(self, key: tuple[str, int], result: Result, due: float) -> None:
        not_chosen = frozenset(int(number) for number in result.robot_moves.split(",") if number)
        hints = [HintGiven(seat, made, tuple(moves)) for seat, made, moves in json.loads(result.hints_given)]
        self._jobs[key] = self.workers.submit(
            review_seat, result.record, key[1], not_chosen, hints, MOST_EFFORT, self._seconds, due
        )
        if len(self._jobs) > _MAX_KEPT:
            del self._jobs[next(iter(self._jobs))]


async def _wait_for(jobs: list[Future[Review]], seconds: float) -> None:
    """Wait for jobs without cancelling them or raising their errors."""
    if waiting := [asyncio.wrap_future(job) for job in jobs if not job.done()]:
        await asyncio.wait([asyncio.gather(*waiting, return_exceptions=True)], timeout=seconds)
