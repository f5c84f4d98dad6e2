"""Makes SimCord's preview follow a bot that acts between clicks. All use of SimCord's private names is here."""

import asyncio
import math
from typing import Any

from simcord import Env, _settlement

from bot.screens.ids import read_id
from bot.screens.parts import walk

_LOOK_EVERY = 0.1


def stop_waiting_for_timers() -> None:
    """Otherwise a click is not finished, and the page is frozen, until every robot has moved."""

    def fire_time(state: Any, timer: Any) -> float:
        is_due = timer.when is None or timer.when <= state.virtual_time
        return -math.inf if is_due else math.inf

    _settlement._callback_fire_time = fire_time  # type: ignore[assignment]


def _offers(message: Any, action: str) -> bool:
    return any(read_id(part.get("custom_id", ""))[0] == action for part in walk(message.components))


class Follower:
    """Publishes a page again once the bot has written something that the page does not show.

    The preview rejects clicks from a publication until the browser's next poll, so a timer will not do.
    """

    def __init__(self, env: Env, preview: Any) -> None:
        self._env, self._preview = env, preview
        self._requests_shown: dict[str, int] = {}
        self._scrolled_to: dict[str, int] = {}
        self._publish, preview._publish = preview._publish, self._publish_and_note

    def _publish_and_note(self, page: Any, **options: Any) -> None:
        self._requests_shown[page.id] = len(self._env.http_requests)
        self._keep_at_the_bottom(page)
        self._publish(page, **options)

    def _keep_at_the_bottom(self, page: Any) -> None:
        """Scroll to the newest message when it arrives or first becomes a hand, as a chat app would."""
        channel = self._env.backend.messages[page.channel_id].values()
        seen = [message for message in channel if message.visible_to(page.viewer.id)]
        if len(seen) < 2 or page.layout != "channel":
            return
        # The preview scrolls only when its target changes, so until the deal the target is the lobby.
        in_lobby = _offers(seen[-2], "start") and _offers(seen[-1], "refresh")
        newest = seen[-2 if in_lobby else -1].id
        if self._scrolled_to.get(page.id) != newest:
            self._scrolled_to[page.id] = page.target_id = page.window_end_id = newest

    async def follow(self) -> None:
        preview = self._preview
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            for page_id in list(preview._pages):
                behind = self._requests_shown.get(page_id) != len(self._env.http_requests)
                if behind and preview._active_action is None and (page := preview._pages.get(page_id)):
                    preview._advance_presentation_time()
                    preview._publish(page, reason="refresh")
