"""A table's requests to its channel, paced, and a stored note of what has been posted."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import discord

from bot.blocks.parts import Screen
from bot.delivery.pacing import Pacer
from bot.delivery.wire import as_edit, as_new, as_ping, with_picture_fallback
from bot.discord_internals import edit_message
from bot.faults import log
from bot.screens.pings import Ping
from bot.tables.reminders import Reason
from bot.tables.setup import Stored
from data.database import Database
from data.errors import StorageError
from data.tables import update_table

#: Tables are behind if a request would wait for this many seconds.
BEHIND = 5


class PostedReminder(NamedTuple):
    message_id: int
    turn: int
    reason: Reason = Reason.TURN


class Posts(Stored):
    #: The table's message, the date of its posting, and how many times it has been posted.
    table: int | None = None
    posted_at: float = 0
    serial: int = 0
    #: The score sheet's message, and how many hands it shows.
    sheet: int | None = None
    scores: int = 0
    #: By seat.
    reminders: dict[int, PostedReminder] = {}
    #: Messages that are yet to be deleted.
    stale: tuple[int, ...] = ()
    #: Whether the result is posted, and the ping for those who wait for the next game.
    result: bool = False
    next_game: bool = False
    #: Whether the players of a slow game have been pinged with its result.
    result_ping: bool = False


class Channel:
    """Screens are passed as functions and drawn once their request's turn has come, so that they are the newest.

    A `key` names a post within its table. Discord posts nothing new for a key that it saw in the last few minutes.
    """

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        pacer: Pacer,
        table_id: str,
        channel_id: int,
        posts: Posts,
        on_picture_refused: Callable[[], None] = lambda: None,
    ) -> None:
        self.posts = posts
        #: Whether `posts` is ahead of the database.
        self.unsaved = False
        #: Requests that have been due for longer go first.
        self.due_since = 0.0
        #: From a refusal for want of permissions until a message has been sent again.
        self.shut_out = False
        self._client, self._database, self._pacer = client, database, pacer
        self._table_id, self._on_picture_refused = table_id, on_picture_refused
        self._channel = client.get_partial_messageable(channel_id)

    @property
    def has_room_to_tidy(self) -> bool:
        """Showing moves comes before moving a table down its channel, or deleting what is out of date."""
        return self._pacer.backlog < BEHIND

    async def note(self, **changes: object) -> None:
        """Remember a post. If the database fails, memory still has it, so the post is not made again."""
        self.posts = self.posts.replace(**changes)
        await self.save()

    async def save(self) -> None:
        try:
            await self._database.write(
                partial(update_table, table_id=self._table_id, posts=self.posts.model_dump_json())
            )
            self.unsaved = False
        except StorageError as error:
            self.unsaved = True
            log.error("Could not note what table %s has posted: %s", self._table_id, error)

    async def send(self, draw: Callable[[], Screen], key: str) -> int:
        async def send(screen: Screen) -> discord.Message:
            return await self._channel.send(**as_new(screen), nonce=self._table_id + key)

        await self._pacer.slot(self.due_since)
        sent = await with_picture_fallback(send, draw(), self._picture_refused)
        self.shut_out = False
        return sent.id

    async def ping(self, ping: Ping, key: str, is_wanted: Callable[[], bool] = lambda: True) -> int | None:
        """None if it was no longer wanted when its turn came."""
        await self._pacer.slot(self.due_since)
        if not is_wanted():
            return None
        only = discord.AllowedMentions(everyone=False, roles=False, users=list(map(discord.Object, ping.user_ids)))
        message = as_ping(ping.content, ping.label, ping.custom_id, only)
        sent = await self._channel.send(**message, nonce=self._table_id + key)
        self.shut_out = False
        return sent.id

    async def edit(self, message_id: int, draw: Callable[[], Screen | None]) -> None:
        async def edit(screen: Screen) -> None:
            await edit_message(self._client, self._channel.id, message_id, **as_edit(screen))

        await self._pacer.slot(self.due_since)
        if screen := draw():
            await with_picture_fallback(edit, screen, self._picture_refused)

    async def delete_stale(self) -> None:
        while self.posts.stale:
            await self._pacer.slot(self.due_since)
            try:
                await self._channel.get_partial_message(self.posts.stale[0]).delete()
            except discord.HTTPException as error:
                if error.status not in (400, 403, 404):
                    raise
            await self.note(stale=self.posts.stale[1:])

    def _picture_refused(self) -> None:
        self._pacer.count_unpaced(1)  # the try without it
        self._on_picture_refused()
