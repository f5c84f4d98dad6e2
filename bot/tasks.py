"""Short-lived background work, kept track of so that shutdown can wait for it."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from bot.faults import log_fault


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._reap)
        return task

    def adopt(self) -> None:
        """Let shutdown wait for the current task too."""
        if task := asyncio.current_task():
            self._running.add(task)
            task.add_done_callback(self._running.discard)

    def _reap(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_fault("working in the background", error)

    async def finish(self, seconds: float) -> None:
        """Give the running tasks, and any that they start, this long; then cancel the rest."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        while (running := self._unfinished()) and loop.time() < deadline:
            await asyncio.wait(running, timeout=deadline - loop.time())
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)

    def _unfinished(self) -> list[asyncio.Task[Any]]:
        return [task for task in self._running if not task.done() and task is not asyncio.current_task()]
