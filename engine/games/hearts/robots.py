"""The Hearts robots."""

from collections.abc import Sequence
from random import Random

from engine.cards import Card
from engine.games.hearts.bits import BIT_OF, CARD_OF, mask
from engine.games.hearts.deal import PASS_SIZE, HeartsDeal, HeartsView
from engine.games.hearts.heuristics import choose_card
from engine.games.hearts.passing import choose_pass
from engine.games.hearts.rules import HeartsRules
from engine.games.hearts.sight import scoring_jack, sight_of_deal, sight_of_view
from engine.moves import PLAY, Move, Verb, with_cards
from engine.robots.strategy import Strategy

_BEGINNER_SLIPS = 0.25


def _usual_pass(hand: Sequence[Card], rules: HeartsRules) -> Move:
    three = choose_pass(mask(hand), scoring_jack(rules))
    return with_cards(Verb.PASS, (card for card in hand if BIT_OF[card] & three))


class HeartsStrategy(Strategy[HeartsDeal, HeartsView]):
    def easy(self, view: HeartsView, rng: Random) -> Move:
        """Passes and throws away high cards, otherwise plays low, counts nothing, and often slips."""
        if view.passing:
            high = sorted(view.hand, key=lambda card: -card.rank)[: 2 * PASS_SIZE]
            return with_cards(Verb.PASS, rng.sample(high, PASS_SIZE))
        if rng.random() < _BEGINNER_SLIPS:
            return rng.choice(view.moves)
        discarding = view.trick and view.moves[0].cards[0].suit is not view.trick[0].suit
        return (max if discarding else min)(view.moves, key=lambda move: move.cards[0].rank)

    def standard(self, view: HeartsView, rng: Random) -> Move:
        if view.passing:
            return _usual_pass(view.hand, view.rules)
        return PLAY[CARD_OF[choose_card(sight_of_view(view))]]

    def playout_move(self, deal: HeartsDeal, seat: int, rng: Random) -> Move:
        if deal.passing:
            return _usual_pass(deal.hands[seat], deal.rules)
        legal = deal.playable(deal.hands[seat])
        return PLAY[legal[0] if len(legal) == 1 else CARD_OF[choose_card(sight_of_deal(deal, seat, legal))]]

    def value(self, deal: HeartsDeal, view: HeartsView) -> float:
        assert view.seat is not None
        points = deal.points()
        return sum(points) / len(points) - points[view.seat]


STRATEGY = HeartsStrategy()
