"""Handing a screen to discord.py."""

from enum import IntEnum
from io import BytesIO
from typing import Any

import aiohttp
import discord

from bot.screens.parts import Part, Screen

#: Everything that a request to Discord can raise when it does not go through.
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
#: discord.py would wait five minutes for a silent server.
PATIENCE = 30
NO_PINGS = discord.AllowedMentions.none()
_COMPONENTS_V2 = discord.MessageFlags(components_v2=True).value


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_OLD_EDITS = 30046
    THREAD_ARCHIVED = 50083
    THREAD_LOCKED = 160005


def status_of(error: BaseException) -> int | None:
    return error.status if isinstance(error, discord.HTTPException) else None


def code_of(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


class _Layout(discord.ui.LayoutView):
    """A layout that is already built. It is stopped, so discord.py keeps nothing and one listener gets the clicks."""

    def __init__(self, parts: list[Part]) -> None:
        super().__init__(timeout=None)
        self._parts = parts
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._parts

    def has_components_v2(self) -> bool:
        return True


def _files(screen: Screen) -> list[discord.File]:
    return [discord.File(BytesIO(upload.data), upload.name) for upload in screen.uploads]


def as_new(screen: Screen) -> dict[str, Any]:
    """Keyword arguments that send a screen."""
    arguments = {"view": _Layout(screen.parts), "allowed_mentions": NO_PINGS}
    return arguments | {"files": _files(screen)} if screen.uploads else arguments


def as_edit(screen: Screen) -> dict[str, Any]:
    """Keyword arguments that turn a message into a screen. An edit forgets `allowed_mentions` unless given it."""
    return {"view": _Layout(screen.parts), "allowed_mentions": NO_PINGS, "attachments": _files(screen)}


def as_edit_payload(screen: Screen) -> dict[str, Any]:
    """What `as_edit` comes to on the wire, for a screen without uploads."""
    assert not screen.uploads
    return {
        "components": screen.parts,
        "flags": _COMPONENTS_V2,
        "allowed_mentions": NO_PINGS.to_dict(),
        "attachments": [],
    }
