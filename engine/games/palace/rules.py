"""The house rules of Palace, and what fits on a pile under them."""

from collections.abc import Sequence
from functools import cache

from engine.cards import RANKS, Card
from engine.rules import Rules, switch


class PalaceRules(Rules):
    play_to_last: bool = switch("Play to last", "Play on until one player is left, for every place")
    four_plays_again: bool = switch("Four plays again", "Whoever completes four of a kind goes again")
    free_pickup: bool = switch("Free pickup", "You may pick up the pile although you could play")
    wild_threes: bool = switch("Wild threes", "A 3 fits on anything, and the card under it still counts")
    sevens_low: bool = switch("Sevens low", "On a 7, only 7 or lower, a 2 or a 10 fits")
    eights_skip: bool = switch("Eights skip", "Laying eights makes the next player lose their turn")

    def card_to_beat(self, pile: Sequence[Card]) -> Card | None:
        for card in reversed(pile):
            if card.rank != 3 or not self.wild_threes:
                return card
        return None

    def fitting_ranks(self, pile: Sequence[Card]) -> frozenset[int]:
        card = self.card_to_beat(pile)
        return _fitting(card.rank if card else 2, self.wild_threes, self.sevens_low)


@cache
def _fitting(top: int, wild_threes: bool, sevens_low: bool) -> frozenset[int]:
    plain = [rank for rank in RANKS if (rank <= 7 if sevens_low and top == 7 else rank >= top)]
    return frozenset({*plain, 2, 10, *([3] if wild_threes else [])})
