"""Feats in Switch."""

from engine.events import CutDebt, DrawCause, Drew, Mistook, Played, SeatEvent, TurnEnded
from engine.feats import Feat
from engine.view import View


def feats(view: View, seat: int) -> dict[Feat, int]:
    own = [event for event in view.history if isinstance(event, SeatEvent) and event.seat == seat]
    runs = [0]
    for event in own:
        if isinstance(event, Played):
            runs[-1] += 1
        elif isinstance(event, Mistook):
            runs[-1] = 0
        elif isinstance(event, TurnEnded):
            runs.append(0)
    debts = (event.count for event in own if isinstance(event, Drew) and event.cause is DrawCause.DEBT)
    return {
        Feat.LONGEST_RUN: max(runs),
        Feat.CARDS_DODGED: sum(event.by for event in own if isinstance(event, CutDebt)),
        Feat.LARGEST_DEBT: max(debts, default=0),
    }
