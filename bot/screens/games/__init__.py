"""Each game's own words and buttons. A game's module here holds its `SCREENS`."""

from functools import cache
from importlib import import_module
from typing import Any

from bot.screens.games.base import GameScreens


@cache
def screens_for(game: str) -> GameScreens[Any]:
    found: GameScreens[Any] = import_module(f"{__name__}.{game}").SCREENS
    return found
