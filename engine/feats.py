"""Feats: what is worth remembering of a seat's game, beyond its place. Each game finds its own, in `feats.py`."""

from enum import StrEnum, auto
from importlib import import_module

from engine.game import Game


class Feat(StrEnum):
    """The values are stored, so none may change."""

    HANDS_WON = auto()
    LARGEST_HAND = auto()
    MOONS = auto()
    CLEAN_HANDS = auto()
    QUEENS_TAKEN = auto()
    BURNS = auto()
    LUCKY_FLIPS = auto()
    LARGEST_PICKUP = auto()
    LONGEST_RUN = auto()
    CARDS_DODGED = auto()
    LARGEST_DEBT = auto()


def feats_of(game: Game) -> list[dict[str, int]]:
    """By seat, the size of each feat that it performed. Nothing is replayed, so this is quick."""
    find = import_module(f"engine.games.{game.name}.feats").feats
    view = game.view(None)
    return [{feat: size for feat, size in find(view, seat).items() if size} for seat in range(game.players)]
