"""Feats in Crazy Eights."""

from engine.feats import Feat
from engine.view import View


def feats(view: View, seat: int) -> dict[Feat, int]:
    return {
        Feat.HANDS_WON: sum(hand.seat == seat or hand.points[seat] > 0 for hand in view.scored_hands),
        Feat.LARGEST_HAND: max((hand.points[seat] for hand in view.scored_hands), default=0),
    }
