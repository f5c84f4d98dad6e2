"""The robots of Palace."""

from collections.abc import Callable, Sequence
from random import Random

from engine.games.palace.deal import PALACE_SIZE, PalaceDeal, PalaceView
from engine.games.palace.inference import picked_up, read_hands
from engine.games.palace.policy import good_move, preciousness
from engine.moves import Move, Verb, with_cards
from engine.robots.chances import chance_by_cards_left
from engine.robots.evidence import Sampler
from engine.robots.strategy import Strategy, Unit, table_of
from engine.view import Guess

CARELESS_PLAY = 0.35
FACE_UP_CHOICES = 4


class PalaceStrategy(Strategy[PalaceDeal, PalaceView]):
    unit = Unit.WIN_CHANCE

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

    def candidates(self, view: PalaceView) -> Sequence[Move]:
        """Suits never matter, nor does which unseen card is flipped."""
        moves = list(
            {(move.verb, *sorted(card.rank for card in move.cards)): move for move in view.moves[::-1]}.values()
        )
        if view.setting_up:
            worth = preciousness(view.rules.wild_threes)
            return sorted(moves, key=lambda move: -sum(worth[card.rank] for card in move.cards))[:FACE_UP_CHOICES]
        return moves

    def sampler(self, view: PalaceView, rng: Random) -> Callable[[], Guess]:
        return Sampler(view, read_hands(view), rng)

    def playout_move(self, deal: PalaceDeal, seat: int, rng: Random) -> Move:
        return good_move(deal, seat, [()] * deal.players)

    def value(self, deal: PalaceDeal, view: PalaceView) -> float:
        assert view.seat is not None
        return chance_by_cards_left(deal, view.seat)


STRATEGY = PalaceStrategy()
