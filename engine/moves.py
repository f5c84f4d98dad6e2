"""Moves, and why one may be refused. A game's own verbs and refusals are in its `moves.py`."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from engine.cards import JOKER, PACK, SUITS, Card, Suit, card

MAX_NOTATION_LENGTH = 64


class Verb(StrEnum):
    PLAY = auto()
    DRAW = auto()
    PASS = auto()


class Move(NamedTuple):
    """A move of any game. `str(move)` is its notation, and its cards are kept sorted."""

    verb: StrEnum
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None
    position: int | None = None

    def __str__(self) -> str:
        words = (self.verb, *self.cards, self.suit, self.position)
        return " ".join(str(word) for word in words if word is not None)


class Refusal(StrEnum):
    NOT_A_MOVE = auto()
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    ALREADY_CHOSEN = auto()
    CHOOSE_THREE = auto()
    NOT_NOW = auto()
    NOT_HELD = auto()
    DOES_NOT_FIT = auto()
    NAME_A_SUIT = auto()
    NO_SUIT_TO_NAME = auto()
    MUST_PLAY = auto()
    MUST_DRAW = auto()
    NOTHING_TO_DRAW = auto()
    FACING_DEBT = auto()


class IllegalMove(ValueError):
    """A move that the rules do not allow. The game is as it was."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.replace("_", " ")


# Search makes millions of moves, so the common ones are built once.
DRAW, PASS = Move(Verb.DRAW), Move(Verb.PASS)
PLAY = {each: Move(Verb.PLAY, (each,)) for each in (*PACK, JOKER)}
PLAY_NAMING = {each: [Move(Verb.PLAY, (each,), suit) for suit in SUITS] for each in PLAY}


def with_cards(verb: StrEnum, cards: Iterable[Card]) -> Move:
    return Move(verb, tuple(sorted(cards)))


@lru_cache(maxsize=1024)
def parse_move(notation: str, verbs: tuple[StrEnum, ...], position_verbs: tuple[StrEnum, ...]) -> Move:
    """Read a move's notation, in either case and with its cards in any order."""
    if len(notation) > MAX_NOTATION_LENGTH:
        raise IllegalMove(Refusal.NOT_A_MOVE)
    try:
        first, *rest = notation.upper().split()
        verb = {each.upper(): each for each in verbs}[first]
        if verb in position_verbs:
            (position,) = rest
            return Move(verb, position=int(position))
        suit = Suit(rest.pop()) if rest and rest[-1] in SUITS else None
        return Move(verb, tuple(sorted(map(card, rest))), suit)
    except (KeyError, ValueError):
        raise IllegalMove(Refusal.NOT_A_MOVE) from None
