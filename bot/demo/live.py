"""Makes SimCord's preview follow a bot that acts between clicks. All use of SimCord's private names is here."""

import asyncio
import math
from typing import Any

from simcord import Env, _settlement

from bot.screens.ids import read_id
from bot.screens.parts import FELT, walk

_LOOK_EVERY = 0.1


def stop_waiting_for_timers() -> None:
    """Otherwise a click is not finished, and the page is frozen, until every robot has moved."""

    def fire_time(state: Any, timer: Any) -> float:
        is_due = timer.when is None or timer.when <= state.virtual_time
        return -math.inf if is_due else math.inf

    _settlement._callback_fire_time = fire_time  # type: ignore[assignment]


def _is_idle_hand(message: Any) -> bool:
    parts = list(walk(message.components))
    is_hand = any(read_id(part.get("custom_id", ""))[0] == "refresh" for part in parts)
    return is_hand and not any(part.get("accent_color") == FELT for part in parts)


class Follower:
    """Publishes a page again once the bot has written something that the page does not show.

    The preview rejects clicks from a publication until the browser's next poll, so a timer will not do.
    """

    def __init__(self, env: Env, preview: Any) -> None:
        self._env, self._preview = env, preview
        self._requests_shown: dict[str, int] = {}
        self._newest: dict[str, int] = {}
        self._scrolled_to: dict[str, int] = {}
        self._publish, preview._publish = preview._publish, self._publish_and_note

    def _publish_and_note(self, page: Any, **options: Any) -> None:
        self._requests_shown[page.id] = len(self._env.http_requests)
        self._scroll(page)
        self._publish(page, **options)

    def _scroll(self, page: Any) -> None:
        """Show each new message once, and the hand at each turn. The preview scrolls when its target changes."""
        channel = self._env.backend.messages[page.channel_id].values()
        seen = [message for message in channel if message.visible_to(page.viewer.id) and not _is_idle_hand(message)]
        if page.layout == "channel" and seen and (newest := seen[-1].id) != self._newest.get(page.id):
            is_news = newest >= self._scrolled_to.get(page.id, 0)
            self._newest[page.id], self._scrolled_to[page.id] = newest, max(newest, self._scrolled_to.get(page.id, 0))
            page.target_id = page.window_end_id = newest if is_news else None

    async def follow(self) -> None:
        preview = self._preview
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            for page_id in list(preview._pages):
                behind = self._requests_shown.get(page_id) != len(self._env.http_requests)
                if behind and preview._active_action is None and (page := preview._pages.get(page_id)):
                    preview._advance_presentation_time()
                    preview._publish(page, reason="refresh")
