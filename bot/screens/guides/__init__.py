"""The text that teaches each game, in Discord's markdown. A game's module here holds its `GUIDE`."""

import importlib
from dataclasses import dataclass

from engine.games import GAMES


@dataclass(frozen=True, slots=True)
class Guide:
    """`pitch` is one line and `summary` one phone screen. `rules` is complete, house rules aside, in pages."""

    title: str
    pitch: str
    summary: str
    rules: tuple[str, ...]
    tips: str


def guide(game: str) -> Guide:
    if game not in GAMES:
        raise ValueError(f"unknown game {game[:40]!r}; choose from {', '.join(GAMES)}")
    found: Guide = importlib.import_module(f"{__name__}.{game}").GUIDE
    return found
