"""Feats in Palace."""

from engine.events import Burned, Flipped, PickedUp, SeatEvent
from engine.feats import Feat
from engine.view import View


def feats(view: View, seat: int) -> dict[Feat, int]:
    burns, mover = 0, None
    for event in view.history:
        if isinstance(event, SeatEvent):
            mover = event.seat
        elif isinstance(event, Burned):
            burns += mover == seat
        else:
            mover = None  # a ten that is turned up burns by itself
    own = [event for event in view.history if isinstance(event, SeatEvent) and event.seat == seat]
    return {
        Feat.BURNS: burns,
        Feat.LUCKY_FLIPS: sum(isinstance(event, Flipped) and event.fits for event in own),
        Feat.LARGEST_PICKUP: max((len(event.cards) for event in own if isinstance(event, PickedUp)), default=0),
    }
