"""The robots of Palace."""

from random import Random

from engine.cards import Card
from engine.events import PickedUp, Played
from engine.games.palace.deal import PALACE_SIZE, PalaceDeal, PalaceView
from engine.games.palace.policy import good_move
from engine.moves import Move, Verb, with_cards
from engine.robots.strategy import Strategy, table_of

CARELESS_PLAY = 0.35


def picked_up(view: PalaceView) -> list[list[Card]]:
    """By seat, the cards that it was seen to pick up and has not laid since."""
    known: list[list[Card]] = [[] for _ in range(view.players)]
    for event in view.history:
        if type(event) is Played:
            for card in event.cards:
                if card in known[event.seat]:
                    known[event.seat].remove(card)
        elif type(event) is PickedUp:
            known[event.seat] += event.cards
    return known


class PalaceStrategy(Strategy[PalaceDeal, PalaceView]):
    def easy(self, view: PalaceView, rng: Random) -> Move:
        """Goes by the number on the card, so wastes twos and tens, and now and then lays anything that fits."""
        if view.setting_up:
            return with_cards(Verb.FACEUP, sorted(view.hand, key=lambda card: card.rank)[-PALACE_SIZE:])
        plays = [move for move in view.moves if move.cards]
        if not plays or rng.random() < CARELESS_PLAY:
            return rng.choice(plays or view.moves)
        return min(plays, key=lambda move: (move.cards[0].rank, -len(move.cards)))

    def standard(self, view: PalaceView, rng: Random) -> Move:
        assert view.seat is not None
        return good_move(table_of(PalaceDeal, view), view.seat, picked_up(view))

    def playout_move(self, deal: PalaceDeal, seat: int, rng: Random) -> Move:
        return good_move(deal, seat, [()] * deal.players)

    def value(self, deal: PalaceDeal, view: PalaceView) -> float:
        return float(deal.ended_by == view.seat)


STRATEGY = PalaceStrategy()
