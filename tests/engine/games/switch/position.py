"""Positions of Switch."""

from engine.cards import cards
from tests.engine.table import Table

STOCK = "3D 4D 5D 6D 9D 10D QD KD 3S 4S 5S 6S 9S 10S"


def position(hands, /, *, pile, stock=STOCK, move_count=0, calls=False, **rules):
    """Seat 0 is to play. Calls are off unless asked for, so that they do not cloud the other rules."""
    laid = tuple(cards(pile))
    suit = laid[-1].suit
    table = Table("switch", hands.count("|") + 1, calls=calls, **rules)
    return table.lay_out(hands, stock=stock, pile=laid, suit=suit, opening=(suit, 0, 0), move_count=move_count)
