"""The robots of Crazy Eights."""

from random import Random

from engine.games.crazy8.deal import Crazy8Deal, Crazy8View
from engine.games.crazy8.policy import good_move
from engine.moves import Move
from engine.robots.strategy import Strategy, table_of
from engine.robots.tells import Tells, read_tells

HASTY_WILD = 0.3
MISSED_RANK_MATCH = 0.7


class Crazy8Strategy(Strategy[Crazy8Deal, Crazy8View]):
    def easy(self, view: Crazy8View, rng: Random) -> Move:
        """Follows suit with any card, spends wild cards early, and never looks at the other players."""
        plays = [move for move in view.moves if move.cards]
        if not plays:
            return view.moves[0]
        plain = [move for move in plays if not move.suit]
        if not plain or (len(plain) < len(plays) and rng.random() < HASTY_WILD):
            held = [card.suit for card in view.hand if card.rank not in view.rules.wild_ranks]
            return max((move for move in plays if move.suit), key=lambda move: held.count(move.suit))
        following = [move for move in plain if move.cards[0].suit is view.suit]
        return rng.choice(following if following and rng.random() < MISSED_RANK_MATCH else plain)

    def standard(self, view: Crazy8View, rng: Random) -> Move:
        return good_move(table_of(Crazy8Deal, view), view.turn, read_tells(view))

    def playout_move(self, deal: Crazy8Deal, seat: int, rng: Random) -> Move:
        return good_move(deal, seat, Tells([None] * deal.players, [None] * deal.players))

    def value(self, deal: Crazy8Deal, view: Crazy8View) -> float:
        return float(deal.points()[view.turn] > 0)


STRATEGY = Crazy8Strategy()
