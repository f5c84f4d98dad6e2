"""Handing a screen to discord.py, and sending it without its picture if that is refused."""

from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any, TypeVar

import discord

from bot.blocks.parts import MAX_CHOICE, Form, Part, Screen, clipped, walk
from bot.delivery.errors import may_be_about_upload
from bot.discord_internals import BuiltLayout

T = TypeVar("T")

NO_PINGS = discord.AllowedMentions.none()
_COMPONENTS_V2 = discord.MessageFlags(components_v2=True).value
_MAX_FORM_TEXT = 45
_PICTURE = discord.ComponentType.media_gallery.value


async def with_picture_fallback(
    send: Callable[[Screen], Awaitable[T]], screen: Screen, on_refusal: Callable[[], None] | None = None
) -> T:
    """Send a screen, and once more without its picture if Discord may have refused that. Its text says the same."""
    try:
        return await send(screen)
    except discord.HTTPException as error:
        if not may_be_about_upload(error) or not any(part["type"] == _PICTURE for part in walk(screen.parts)):
            raise
    if on_refusal:
        on_refusal()
    return await send(Screen(_without_pictures(screen.parts)))


def _without_pictures(parts: list[Part]) -> list[Part]:
    return [
        part | {"components": _without_pictures(part["components"])} if "components" in part else part
        for part in parts
        if part["type"] != _PICTURE
    ]


def _files(screen: Screen) -> list[discord.File]:
    return [discord.File(BytesIO(upload.data), upload.name) for upload in screen.uploads]


def as_new(screen: Screen) -> dict[str, Any]:
    """Keyword arguments that send a screen."""
    arguments = {"view": BuiltLayout(screen.parts), "allowed_mentions": NO_PINGS}
    return arguments | {"files": _files(screen)} if screen.uploads else arguments


def as_edit(screen: Screen) -> dict[str, Any]:
    """Keyword arguments that turn a message into a screen. An edit forgets `allowed_mentions` unless given it."""
    return {"view": BuiltLayout(screen.parts), "allowed_mentions": NO_PINGS, "attachments": _files(screen)}


def as_ping(content: str, label: str, custom_id: str, only: discord.AllowedMentions) -> dict[str, Any]:
    """Keyword arguments that send a plain message with one button. A Components V2 one gives an empty notification."""
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label=label, custom_id=custom_id, style=discord.ButtonStyle.primary))
    view.stop()
    return {"content": content, "view": view, "allowed_mentions": only}


def as_modal(form: Form) -> discord.ui.Modal:
    """It is sent stopped, as views are, and the router gets its answer."""
    modal = discord.ui.Modal(title=clipped(form.title, _MAX_FORM_TEXT), custom_id=form.custom_id)
    line: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(custom_id="line", max_length=form.max_length)
    modal.add_item(
        discord.ui.Label(
            text=clipped(form.label, _MAX_FORM_TEXT), description=clipped(form.hint, MAX_CHOICE), component=line
        )
    )
    modal.stop()
    return modal


def as_edit_payload(screen: Screen) -> dict[str, Any]:
    """What `as_edit` comes to on the wire, for a screen without uploads."""
    assert not screen.uploads
    return {
        "components": screen.parts,
        "flags": _COMPONENTS_V2,
        "allowed_mentions": NO_PINGS.to_dict(),
        "attachments": [],
    }
