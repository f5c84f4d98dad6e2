"""Feats in Hearts."""

from engine.feats import Feat
from engine.games.hearts.rules import PENALTIES, QUEEN_OF_SPADES
from engine.view import View


def feats(view: View, seat: int) -> dict[Feat, int]:
    # Taking nothing is no feat when it lets someone else shoot the moon.
    taken = [hand.cards[seat] for hand in view.scored_hands if hand.seat is None]
    return {
        Feat.MOONS: sum(hand.seat == seat for hand in view.scored_hands),
        Feat.CLEAN_HANDS: sum(not any(card in PENALTIES for card in cards) for cards in taken),
        Feat.QUEENS_TAKEN: sum(QUEEN_OF_SPADES in cards for cards in taken),
    }
