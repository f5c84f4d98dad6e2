"""One click or command, and its one answer."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, cast

import discord

from bot.blocks.ids import read_id
from bot.blocks.names import short_name
from bot.blocks.parts import Form, Screen
from bot.blocks.reader import Reader
from bot.clock import MINUTE, monotonic
from bot.delivery.errors import FAILURES
from bot.delivery.private import PrivateMessage
from bot.delivery.wire import as_edit, as_edit_payload, as_modal, as_new, with_picture_fallback
from bot.discord_internals import private_message_id, update_clicked_message
from bot.refusals import RefusalCode, Refused
from bot.tables.preferences import DEFAULT_PREFERENCES, Preferences
from bot.tables.state import Person
from bot.tasks import Tasks

# Discord wants an answer in three seconds, and the answer needs time to get there.
DEFER_AFTER = 2.0
# A token lasts 15 minutes, and every use of a dead one counts towards a ban.
TOKEN_LIFE = 14 * MINUTE
_IN_ENGLISH = Reader()


def person_of(
    user: discord.User | discord.Member, language: str = "en", preferences: Preferences = DEFAULT_PREFERENCES
) -> Person:
    name = short_name(user.display_name, user.global_name or "", user.name)
    return Person(id=user.id, name=name, language=language, preferences=preferences)


class Request:
    """Answers are private unless said otherwise. One that is slow in coming is deferred in time."""

    def __init__(self, interaction: discord.Interaction, tasks: Tasks) -> None:
        self.interaction = interaction
        #: For this person's private screens. The router sets it, and the person's language and preferences.
        self.say = _IN_ENGLISH
        #: For what the whole channel sees, and for the language of a new table.
        self.public_say = _IN_ENGLISH
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.answered = False
        #: Is handed the message that tells of a refusal, so as to delete it later.
        self.on_refusal: Callable[[PrivateMessage], None] = lambda message: None
        #: The clicked message, if it is a private one.
        self.private_id = private_message_id(interaction)
        self._expires = monotonic() + TOKEN_LIFE
        self._tasks = tasks
        self._deferral: asyncio.Task[Any] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._begin_deferring)

    @cached_property
    def person(self) -> Person:
        return person_of(self.interaction.user)

    @property
    def is_moderator(self) -> bool:
        return self.interaction.permissions.manage_messages

    @property
    def is_manager(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def may_write(self) -> bool:
        granted, in_thread = self.interaction.permissions, isinstance(self.interaction.channel, discord.Thread)
        return granted.send_messages_in_threads if in_thread else granted.send_messages

    @property
    def action(self) -> str:
        """The clicked control's action, or nothing for a command."""
        return read_id(cast(dict[str, Any], self.interaction.data).get("custom_id", ""))[0]

    @property
    def values(self) -> list[str]:
        """What was chosen in a select."""
        return [str(value) for value in cast(dict[str, Any], self.interaction.data).get("values", ())]

    @property
    def typed(self) -> str:
        """What was written in a form."""
        labels = cast(dict[str, Any], self.interaction.data).get("components", ())
        return "".join(str(label.get("component", {}).get("value", "")) for label in labels)

    async def ask(self, form: Form) -> None:
        """Answer with a form. Discord takes one only as the first answer, so do nothing slow before this."""
        if await self._deferred():
            raise Refused(RefusalCode.TOO_SLOW_FOR_FORM)
        await self.interaction.response.send_modal(as_modal(form))
        self.answered = True

    async def defer(self) -> None:
        """Acknowledge now, before slow work. The answer still follows through `send` or `replace`."""
        self._begin_deferring()
        await self._deferred()

    async def send(self, screen: Screen) -> PrivateMessage:
        """Answer with a new private message."""
        return await self._answer_with(self._send, screen)

    async def replace(self, screen: Screen) -> PrivateMessage:
        """Answer by redrawing the clicked message if that is private. A public one is never written to."""
        return await self._answer_with(self._replace if self.private_id else self._send, screen)

    async def follow_up(self, screen: Screen) -> PrivateMessage:
        """A second private message, after the answer."""
        return await self._message(None).follow_with(screen)

    async def announce(self, screen: Screen) -> None:
        """Answer for the whole channel to see. An answer that had to be deferred stays private."""
        if screen.uploads or await self._deferred():
            await self.send(screen)
        else:
            await self.interaction.response.send_message(**as_new(screen))
            self.answered = True

    async def acknowledge(self) -> None:
        """Answer a click with nothing, because the table itself is about to show the outcome."""
        if not await self._deferred():
            await self.interaction.response.defer()
        elif not self.private_id:
            await self.interaction.delete_original_response()
        self.answered = True

    async def dismiss(self) -> None:
        """Answer a click on a private message by deleting that message."""
        await self.acknowledge()
        if self.private_id:
            await self._message(self.private_id).delete()

    def close(self) -> None:
        self._timer.cancel()

    async def _answer_with(self, send: Callable[[Screen], Awaitable[PrivateMessage]], screen: Screen) -> PrivateMessage:
        if screen.uploads:
            self._begin_deferring()  # an upload could use up the three seconds
        message = await with_picture_fallback(send, screen)
        self.answered = True
        return message

    async def _send(self, screen: Screen) -> PrivateMessage:
        if not await self._deferred():
            sent = await self.interaction.response.send_message(**as_new(screen), ephemeral=True)
            return self._message(sent.message_id)
        if self.private_id:
            return await self._message(self.private_id).follow_with(screen)
        return self._message((await self.interaction.edit_original_response(**as_edit(screen))).id)

    async def _replace(self, screen: Screen) -> PrivateMessage:
        if await self._deferred():
            await self.interaction.edit_original_response(**as_edit(screen))
        else:
            await update_clicked_message(self.interaction, as_edit_payload(screen))
        return self._message(self.private_id)

    def _message(self, message_id: int | None) -> PrivateMessage:
        return PrivateMessage(self.interaction.followup, message_id, self._expires)

    def _begin_deferring(self) -> None:
        if self._deferral is None and not self.interaction.response.is_done():
            self._deferral = self._tasks.spawn(self._send_deferral())

    async def _send_deferral(self) -> None:
        # If this fails, the answer itself is still tried.
        with suppress(*FAILURES):
            # Deferring a click on a public message without `thinking` would aim this token at that message.
            await self.interaction.response.defer(ephemeral=True, thinking=not self.private_id)

    async def _deferred(self) -> bool:
        self._timer.cancel()
        if self._deferral:
            await asyncio.wait([self._deferral])
        return self.interaction.response.is_done()
