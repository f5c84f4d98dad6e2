"""Components V2 messages as plain data, which is quick to build and can be compared with what was last sent."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any

import orjson

Part = dict[str, Any]

MAX_COMPONENTS, MAX_TEXT, ROW_WIDTH, MAX_OPTIONS = 40, 4000, 5, 25
MAX_LABEL, MAX_CHOICE, MAX_PLACEHOLDER, MAX_ALT_TEXT = 80, 100, 150, 1024
FELT, GOLD, SLATE, RED = 0x1F8B4C, 0xF0B232, 0x4E5058, 0xDA373C


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes


@dataclass(frozen=True)
class Screen:
    parts: list[Part]
    uploads: tuple[Upload, ...] = ()

    @cached_property
    def fingerprint(self) -> int:
        return hash((orjson.dumps(self.parts), self.uploads))


def clipped(words: str, most: int) -> str:
    """Discord refuses a whole message for one label that a translation has made too long."""
    return words if len(words) <= most else words[: most - 1] + "…"


@dataclass(frozen=True, kw_only=True)
class Form:
    """A modal that asks for one line of text."""

    custom_id: str
    title: str
    label: str
    hint: str
    max_length: int


def text(*lines: str | None) -> Part:
    """Lines that are None are left out."""
    return {"type": 10, "content": "\n".join([line for line in lines if line is not None])}


def button(
    label: str | None, custom_id: str, style: Style = Style.GREY, *, emoji: Part | None = None, disabled: bool = False
) -> Part:
    part: Part = {"type": 2, "style": int(style), "custom_id": custom_id}
    if label:
        part["label"] = clipped(label, MAX_LABEL)
    if emoji:
        part["emoji"] = emoji
    if disabled:
        part["disabled"] = True
    return part


def link(label: str, url: str) -> Part:
    return {"type": 2, "style": 5, "label": clipped(label, MAX_LABEL), "url": url}


def row(*buttons: Part | None) -> Part:
    """Buttons that are None are left out."""
    return {"type": 1, "components": list(filter(None, buttons))}


def rows(buttons: Sequence[Part], width: int = ROW_WIDTH) -> list[Part]:
    return [row(*buttons[start : start + width]) for start in range(0, len(buttons), width)]


def option(
    label: str, value: str, *, description: str | None = None, emoji: Part | None = None, chosen: bool = False
) -> Part:
    extras = {"description": clipped(description or "", MAX_CHOICE), "emoji": emoji, "default": chosen}
    used = {key: extra for key, extra in extras.items() if extra}
    return {"label": clipped(label, MAX_CHOICE), "value": value} | used


def select(custom_id: str, placeholder: str, options: list[Part], least: int = 1, most: int = 1) -> Part:
    """A menu, in its own row."""
    menu = {"type": 3, "custom_id": custom_id, "placeholder": clipped(placeholder, MAX_PLACEHOLDER), "options": options}
    return row(menu | {"min_values": least, "max_values": most})


def user_select(custom_id: str, placeholder: str, most: int) -> Part:
    """Discord's own menu of the server's members, in its own row."""
    menu = {"type": 5, "custom_id": custom_id, "placeholder": clipped(placeholder, MAX_PLACEHOLDER)}
    return row(menu | {"min_values": 1, "max_values": most})


def channel_select(custom_id: str, placeholder: str, chosen: int | None) -> Part:
    """Discord's own menu of the server's text and announcement channels, in its own row."""
    menu: Part = {"type": 8, "custom_id": custom_id, "placeholder": placeholder, "channel_types": [0, 5]}
    if chosen:
        menu["default_values"] = [{"id": str(chosen), "type": "channel"}]
    return row(menu | {"min_values": 1, "max_values": 1})


def section(words: Part, beside: Part) -> Part:
    """A text with a button at its side."""
    return {"type": 9, "components": [words], "accessory": beside}


def picture(upload: Upload, alt_text: str) -> Part:
    media = {"media": {"url": f"attachment://{upload.name}"}, "description": clipped(alt_text, MAX_ALT_TEXT)}
    return {"type": 12, "items": [media]}


def download(upload: Upload) -> Part:
    return {"type": 13, "file": {"url": f"attachment://{upload.name}"}}


def divider() -> Part:
    return {"type": 14, "divider": True, "spacing": 1}


def panel(*parts: Part | None, colour: int = FELT) -> Part:
    """Parts that are None are left out."""
    return {"type": 17, "accent_color": colour, "components": list(filter(None, parts))}


def note(sentence: str, *buttons: Part | None) -> Screen:
    """A short answer."""
    return Screen([text(sentence), row(*buttons)] if any(buttons) else [text(sentence)])


def walk(parts: Iterable[Part]) -> Iterator[Part]:
    for part in parts:
        yield part
        yield from walk(part.get("components", ()))
        if "accessory" in part:
            yield part["accessory"]
