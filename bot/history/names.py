"""Keeping the name at a person's tables and on the boards the same as the one that they last used."""

from functools import partial

from bot.tables.manager import Manager
from bot.tables.state import Person
from data.boards import name_on_boards, rename
from data.database import Database

#: Past this many, all are checked again. Evicting one by one takes twice the memory.
_MAX_REMEMBERED = 10_000


class NameKeeper:
    def __init__(self, database: Database, tables: Manager) -> None:
        self._database, self._tables = database, tables
        # Saves a query on every click. Hashes keep no id or name of someone who has deleted their data.
        self._checked: dict[int, int] = {}

    def knows(self, guild_id: int, person: Person) -> bool:
        return self._checked.get(hash((guild_id, person.id))) == hash(person)

    async def follow(self, guild_id: int, person: Person) -> None:
        if self.knows(guild_id, person):
            return
        await self._tables.update_person(guild_id, person)
        stored = await self._database.fetch(partial(name_on_boards, guild_id=guild_id, user_id=person.id))
        if stored not in (None, person.name):
            await self._database.write(partial(rename, guild_id=guild_id, user_id=person.id, name=person.name))
        if len(self._checked) >= _MAX_REMEMBERED:
            self._checked.clear()
        self._checked[hash((guild_id, person.id))] = hash(person)
