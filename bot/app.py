"""The bot: its parts put together, started and stopped."""

import asyncio
from contextlib import suppress

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.art import sprites
from bot.blocks.faces import Faces
from bot.clock import HOUR, monotonic
from bot.config.settings import Settings
from bot.delivery.displays import Displays
from bot.delivery.emojis import Emojis
from bot.delivery.guard import guard_requests
from bot.delivery.pacing import GLOBAL_RATE, Pacer
from bot.delivery.people import People
from bot.delivery.router import Router
from bot.delivery.sync import sync_commands
from bot.delivery.wire import NO_PINGS
from bot.discord_internals import ignore_message_edits, skip_clicked_messages
from bot.events.night.director import Director
from bot.events.poster import Poster
from bot.faults import log
from bot.metrics import Metrics
from bot.refusals import RefusalCode, Refused
from bot.tables.dealer import RETRY_AFTER
from bot.tables.manager import Manager
from bot.tables.outages import shard_of
from bot.tasks import Tasks
from bot.workers.robots import Robots
from data.database import Database
from data.errors import StorageError
from data.tables import TableKey

COGS = (
    "daily",
    "editor",
    "events",
    "games",
    "lobby",
    "invitations",
    "play",
    "coach",
    "table",
    "table_list",
    "help",
    "leaderboard",
    "stats",
    "replay",
    "saved_sets",
    "settings",
    "preferences",
    "privacy",
    "night",
    "night_buttons",
)
#: Seconds that shutdown gives to whatever is in flight.
SHUTDOWN_SECONDS = 2.5
#: Requests that start-up makes without asking the pacer.
_LOGIN_REQUESTS = 7


class Tree(app_commands.CommandTree["CardNight"]):
    async def interaction_check(self, interaction: discord.Interaction["CardNight"]) -> bool:
        return await self.client.router.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction["CardNight"], error: app_commands.AppCommandError
    ) -> None:
        """A command that never reached its handler is answered too."""
        outdated = isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch)
        async with self.client.router.answering(interaction):
            raise Refused(RefusalCode.UNKNOWN_COMMAND) if outdated else error


class CardNight(commands.AutoShardedBot):
    """The parts named here exist from `setup_hook` on. A `shard_count` of None asks Discord."""

    database: Database
    displays: Displays
    nights: Director
    people: People
    tables: Manager

    def __init__(
        self,
        settings: Settings,
        *,
        shard_count: int | None = 1,
        shard_ids: list[int] | None = None,
        http_trace: aiohttp.TraceConfig | None = None,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=NO_PINGS,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]
            http_trace=http_trace,  # type: ignore[arg-type]
        )
        ignore_message_edits(self)
        skip_clicked_messages(self)
        self.settings = settings
        self.metrics = Metrics()
        self.tasks = Tasks()
        self.router = Router(self.tasks, self.metrics, settings.max_clicks)
        self.robots = Robots(settings.robot_think, self.metrics)
        self._own_shards = shard_ids
        # All processes share one token, and so one global limit.
        share = len(shard_ids) / (shard_count or 1) if shard_ids else 1
        self.pacer = Pacer(GLOBAL_RATE * share if settings.table_interval else 0)
        self._emojis = Emojis(self, self.pacer, self.tasks, uploads=self.has_first_shard)
        self._stored: list[TableKey] = []
        self._reviving: asyncio.Task[None] | None = None
        self._shutdown: asyncio.Task[None] | None = None

    @property
    def faces(self) -> Faces:
        return self._emojis.faces

    @property
    def has_first_shard(self) -> bool:
        """Whether this is the one process that syncs commands and uploads emojis."""
        return self._own_shards is None or 0 in self._own_shards

    def owns(self, guild_id: int) -> bool:
        return self._own_shards is None or shard_of(guild_id, self.shard_count or 1) in self._own_shards

    async def login(self, token: str) -> None:
        guard_requests(self, self.pacer.note_reply)
        await super().login(token)

    async def setup_hook(self) -> None:
        self.database = await Database.open(self.settings.database_url)
        self.people = self.router.people = People(self.database, self._emojis)
        self.displays = Displays(
            self, self.database, self.pacer, self._emojis, self.tasks, self.metrics, self.settings.table_interval
        )
        self.tables = Manager(self.settings, self.database, self.displays, self.robots, self.tasks)
        self.displays.report_to(self.tables)
        self.nights = Director(self.database, self.tables, self.people, Poster(self, self.pacer), self.tasks)
        self.metrics.live_tables.set_function(self.tables.registry.__len__)
        self._stored = await self.tables.registry.load_index(self.owns)
        await self.nights.load_index(self.owns)
        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        await asyncio.to_thread(sprites.warm)
        if self.has_first_shard:
            await sync_commands(self.tree)
        self._emojis.start()

    async def on_connect(self) -> None:
        self.pacer.count_unpaced(_LOGIN_REQUESTS)

    async def on_ready(self) -> None:
        # Clocks start again only now that clicks can arrive.
        self._reviving = self._reviving or self.tasks.spawn(self._revive_tables())
        self.nights.resume()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands to look for."""

    async def _revive_tables(self) -> None:
        while self._stored:
            # Each table is about to be edited, and those in which people are already playing go first.
            await self.pacer.slot(monotonic() + HOUR)
            try:
                await self.tables.registry.revive(self._stored[-1])
                self._stored.pop()
            except StorageError as error:
                log.error("Stored games wait for the database: %s", error)
                await asyncio.sleep(RETRY_AFTER)

    async def close(self) -> None:
        """Refuse new clicks, finish those in flight, and disconnect."""
        self._shutdown = self._shutdown or asyncio.create_task(self._shut_down())
        await asyncio.shield(self._shutdown)
        # A bot that never connected has no queue of shard events for discord.py to close.
        with suppress(AttributeError):
            await super().close()

    async def _shut_down(self) -> None:
        self.router.closing = True
        self._emojis.stop()
        if self._reviving:
            self._reviving.cancel()
        if hasattr(self, "tables"):
            self.tables.dealer.stop()
            self.displays.stop()
            self.nights.stop()
        await self.tasks.finish(SHUTDOWN_SECONDS)
        self.robots.workers.close()
        if hasattr(self, "database"):
            await self.database.close()


def create_bot(settings: Settings) -> CardNight:
    """A bot that has not been started."""
    return CardNight(settings)
