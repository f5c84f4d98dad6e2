"""The robots of Switch."""

from random import Random

from engine.cards import ACE
from engine.games.switch.deal import SwitchDeal, SwitchView
from engine.games.switch.policy import good_move, should_call
from engine.moves import CALL, DONE, Move
from engine.robots.strategy import Strategy, table_of
from engine.robots.tells import Tells, read_tells

FORGOTTEN_CALL = 0.25
MISSED_RUN = 0.25
HASTY_ACE = 0.3


class SwitchStrategy(Strategy[SwitchDeal, SwitchView]):
    def easy(self, view: SwitchView, rng: Random) -> Move:
        """Lays any card that fits, cuts runs short, spends aces early and sometimes forgets to call."""
        plays = [move for move in view.moves if move.cards]
        if CALL in view.moves and plays and len(view.hand) == 2 and rng.random() > FORGOTTEN_CALL:
            return CALL
        if DONE in view.moves and rng.random() < MISSED_RUN:
            return DONE
        if plays:
            plain = [move for move in plays if move.cards[0].rank != ACE]
            return rng.choice(plain if plain and rng.random() > HASTY_ACE else plays)
        held = [card.suit for card in view.hand]
        return max((move for move in view.moves if move != CALL), key=lambda move: held.count(move.suit))

    def standard(self, view: SwitchView, rng: Random) -> Move:
        deal = table_of(SwitchDeal, view)
        return CALL if should_call(deal, view.turn) else good_move(deal, view.turn, read_tells(view))

    def playout_move(self, deal: SwitchDeal, seat: int, rng: Random) -> Move:
        if should_call(deal, seat):
            return CALL
        return good_move(deal, seat, Tells([None] * deal.players, [None] * deal.players))

    def value(self, deal: SwitchDeal, view: SwitchView) -> float:
        return float(deal.ended_by == view.seat)


STRATEGY = SwitchStrategy()
