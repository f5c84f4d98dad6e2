"""What a move button knew when it was drawn, and whether its click still stands."""

from typing import NamedTuple

from bot.refusals import RefusalCode, Refused
from bot.tables.state import Mover
from bot.tables.table import PendingMove, Table
from engine.moves import Move


class Claim(NamedTuple):
    """The deal's number, the seat's own move count, the table's move number, and the move's cost in cards."""

    deal: int
    own_moves: int
    table_moves: int
    cost: int = 0


def claim_now(table: Table, seat: int, move: Move | None = None) -> Claim:
    assert table.game
    view = table.game.view(seat)
    return Claim(view.hand_number, table.moves_by[seat], view.move_count, view.cost(move) if move else 0)


def check_current(table: Table, seat: int, claim: Claim) -> None:
    """Refuse a double click, or a button from an earlier deal. A hand that is merely behind may still move."""
    assert table.game
    if (claim.deal, claim.own_moves) != (table.game.deal.number + 1, table.moves_by[seat]):
        raise Refused(RefusalCode.OUT_OF_DATE)


def try_claimed_move(table: Table, seat: int, claim: Claim, move: Move) -> PendingMove:
    """A person's move, tried on a copy of the game. Raises `IllegalMove` if the rules refuse it."""
    assert table.game
    check_current(table, seat, claim)
    pending = table.try_move(seat, move, Mover.PERSON)
    current = claim_now(table, seat, move)
    if claim.cost != current.cost:
        raise Refused(RefusalCode.COST_CHANGED)
    # A game may accept a move that it does not list, as a mistake. Lag must never cause one.
    if claim.table_moves != current.table_moves and move not in table.game.view(seat).moves:
        raise Refused(RefusalCode.OUT_OF_DATE)
    return pending
