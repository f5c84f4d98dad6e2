"""Positions of Hearts."""

from engine.cards import cards
from tests.engine.table import Table, by_seat

#: Each seat of four holds one whole suit.
SUITS_APART = " | ".join(" ".join(f"{rank}{suit}" for rank in [*range(2, 11), *"JQKA"]) for suit in "CDHS")
ALL_BUT_ONE_POINT = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH QS"


def position(hands, /, *, taken=None, broken=False, **rules):
    """Seat 0 is to lead. Unless `taken` says otherwise, seat 1 has won a trick with no points in it."""
    return next_position(Table("hearts", hands.count("|") + 1, **rules), hands, taken=taken, broken=broken)


def next_position(table, hands, *, taken=None, broken=False):
    won = by_seat(taken) if taken else [cards("2C") if seat == 1 else [] for seat in range(table.game.players)]
    return table.lay_out(hands, taken=tuple(map(tuple, won)), hearts_broken=broken, passing=False, turn=0, leader=0)


def last_trick(table, *, taken):
    """Seat 0 of three takes the last trick, and the ace of hearts with it. Returns the hand's points."""
    next_position(table, "AH | 5C | 6C", taken=taken).play("play AH", "play 5C", "play 6C")
    return table.scored.points
