"""What Discord tells the bot: clicks, outages, chat that buries a table, and things that are deleted."""

from contextlib import suppress

import discord

from bot.app import CardNight
from bot.discord_internals import let_go_of
from bot.history.names import NameKeeper
from bot.tables.table import Table
from cogs.base import Cog
from data.errors import StorageError


class Events(Cog):
    def __init__(self, bot: CardNight) -> None:
        super().__init__(bot)
        self._names = NameKeeper(bot.database, bot.tables)

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            person = await self.bot.router.route(interaction)
            let_go_of(interaction)
            if person and self._names.knows(interaction.guild_id or 0, person):
                return
        if interaction.guild_id and not self.bot.router.closing:
            self.bot.tasks.adopt()
            with suppress(StorageError):  # the next click tries again
                await self._names.follow(interaction.guild_id, await self.bot.people.behind(interaction))

    @Cog.listener()
    async def on_app_command_completion(self, interaction: discord.Interaction, _command: object) -> None:
        let_go_of(interaction)

    @Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.bot.tables.note_shard(shard_id, self.bot.shard_count or 1, is_down=True)

    @Cog.listener("on_shard_connect")
    @Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self.bot.tables.note_shard(shard_id, self.bot.shard_count or 1, is_down=False)

    @Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.bot.tables.note_server(guild.id, is_down=True)

    @Cog.listener("on_guild_join")
    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.bot.tables.note_server(guild.id, is_down=False)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        table = self.bot.tables.registry.peek(message.channel.id)
        if table and message.author != self.bot.user:
            self.bot.displays.of(table).chatter.count += 1

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, {event.message_id})

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._gone(channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._gone(event.thread_id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table_id in self.bot.tables.registry.ids_in(guild.id):
            await self._abandon(await self.bot.tables.registry.get(table_id))

    def _deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if table := self.bot.tables.registry.peek(channel_id):
            self.bot.displays.of(table).notice_deleted(message_ids)

    async def _gone(self, channel_id: int) -> None:
        await self._abandon(await self.bot.tables.registry.find(channel_id))

    async def _abandon(self, table: Table | None) -> None:
        if table:
            self.bot.displays.of(table).notice_channel_gone()
            await self.bot.tables.abandon(table)


async def setup(bot: CardNight) -> None:
    await bot.add_cog(Events(bot))
