"""What one seat may know. Screens, robots and the coach get a view and nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer

from engine.cards import Card
from engine.events import Event, HandScored
from engine.moves import Move
from engine.rules import Rules


def _plain(value: object) -> Any:
    if isinstance(value, Event):
        parts = {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
        return {"event": type(value).__name__, **parts}
    if isinstance(value, Card | Move):
        return str(value)
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


AS_PLAIN_DATA = PlainSerializer(_plain)
_NO_EXTRAS: dict[str, Any] = {"__pydantic_extra__": None, "__pydantic_private__": None}


class View(BaseModel):
    """`seat` is None for a spectator. `moves` are this seat's legal moves; `history` is this hand's."""

    model_config = ConfigDict(frozen=True, arbitrary_types_allowed=True)

    game: str
    rules: Rules
    seat: int | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    stock_size: int
    turn: int
    waiting_on: tuple[int, ...]
    moves: Annotated[tuple[Move, ...], AS_PLAIN_DATA]
    hand_number: int
    move_count: int
    history: Annotated[tuple[Event, ...], AS_PLAIN_DATA]
    scores: tuple[int, ...]
    scored_hands: Annotated[tuple[HandScored, ...], AS_PLAIN_DATA]
    places: tuple[int, ...] | None
    #: Read it with `deal_class_of`.
    deal_class: Any = Field(default=None, exclude=True, repr=False)

    @classmethod
    def unchecked(cls, **values: Any) -> Self:
        """From every field, in its own type. A move needs five views, and `model_construct` is slower than checking."""
        view = cls.__new__(cls)
        view.__setstate__(_NO_EXTRAS | {"__dict__": values, "__pydantic_fields_set__": set(values)})
        return view

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    def placed_cards(self) -> Iterable[Card]:
        """The cards that lie where this seat can account for them: in no other hand, stock or reserve."""
        return self.hand

    def reserved_sizes(self) -> tuple[int, ...]:
        """By seat, how many cards lie outside the hand where this seat cannot see them."""
        return (0,) * self.players

    def cost(self, move: Move) -> int:
        """How many cards a move is known to bring into the hand as a penalty."""
        return 0

    def forced_move(self) -> Move | None:
        """The only legal move, if making it at once tells the table nothing that the move itself would not."""
        if len(self.moves) == 1 and self.is_seen_to_be_forced(self.moves[0]):
            return self.moves[0]
        return None

    def is_seen_to_be_forced(self, move: Move) -> bool:
        """Whether anyone who watches this, the seat's only legal move, can tell that there was no other."""
        return False


@dataclass(slots=True)
class Guess:
    """Where the cards lie that one seat cannot see. That seat's own entry in `hands` is empty.

    `stock` has its top card last. `reserved` matches `View.reserved_sizes()`.
    """

    hands: list[list[Card]]
    stock: list[Card]
    reserved: list[list[Card]]
