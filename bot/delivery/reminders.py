"""Posting each reminder once, and deleting it when it no longer applies."""

from collections.abc import Callable
from zlib import crc32

from bot.blocks.reader import Reader
from bot.clock import monotonic
from bot.delivery.channel import Channel, PostedReminder
from bot.language import load_language
from bot.screens.pings import reminder_ping
from bot.tables.reminders import Reminder, reminders_for
from bot.tables.snapshot import snapshot
from bot.tables.table import Table


class Reminders:
    """`can_reach` says whether a person, by id, has a hand that can still be updated."""

    def __init__(self, table: Table, channel: Channel, can_reach: Callable[[int], bool]) -> None:
        self._table, self._channel, self._can_reach = table, channel, can_reach

    def due_times(self) -> list[float]:
        return [reminder.due for reminder in self._unsent().values() if reminder.due is not None]

    async def withdraw_old(self) -> None:
        if not self._channel.posts.reminders:
            return
        posts, wanted = self._channel.posts, reminders_for(self._table, self._can_reach)
        kept = {seat: posted for seat, posted in posts.reminders.items() if _is_same(wanted.get(seat), posted)}
        if old := [posted.message_id for seat, posted in posts.reminders.items() if seat not in kept]:
            await self._channel.note(reminders=kept, stale=(*posts.stale, *old))

    async def send_due(self) -> None:
        while due := [(seat, each) for seat, each in self._unsent().items() if each.is_due(monotonic())]:
            await self.withdraw_old()
            await self._send(*due[0])

    async def _send(self, seat: int, reminder: Reminder) -> None:
        table, channel = self._table, self._channel
        # The wait's start is part of the key because a turn that was paused is reminded of again.
        key = f"r{crc32(f'{seat} {reminder.turn} {reminder.reason} {int(table.since)}'.encode()):x}"
        say = Reader(language=await load_language(table.state.seats[seat].language))
        ping = reminder_ping(snapshot(table), seat, reminder.reason, say)
        if message_id := await channel.ping(ping, key, lambda: self._unsent().get(seat) == reminder):
            posted = PostedReminder(message_id, reminder.turn, reminder.reason)
            await channel.note(reminders=channel.posts.reminders | {seat: posted})

    def _unsent(self) -> dict[int, Reminder]:
        posted, wanted = self._channel.posts.reminders, reminders_for(self._table, self._can_reach)
        return {seat: reminder for seat, reminder in wanted.items() if not _is_same(reminder, posted.get(seat))}


def _is_same(wanted: Reminder | None, posted: PostedReminder | None) -> bool:
    return wanted is not None and posted is not None and (wanted.turn, wanted.reason) == (posted.turn, posted.reason)
