"""The live tables by id, and each channel's public one. Stored tables are replayed when first needed."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol
from weakref import WeakValueDictionary

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.faults import log_fault
from bot.refusals import RefusalCode, Refused
from bot.tables.state import TableState
from bot.tables.table import Table
from data.blocking import Job
from data.database import Database
from data.errors import StorageError
from data.tables import Status, StoredTable, TableKey, add_table, list_tables, load_table, update_table


class Audience(Protocol):
    """Whoever shows tables to their players."""

    def welcome(self, table: Table, posts: str) -> None: ...

    def refresh(self, table: Table) -> None: ...

    def report_lost(self, key: TableKey, reference: str) -> None: ...


class Registry:
    def __init__(self, database: Database, audience: Audience, on_change: Callable[[Table], None]) -> None:
        self._database, self._audience, self._on_change = database, audience, on_change
        self._live: dict[str, Table] = {}
        self._unread: dict[str, TableKey] = {}
        self._public_ids: dict[int, str] = {}
        #: By a table's id while it is read, and by a channel's while a public table is opened in it.
        self._locks: WeakValueDictionary[str | int, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._live) + len(self._unread)

    async def load_index(self, owns: Callable[[int], bool]) -> list[TableKey]:
        """Learn of the stored tables in this process's servers, and return them."""
        async with self._database.read() as connection:
            keys = [key for key in await list_tables(connection) if owns(key.guild_id)]
        for key in keys:
            if key.status == Status.LIVE:
                self._note_unread(key)
        return keys

    def peek(self, channel_id: int) -> Table | None:
        """The channel's public table, if it is in memory."""
        return self._live.get(self._public_ids.get(channel_id, ""))

    def loaded(self) -> list[Table]:
        return list(self._live.values())

    def ids_in(self, guild_id: int) -> list[str]:
        live = [table.id for table in self._live.values() if table.state.guild_id == guild_id]
        return live + [key.id for key in self._unread.values() if key.guild_id == guild_id]

    async def get(self, table_id: str) -> Table | None:
        """None if the table has ended, or is another process's."""
        if table_id in self._unread:
            async with self._lock(table_id):
                if key := self._unread.get(table_id):
                    await self._read(key)
                    del self._unread[table_id]
                    if table_id not in self._live:
                        self._free_channel(key.channel_id, table_id)
        return self._live.get(table_id)

    async def find(self, channel_id: int) -> Table | None:
        """The channel's public table."""
        return await self.get(self._public_ids.get(channel_id, ""))

    async def revive(self, key: TableKey) -> None:
        """Bring a stored table back, unless a click has already done so."""
        await (self.get(key.id) if key.status == Status.LIVE else self._read(key))

    async def add(self, state: TableState, also: Job[Any] | None = None) -> Table:
        """`also` runs first in the same transaction, and stops the table from opening if it raises."""
        key = TableKey(state.id, state.guild_id, state.channel_id, Status.LIVE, state.private)
        stored = StoredTable(state.model_dump_json(), "{}", [])

        async def store(connection: AsyncConnection) -> None:
            if also:
                await also(connection)
            await add_table(connection, key, stored.state)

        async with self._lock(key.id if key.private else key.channel_id):
            if not key.private and key.channel_id in self._public_ids:
                raise Refused(RefusalCode.CHANNEL_BUSY)
            try:
                await self._database.write(store)
            except StorageError:
                if key.id not in self._live:
                    self._note_unread(key)  # the commit may yet have gone through
                raise
            return self._take_in(stored)

    def release(self, table: Table) -> None:
        if self._live.get(table.id) is table:
            del self._live[table.id]
            self._free_channel(table.state.channel_id, table.id)

    def _note_unread(self, key: TableKey) -> None:
        self._unread[key.id] = key
        if not key.private:
            self._public_ids[key.channel_id] = key.id

    def _free_channel(self, channel_id: int, table_id: str) -> None:
        if self._public_ids.get(channel_id) == table_id:
            del self._public_ids[channel_id]

    def _lock(self, key: str | int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    def _take_in(self, stored: StoredTable) -> Table:
        table = Table(stored)
        self._audience.welcome(table, stored.posts)
        if not table.state.outcome:
            self._live[table.id] = table
            if not table.state.private:
                self._public_ids[table.state.channel_id] = table.id
        self._on_change(table)
        return table

    async def _read(self, key: TableKey) -> None:
        async with self._database.read() as connection:
            stored = await load_table(connection, key.id)
        try:
            if stored:
                self._take_in(stored).slept = True
        except Exception as error:
            reference = log_fault(f"loading table {key.id}, which is now set aside", error)
            await self._database.write(partial(update_table, table_id=key.id, status=Status.SET_ASIDE))
            if not key.private:
                self._audience.report_lost(key, reference)
