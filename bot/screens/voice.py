"""Who a screen is speaking to, and what it calls everyone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.screens.faces import Faces
from bot.screens.words import listed, safe_name
from bot.tables.state import Seat, TableState

FORGOTTEN = "A former player"


@dataclass(frozen=True, slots=True)
class Voice:
    """`names` are already escaped. `me` is the reader's seat on a private screen."""

    names: Sequence[str]
    faces: Faces
    me: int | None = None

    def name(self, seat: int) -> str:
        """To begin a sentence or a line."""
        return "You" if seat == self.me else self.names[seat]

    def whom(self, seat: int) -> str:
        return "you" if seat == self.me else self.names[seat]

    def group(self, seats: Sequence[int]) -> str:
        return listed([self.whom(seat) for seat in seats])


@lru_cache(maxsize=4096)
def _shown_name(name: str, is_robot: bool) -> str:
    return f"🤖\N{NO-BREAK SPACE}{name}" if is_robot else safe_name(name or FORGOTTEN)


def seat_name(seat: Seat) -> str:
    return _shown_name(seat.name, seat.robot and seat.user_id is None and bool(seat.name))


def voice_at(state: TableState, faces: Faces, me: int | None = None) -> Voice:
    return Voice([seat_name(seat) for seat in state.seats], faces, me)
