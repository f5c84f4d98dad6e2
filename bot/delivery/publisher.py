"""A table's one publisher. It runs beside play, sends only the newest state, and backs off when Discord fails."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.clock import MINUTE, monotonic
from bot.delivery.appearance import Appearance
from bot.delivery.channel import Channel
from bot.delivery.errors import FAILURES, Code, code_of, is_lost_access, status_of
from bot.delivery.guard import REQUEST_SECONDS
from bot.delivery.health import PostingHealth
from bot.delivery.public_messages import PublicMessages
from bot.delivery.reminders import Reminders
from bot.faults import describe, log, log_fault
from bot.screens.pings import Ping
from bot.tables.manager import Manager
from bot.tables.state import Pause
from bot.tables.table import Table
from bot.tasks import Tasks
from data.errors import StorageError

#: Seconds before each further try; the last repeats.
BACKOFF = (6, 12, 30, 60, 120, 300)
#: About two hours' worth. The result is stored all the same.
MAX_TRIES_FOR_A_RESULT = 30
SHUT_OUT_FOR = MINUTE
#: For a note that could not be saved, or a message that is still to be deleted.
LOOK_AGAIN_AFTER = 10


@dataclass(frozen=True, slots=True)
class PublisherContext:
    """`interval` is the least time between two edits. `retire` is called for an ended table once all is posted."""

    tables: Manager
    tasks: Tasks
    health: PostingHealth
    interval: float
    retire: Callable[[Table], Awaitable[None]]


class Publisher:
    def __init__(
        self,
        context: PublisherContext,
        table: Table,
        channel: Channel,
        appearance: Appearance,
        messages: PublicMessages,
        reminders: Reminders,
    ) -> None:
        self._context, self._table, self._channel = context, table, channel
        self._appearance, self._messages, self._reminders = appearance, messages, reminders
        self._channel_is_gone = False
        self._stopped = False
        self._needs_run = False
        self._not_before = 0.0
        self._failures = 0
        self._timer: asyncio.TimerHandle | None = None
        self._running: asyncio.Task[None] | None = None

    @property
    def message_id(self) -> int | None:
        return self._channel.posts.table

    def refresh(self) -> None:
        self._needs_run = True
        self._messages.notice_change()
        if not self._running:
            self._run_at(self._not_before)

    def bring_down(self) -> None:
        self._messages.bring_down()
        self.refresh()

    def notice_deleted(self, message_ids: set[int]) -> None:
        if self.message_id in message_ids:
            self._messages.notice_deletion()
            self.refresh()

    def notice_channel_gone(self) -> None:
        self._channel_is_gone = True

    async def wait_for_posting(self, seconds: float) -> None:
        """Give a posting that is under way this long to land or to fail."""
        if self._running:
            await asyncio.wait([self._running], timeout=seconds)

    async def ping(self, ping: Ping, key: str) -> bool:
        """Post a ping now, under the table. False if the table has ended, as one that cannot be posted does."""
        await self.wait_for_posting(REQUEST_SECONDS)
        if self._table.state.outcome:
            return False
        await self._channel.ping(ping, key)
        return True

    def stop(self) -> None:
        """From now on, send only what is due at once."""
        self._stopped = True
        if self._timer:
            self._timer.cancel()

    def _run_at(self, moment: float) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if moment <= monotonic():
            self._running = self._context.tasks.spawn(self._run())
        elif not self._stopped:
            self._timer = asyncio.get_running_loop().call_later(moment - monotonic() + 0.001, self.refresh)

    async def _run(self) -> None:
        await asyncio.sleep(0)  # the answer to the click that brought this change goes out first
        self._needs_run = False
        try:
            finished = await self._publish()
            self._context.health.forget(self._table.id)
            if finished:
                await self._context.retire(self._table)
                return
            self._failures = 0
            next_run = self._next_duty()
        except Exception as error:
            next_run = await self._recover(error)
        self._running = None
        if self._needs_run:
            self._run_at(self._not_before)
        elif next_run is not None:
            self._run_at(max(self._not_before, next_run))

    def _next_duty(self) -> float | None:
        moments = [] if self._channel_is_gone else self._reminders.due_times()
        if self._channel.unsaved or (self._channel.posts.stale and not self._channel_is_gone):
            moments.append(monotonic() + LOOK_AGAIN_AFTER)
        return min(moments, default=None)

    async def _publish(self) -> bool:
        """Bring the channel up to date, and say whether the table is done with."""
        ended = self._table.state.outcome is not None
        self._channel.due_since = self._messages.changed_at or monotonic()
        if self._channel_is_gone or (ended and self._failures >= MAX_TRIES_FOR_A_RESULT):
            return ended
        if self._channel.unsaved:
            await self._channel.save()
        await self._messages.load_language()
        await self._messages.show_scores()
        if self._messages.deleted_twice:
            # The table comes back when a player asks for it by clicking.
            await self._context.tables.suspend(self._table, Pause.TABLE_DELETED)
            self._messages.deleted_twice = False
        if await self._messages.show():
            self._not_before = monotonic() + self._context.interval
            self._context.health.note_success()
        if self._messages.deleted_twice:
            self._needs_run = True
        await self._reminders.withdraw_old()
        await self._reminders.send_due()
        if ended:
            await self._messages.post_result()
        if ended or self._channel.has_room_to_tidy:
            await self._channel.delete_stale()
        return ended

    async def _recover(self, error: Exception) -> float | None:
        """Deal with a failure, and say when to try again. None is at the table's next change."""
        table = self._table
        if isinstance(error, (*FAILURES, StorageError)):
            log.warning("Could not publish table %s: %s", table.id, describe(error))
        else:
            log_fault(f"publishing table {table.id}", error)
        if code_of(error) == Code.UNKNOWN_CHANNEL or is_lost_access(error):
            self._context.health.forget(table.id)
            with suppress(StorageError):
                return await self._lose_access(for_good=code_of(error) == Code.UNKNOWN_CHANNEL)
        elif status_of(error) == 400 and self._appearance.drop_emojis():
            return monotonic()
        elif not isinstance(error, StorageError):
            self._context.health.note_failure(table.id)
        self._failures += 1
        next_try = monotonic() + BACKOFF[min(self._failures, len(BACKOFF)) - 1]
        if self._failures > 1:
            self._not_before = next_try
        return next_try

    async def _lose_access(self, *, for_good: bool) -> float | None:
        table, tables = self._table, self._context.tables
        if for_good or table.state.outcome:
            self._channel_is_gone = True
            if not table.state.outcome:
                await tables.lose_channel(table.state.channel_id)
            return monotonic()
        self._not_before = monotonic() + SHUT_OUT_FOR
        # Players who click on after the pause can play from their hands alone.
        if not self._channel.shut_out:
            await tables.suspend(table, Pause.NO_ACCESS)
            self._channel.shut_out = True
        return None
