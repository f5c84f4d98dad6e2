"""The person behind an interaction, with their preferences and language, and their server's language."""

import math
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord
from cachetools import TTLCache
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.blocks.reader import Reader, reader_for
from bot.clock import MINUTE, monotonic
from bot.delivery.emojis import Emojis
from bot.delivery.request import person_of
from bot.language import ENGLISH, language_of, load_language, supported_code
from bot.tables.preferences import DEFAULT_PREFERENCES, Preferences
from bot.tables.setup import ServerSettings
from bot.tables.state import Person
from data.database import Database
from data.errors import StorageError
from data.preferences import load_preferences, save_preferences

#: A change made through another process arrives within this time.
REMEMBER_FOR = 5 * MINUTE
#: Past this many people, all are forgotten, and each costs one read again. Evicting one by one takes twice the memory.
_MAX_REMEMBERED = 10_000


class _Remembered(NamedTuple):
    preferences: Preferences
    until: float


_UNKNOWN = _Remembered(DEFAULT_PREFERENCES, -math.inf)


class People:
    def __init__(self, database: Database, emojis: Emojis) -> None:
        self._database, self._emojis = database, emojis
        self._preferences: dict[int, _Remembered] = {}
        self._server_languages: TTLCache[int, str | None] = TTLCache(_MAX_REMEMBERED, REMEMBER_FOR, monotonic)

    async def behind(self, interaction: discord.Interaction) -> Person:
        preferences = await self.preferences_of(interaction.user.id)
        language = await load_language(supported_code(preferences.language or interaction.locale.value))
        return person_of(interaction.user, language.code, preferences)

    def reader(self, person: Person) -> Reader:
        return reader_for(language_of(person.language), self._emojis.faces, person.preferences.text_mode)

    async def public_reader(self, interaction: discord.Interaction, person: Person) -> Reader:
        """In the server's language if it has one, and otherwise in this person's."""
        return await self._public_reader(interaction.guild_id or 0, interaction.guild_locale, person.language)

    async def server_reader(self, guild: discord.Guild, otherwise: str) -> Reader:
        """For a post with no click behind it."""
        return await self._public_reader(guild.id, guild.preferred_locale, otherwise)

    async def _public_reader(self, guild_id: int, guild_locale: discord.Locale | None, otherwise: str) -> Reader:
        chosen = await self._language_of_server(guild_id)
        code = supported_code(chosen) if chosen else _from_discord(guild_locale) or otherwise
        return reader_for(await load_language(code), self._emojis.faces)

    async def preferences_of(self, user_id: int) -> Preferences:
        """The last known, or the defaults, while the database fails, so that the failure itself can be told."""
        known = self._preferences.get(user_id, _UNKNOWN)
        if monotonic() < known.until:
            return known.preferences
        with suppress(StorageError):
            stored = await self._database.fetch(partial(_load, user_id=user_id))
            if self._preferences.get(user_id, known) is known:  # or else a change was saved meanwhile, and is newer
                self._remember(user_id, stored)
        return self._preferences.get(user_id, _UNKNOWN).preferences

    async def change(self, user_id: int, **changes: object) -> None:
        self._remember(user_id, await self._database.write(partial(_change, user_id=user_id, changes=changes)))

    def forget(self, user_id: int) -> None:
        self._preferences.pop(user_id, None)

    def note_server(self, guild_id: int, settings: ServerSettings) -> None:
        """Call this when a server's settings have been saved."""
        self._server_languages[guild_id] = settings.language

    def _remember(self, user_id: int, preferences: Preferences) -> None:
        if len(self._preferences) >= _MAX_REMEMBERED:
            self._preferences.clear()
        self._preferences[user_id] = _Remembered(preferences, monotonic() + REMEMBER_FOR)

    async def _language_of_server(self, guild_id: int) -> str | None:
        with suppress(KeyError):
            return self._server_languages[guild_id]
        with suppress(StorageError):
            settings = await ServerSettings.load(self._database, guild_id)
            self._server_languages.setdefault(guild_id, settings.language)
        return self._server_languages.get(guild_id)


def _from_discord(guild_locale: discord.Locale | None) -> str | None:
    """English says nothing about a server, as most servers cannot change it."""
    code = supported_code(guild_locale.value) if guild_locale else ENGLISH.code
    return None if code == ENGLISH.code else code


async def _load(connection: AsyncConnection, user_id: int) -> Preferences:
    stored = await load_preferences(connection, user_id)
    return Preferences.model_validate_json(stored) if stored else DEFAULT_PREFERENCES


async def _change(connection: AsyncConnection, user_id: int, changes: dict[str, object]) -> Preferences:
    preferences = (await _load(connection, user_id)).replace(**changes)
    await save_preferences(connection, user_id, preferences.model_dump_json())
    return preferences
