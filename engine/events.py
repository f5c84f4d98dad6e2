"""What happens at a table. Every event is public: none holds a card that some player may not see."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.cards import Card, Suit


class DrawCause(StrEnum):
    NO_PLAY = auto()
    CHOICE = auto()
    DEBT = auto()
    REFILL = auto()
    NO_CALL = auto()
    UNCALLED_FINISH = auto()
    MAGIC_FINISH = auto()
    MISTAKE = auto()


class HandEnding(StrEnum):
    WENT_OUT = auto()
    BLOCKED = auto()
    PLAYED_OUT = auto()
    MOON = auto()
    SUN = auto()
    STALEMATE = auto()


@dataclass(frozen=True, slots=True)
class Event:
    pass


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    """The card that starts the pile."""

    card: Card


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    count: int


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    """Everyone has chosen: passed cards change hands, or face-up cards are shown."""


@dataclass(frozen=True, slots=True)
class SeatEvent(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Played(SeatEvent):
    cards: tuple[Card, ...]
    suit: Suit | None = None


@dataclass(frozen=True, slots=True)
class Drew(SeatEvent):
    count: int
    cause: DrawCause


@dataclass(frozen=True, slots=True)
class Passed(SeatEvent):
    pass


@dataclass(frozen=True, slots=True)
class Skipped(SeatEvent):
    pass


@dataclass(frozen=True, slots=True)
class Reversed(SeatEvent):
    pass


@dataclass(frozen=True, slots=True)
class Chose(SeatEvent):
    """The seat has chosen its cards to pass or to lay face up."""


@dataclass(frozen=True, slots=True)
class Named(SeatEvent):
    suit: Suit


@dataclass(frozen=True, slots=True)
class CutDebt(SeatEvent):
    by: int
    left: int


@dataclass(frozen=True, slots=True)
class Called(SeatEvent):
    last_card: bool


@dataclass(frozen=True, slots=True)
class Mistook(SeatEvent):
    taken_back: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class TurnEnded(SeatEvent):
    """Closes a turn in a game whose turns take several moves."""


@dataclass(frozen=True, slots=True)
class BrokeHearts(SeatEvent):
    pass


@dataclass(frozen=True, slots=True)
class TookTrick(SeatEvent):
    leader: int
    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Flipped(SeatEvent):
    card: Card
    fits: bool


@dataclass(frozen=True, slots=True)
class PickedUp(SeatEvent):
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Burned(Event):
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class WentOut(SeatEvent):
    pass


@dataclass(frozen=True, slots=True)
class HandScored(Event):
    """`cards` are the reasons for `points`, by seat: cards left, or penalty cards taken.

    `seat` went out or shot the moon, and `closing` is the hand's last move, which the next deal hides.
    """

    number: int
    ending: HandEnding
    seat: int | None
    points: tuple[int, ...]
    totals: tuple[int, ...]
    cards: tuple[tuple[Card, ...], ...]
    closing: tuple[Event, ...]
