"""Whom a screen is drawn for. One click draws screens for several readers, so each screen is handed its own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from bot.blocks.card_names import card_name, rank_name, suit_name
from bot.blocks.faces import PLAIN, Faces, Subject
from bot.blocks.parts import Part
from bot.language import ENGLISH, Language
from engine.cards import Card, Suit


@dataclass(frozen=True, slots=True, kw_only=True)
class Reader:
    """Name it `say`: `say("Your turn")` is how a message is both extracted and translated.

    In `text_mode` cards are spelt out, and nothing may rest on colour, position or an emoji.
    """

    language: Language = ENGLISH
    faces: Faces = PLAIN
    text_mode: bool = False

    def __call__(self, message: str, /, **fields: object) -> str:
        return self.language.wording(message).format_map(fields)

    def plural(self, one: str, many: str, n: int, /, **fields: object) -> str:
        return self.language.plural(one, many, n, **fields)

    def in_context(self, context: str, message: str, /, **fields: object) -> str:
        return self.language.in_context(context, message, **fields)

    def listed(self, items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
        return self.language.listed(items, style)

    def joined(self, items: Iterable[str]) -> str:
        return self.language.joined(items)

    def labelled(self, label: str, value: object) -> str:
        return self.language.say("{label}: {value}", label=label, value=value)

    def with_icon(self, icon: str, line: str) -> str:
        """An emoji that only decorates. A screen reader is spared it."""
        return line if self.text_mode else f"{icon} {line}"

    def emoji(self, subject: Subject) -> Part | None:
        """For a button or a menu."""
        return None if self.text_mode else self.faces.emoji(subject)

    def card(self, card: Card) -> str:
        return self.card_name(card) if self.text_mode else self.faces.card(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return (self.joined if self.text_mode else " ".join)(map(self.card, cards))

    def suit(self, suit: Suit) -> str:
        """Its name in bold, after its emoji."""
        name = f"**{self.suit_name(suit)}**"
        return name if self.text_mode or not self.faces.emoji(suit) else f"{self.faces.inline(suit)} {name}"

    def card_name(self, card: Card) -> str:
        return card_name(card, self.language)

    def rank_name(self, rank: int) -> str:
        return rank_name(rank, self.language)

    def suit_name(self, suit: Suit) -> str:
        return suit_name(suit, self.language)


@lru_cache(maxsize=64)
def reader_for(language: Language, faces: Faces, text_mode: bool = False) -> Reader:
    """A click needs six readers, and there are only a few different ones."""
    return Reader(language=language, faces=faces, text_mode=text_mode)
