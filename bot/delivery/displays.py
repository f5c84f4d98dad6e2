"""The displays of all tables in this process: each is put together here, and dropped when its table is done with."""

from contextlib import suppress
from functools import partial

import discord

from bot.blocks.reader import Reader
from bot.delivery.appearance import Appearance
from bot.delivery.channel import Channel, Posts
from bot.delivery.chatter import Chatter
from bot.delivery.display import Display
from bot.delivery.emojis import Emojis
from bot.delivery.errors import FAILURES
from bot.delivery.hand import HandContext, Hands
from bot.delivery.health import PostingHealth
from bot.delivery.lanes import Lanes
from bot.delivery.pacing import Pacer
from bot.delivery.public_messages import PublicMessages
from bot.delivery.publisher import Publisher, PublisherContext
from bot.delivery.reminders import Reminders
from bot.metrics import Metrics
from bot.screens.notices import lost_game_screen
from bot.tables.manager import Manager
from bot.tables.table import Table
from bot.tasks import Tasks
from data.database import Database
from data.tables import TableKey, delete_table

PUSHES_IN_FLIGHT = 64
#: Under overload, a hand that is off turn may fall this many seconds behind.
MAX_OFF_TURN_DELAY = 20


class Displays:
    """The tables' `Audience`. Call `report_to` before the first table is opened or loaded."""

    _tables: Manager

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        pacer: Pacer,
        emojis: Emojis,
        tasks: Tasks,
        metrics: Metrics,
        table_interval: float,
    ) -> None:
        self.health = PostingHealth()
        self.table_interval = table_interval
        self._database, self._emojis, self._tasks, self._metrics = database, emojis, tasks, metrics
        self._new_channel = partial(Channel, client, database, pacer)
        self._lanes = Lanes(PUSHES_IN_FLIGHT, MAX_OFF_TURN_DELAY, tasks, database)
        # A late hand on turn stops its game, and a late table does not.
        pacer.should_give_way = self._lanes.are_short_of_cpu
        self._displays: dict[str, Display] = {}

    def report_to(self, tables: Manager) -> None:
        """Name who pauses or ends a table that cannot be shown."""
        self._tables = tables

    def of(self, table: Table) -> Display:
        # A click can outlive its table by a moment. It needs a hand to answer with, and must post nothing.
        return self._displays.get(table.id) or self._hands_only(table)

    def welcome(self, table: Table, posts: str) -> None:
        display = self._hands_only(table)
        if not table.state.private:
            display.publisher = self._publisher_for(display, Posts.model_validate_json(posts))
        self._displays[table.id] = display

    def refresh(self, table: Table) -> None:
        if display := self._displays.get(table.id):
            display.refresh()
            if table.state.private and table.state.outcome:
                self._tasks.spawn(self._retire(table))

    def report_lost(self, key: TableKey, reference: str) -> None:
        self._tasks.spawn(self._report_lost(key, reference))

    def stop(self) -> None:
        for display in self._displays.values():
            if display.publisher:
                display.publisher.stop()

    def _hands_only(self, table: Table) -> Display:
        # No part points back at its display: a cycle would keep the game until the garbage collector's rarest pass.
        appearance, chatter = Appearance(self._emojis, pictures=table.state.pictures), Chatter()
        context = HandContext(table, appearance, chatter, self._lanes, self._tasks, partial(self.refresh, table))
        return Display(table, appearance, chatter, Hands(context))

    def _publisher_for(self, display: Display, posts: Posts) -> Publisher:
        table, appearance = display.table, display.appearance
        channel = self._new_channel(table.id, table.state.channel_id, posts, appearance.drop_pictures)
        refresh = partial(self.refresh, table)
        messages = PublicMessages(table, channel, appearance, display.chatter, self._metrics, on_posted=refresh)
        reminders = Reminders(table, channel, display.hands.can_reach)
        context = PublisherContext(self._tables, self._tasks, self.health, self.table_interval, self._retire)
        return Publisher(context, table, channel, appearance, messages, reminders)

    async def _retire(self, table: Table) -> None:
        """The table has ended and has nothing more to post, so only the stored result need remain."""
        await self._database.write(partial(delete_table, table_id=table.id))
        self._displays.pop(table.id, None)

    async def _report_lost(self, key: TableKey, reference: str) -> None:
        with suppress(*FAILURES):
            await self._new_channel(key.id, key.channel_id, Posts()).send(
                lambda: lost_game_screen(reference, Reader()), "lost"
            )
