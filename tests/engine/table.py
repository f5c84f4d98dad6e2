"""Lay out a position as it would look on a card table, play on from it, and read the table back.

Seats are divided by `|`, seat 0 first. A pile is written with its top card last and a stock with its top
card first. Cards that a position does not mention are off the table.
"""

import pytest

from engine import IllegalMove, new_game
from engine.cards import SUITS, cards
from engine.view import Guess


def by_seat(drawing):
    return [cards(part) for part in drawing.split("|")]


def written(some_cards):
    return " ".join(map(str, some_cards))


def drawn_by_seat(groups):
    return " | ".join(written(sorted(group)) or "-" for group in groups)


def naming(move):
    """The four ways to make a move that names a suit."""
    return {f"{move} {suit}" for suit in SUITS}


def deck(hands, then=""):
    """The stacked pack that deals these hands, with `then` on top of the stock."""
    rounds = zip(*by_seat(hands), strict=True)
    return [str(card) for one_round in rounds for card in one_round] + then.split()


class Table:
    def __init__(self, name, players, *, decks=None, **rules):
        self.game = new_game(name, players, rules, seed=1, decks=decks)

    def lay_out(self, hands, *, stock="", reserved=None, **shown):
        """Replace the hand in progress. `shown` sets any field of the game's view."""
        view = self.view().model_copy(update=shown)
        unseen = Guess(by_seat(hands), cards(stock)[::-1], reserved or [[] for _ in range(view.players)])
        self.game = self.game.copy()
        self.game.deal = self.game.kind.imagine(view, unseen, self.game.deal.shuffle)
        self.game.deal.history = []
        return self

    def play(self, *moves):
        """Make each move for whoever is on turn, and return the events of the last."""
        for move in moves:
            events = self.game.play(self.turn, move)
        return events

    def refusal(self, move, seat=None):
        with pytest.raises(IllegalMove) as refused:
            self.game.play(self.turn if seat is None else seat, move)
        return refused.value.reason

    def view(self, seat=None):
        return self.game.view(seat)

    @property
    def turn(self):
        return self.game.waiting_on[0]

    @property
    def moves(self):
        return set(map(str, self.game.legal_moves(self.turn)))

    @property
    def hands(self):
        """Each hand sorted by suit (C, D, H, S) and then rank; an empty one is `-`."""
        return drawn_by_seat(self.view(seat).hand for seat in range(self.game.players))

    @property
    def pile(self):
        return written(self.view().pile)

    @property
    def stock(self):
        return written(reversed(self.game.deal.secrets(None).stock))

    @property
    def scored(self):
        """The hand that ended last."""
        return self.game.scored_hands[-1]
