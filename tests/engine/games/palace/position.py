"""Positions of Palace."""

from engine.cards import cards
from tests.engine.table import Table, by_seat, deck

DOWN = "3C 4C 5C | 3D 4D 5D"
DEALT = "6C 7C 9C QC KC AC | 6D 7D 9D QD KD AD"


def position(hands, /, *, pile="", up=None, down=None, stock="", quiet_moves=0, **rules):
    """Seat 0 is to play. Nobody has face-up or face-down cards unless `up` or `down` draws them."""
    nothing = "|" * hands.count("|")
    face_down = by_seat(down or nothing)
    return Table("palace", len(face_down), **rules).lay_out(
        hands,
        stock=stock,
        reserved=face_down,
        setting_up=False,
        face_up=tuple(map(tuple, by_seat(up or nothing))),
        face_down=tuple(tuple(range(len(three))) for three in face_down),
        pile=tuple(cards(pile)),
        quiet_moves=quiet_moves,
    )


def dealt(stock="", **rules):
    return Table("palace", 2, decks=[deck(DOWN) + deck(DEALT, then=stock)], **rules)


def set_up(stock, **rules):
    """Two players, each with a 6, a 7 and a 9 in hand, at the moment the pile is started."""
    table = dealt(stock, **rules)
    table.play("faceup QC KC AC", "faceup QD KD AD")
    return table


def fitting(pile, **rules):
    """The ranks that may go on a pile."""
    table = position("2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS | 3C", pile=pile, **rules)
    return " ".join(str(move.cards[0])[:-1] for move in table.game.legal_moves(0) if move.cards)
