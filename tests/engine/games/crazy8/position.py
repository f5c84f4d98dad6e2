"""Positions of Crazy Eights."""

from engine.cards import cards
from tests.engine.table import Table


def position(hands, /, *, pile, stock="", move_count=0, **rules):
    """Seat 0 is to play."""
    table = Table("crazy8", hands.count("|") + 1, **rules)
    return next_position(table, hands, pile=pile, stock=stock, move_count=move_count)


def next_position(table, hands, *, pile, **rest):
    laid = tuple(cards(pile))
    return table.lay_out(hands, pile=laid, suit=laid[-1].suit, turn=0, **rest)
