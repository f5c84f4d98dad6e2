"""Hints for live tables. They share the experts' thinking time, and a rule of thumb steps in if there is none."""

import asyncio
from collections.abc import Hashable
from typing import NamedTuple

from bot.faults import log_fault
from bot.workers.robots import Robots
from bot.workers.search import hint_for
from bot.workers.workers import Unavailable
from engine.coach.hints import Hint, Plain, quick_hint
from engine.view import View

#: Seconds within which a hint comes, which leaves time to store it and answer the click.
PATIENCE = 1.7
#: A hint searches for this many times as long as an expert, up to a limit. More would keep an expert from its move.
_THINKS, _MAX_SECONDS = 1.5, 1.0
_MAX_KEPT = 512


class _Given(NamedTuple):
    hand_number: int
    made: int
    hint: Hint


class Hints:
    def __init__(self, robots: Robots) -> None:
        self._thinking = robots.thinking
        self._seconds = min(_THINKS * robots.think, _MAX_SECONDS)
        self._latest: dict[Hashable, _Given] = {}

    async def of(self, player: Hashable, made: int, view: View) -> Hint:
        """For a player who has `made` so many moves. Until they make another, it is the same."""
        if kept := self._kept(player, made):
            return kept
        found = await self._find(view)
        # A double click may have got there first.
        if kept := self._kept(player, made):
            return kept
        if (last := self._latest.pop(player, None)) and last.hand_number == view.hand_number:
            found = found.after(last.hint)
        self._latest[player] = _Given(view.hand_number, made, found)
        if len(self._latest) > _MAX_KEPT:
            del self._latest[next(iter(self._latest))]
        return found

    def _kept(self, player: Hashable, made: int) -> Hint | None:
        latest = self._latest.get(player)
        return latest.hint if latest and latest.made == made else None

    async def _find(self, view: View) -> Hint:
        # A long chain takes a while to plan.
        quick = await asyncio.to_thread(quick_hint, view)
        if quick.why is Plain.HURRIED:
            try:
                return await self._thinking.run(self._seconds, PATIENCE, hint_for, view)
            except Unavailable:
                pass
            except Exception as error:
                log_fault("searching for a hint", error)
        return quick
