"""What one reader may know of a table. Its screens are drawn from this alone, so they cannot show a hidden card."""

from typing import NamedTuple

from bot.tables.state import TableState
from bot.tables.table import REPLACEABLE_AFTER, Table
from engine.events import Event
from engine.view import View


class Snapshot(NamedTuple):
    #: Without its seed.
    state: TableState
    #: The reader's own, or a spectator's. None in a lobby.
    view: View | None
    own_moves: int
    awaited: list[int]
    may_start_clock: list[int]
    #: On the monotonic clock.
    deadline: float | None
    replaceable_at: float
    #: What forced moves have done for the reader since their own last move.
    forced: tuple[Event, ...] = ()


def snapshot(table: Table, user_id: int | None = None) -> Snapshot:
    state = table.state
    seat = None if user_id is None else state.seat_of(user_id)
    if seat is not None and not state.seats[seat].is_playing:
        seat = None
    return Snapshot(
        state=table.public_state,
        view=table.game.view(seat) if table.game else None,
        own_moves=0 if seat is None else table.moves_by[seat],
        awaited=table.awaited_people(),
        may_start_clock=table.may_start_clock(),
        deadline=table.deadline,
        replaceable_at=table.since + REPLACEABLE_AFTER,
        forced=() if seat is None else table.forced_events.get(seat, ()),
    )
