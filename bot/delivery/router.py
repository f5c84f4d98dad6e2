"""The one way in for every click and command: limits, routing, and an answer whatever goes wrong."""

import inspect
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

import discord

from bot.blocks.ids import read_id
from bot.blocks.parts import note
from bot.blocks.reader import Reader
from bot.delivery.errors import FAILURES
from bot.delivery.people import People
from bot.delivery.request import Request
from bot.faults import describe, log, log_fault
from bot.limits import Allowance
from bot.metrics import Metrics
from bot.refusals import RefusalCode, Refused
from bot.screens.refusals import fault_sentence, refusal_sentence
from bot.tables.state import Person
from bot.tasks import Tasks
from data.errors import StorageError

Handler = Callable[..., Awaitable[None]]
CLICK_PERIOD = 10
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Router:
    def __init__(self, tasks: Tasks, metrics: Metrics, max_clicks: int) -> None:
        self.clicks = Allowance(max_clicks, CLICK_PERIOD)
        self.closing = False
        #: Set once the database is open.
        self.people: People | None = None
        self._tasks, self._metrics = tasks, metrics
        self._routes: dict[str, tuple[Handler, list[object]]] = {}

    def add(self, action: str, handler: Handler) -> None:
        if action in self._routes:
            raise ValueError(f"two handlers for the action {action!r}")
        _request, *arguments = inspect.signature(handler).parameters.values()
        self._routes[action] = handler, [argument.annotation for argument in arguments]

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether to go on with an interaction. If not, it has been answered."""
        if interaction.type is discord.InteractionType.autocomplete:
            return not self.closing
        if self.closing:
            code = RefusalCode.RESTARTING
        elif interaction.guild_id is None:
            code = RefusalCode.SERVERS_ONLY
        elif not self.clicks.take(interaction.user.id):
            code = RefusalCode.TOO_FAST
        else:
            return True
        async with self.answering(interaction):
            raise Refused(code)
        return False

    async def route(self, interaction: discord.Interaction) -> Person | None:
        """Pass a click to its handler, and say who made it. Discord does not vouch for ids, so they are checked."""
        if not await self.admit(interaction):
            return None
        async with self.answering(interaction) as request:
            action, words = read_id(cast(dict[str, Any], interaction.data).get("custom_id", ""))
            if action not in self._routes:
                raise Refused(RefusalCode.UNKNOWN_BUTTON)
            handler, types = self._routes[action]
            await handler(request, *_arguments(words, types))
        return request.person

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Request]:
        """Wrap a handler, so that a refusal or an error becomes a private answer."""
        self._tasks.adopt()
        began, request = time.perf_counter(), Request(interaction, self._tasks)
        try:
            if self.people:
                request.person = await self.people.behind(interaction)
                request.say = self.people.reader(request.person)
                request.public_say = await self.people.public_reader(interaction, request.person)
            yield request
        except Exception as error:
            sentence = _explain(error, request.say)
            if not request.answered:
                with suppress(*FAILURES):
                    request.on_refusal(await request.send(note(sentence)))
        finally:
            request.close()
            self._metrics.click_seconds.observe(time.perf_counter() - began)


def _arguments(words: list[str], types: list[object]) -> list[str | int]:
    """The words of a button's id, as the handler's parameters want them."""
    if len(words) != len(types):
        raise Refused(RefusalCode.UNKNOWN_BUTTON)
    pairs = list(zip(words, types, strict=True))
    if any(wanted is int and not _NUMBER.fullmatch(word) for word, wanted in pairs):
        raise Refused(RefusalCode.UNKNOWN_BUTTON)
    return [int(word) if wanted is int else word for word, wanted in pairs]


def _explain(error: Exception, say: Reader) -> str:
    if isinstance(error, StorageError):
        log.error("The database failed: %s", error)
        error = Refused(RefusalCode.NOT_SAVED)
    elif isinstance(error, FAILURES):
        log.warning("Could not answer an interaction: %s", describe(error))
        error = Refused(RefusalCode.DISCORD_FAILED)
    if isinstance(error, Refused):
        return refusal_sentence(error, say)
    return fault_sentence(log_fault("answering an interaction", error), say)
