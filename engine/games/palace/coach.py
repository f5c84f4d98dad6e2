"""What the coach looks for in Palace."""

from collections.abc import Callable, Hashable, Iterator
from random import Random
from typing import Any

from engine.advice import Coach, Flow
from engine.cards import Card
from engine.deal import Deal
from engine.events import Drew, Event
from engine.games.palace.ai.effects import effect_of
from engine.games.palace.ai.policy import HIGH, SPECIAL, preciousness
from engine.games.palace.ai.robots import STRATEGY
from engine.games.palace.deal import PalaceDeal, PalaceView
from engine.games.palace.events import Flipped, PickedUp
from engine.moves import Move
from engine.outcomes import (
    LAID_NOW,
    OUT_SOON,
    RIVAL_OUT,
    RIVAL_TAKES,
    SAVES_STRONG_CARD,
    SOON,
    TAKE_NEXT,
    TAKEN_SOON,
    Maxim,
    Outcome,
)
from engine.robots.strategy import Strategy, table_of

_PICKING_UP = (TAKE_NEXT, TAKEN_SOON)
LOW_FIRST = Maxim("sheds a lower card", predicts=_PICKING_UP, leads_to=(OUT_SOON,), pays_late=True)
KEEPS_ONE_BACK = Maxim("splits a strong set", predicts=_PICKING_UP, leads_to=(OUT_SOON,), pays_late=True)
LAYS_A_SET = Maxim("lays a whole set", predicts=(LAID_NOW,), leads_to=(OUT_SOON,))
BURNS = Maxim("burns the pile", predicts=(*_PICKING_UP, LAID_NOW), leads_to=(OUT_SOON,), pays_late=True)
PRESSES = Maxim("leaves a harder card to beat", predicts=(RIVAL_TAKES, RIVAL_OUT), leads_to=_PICKING_UP)
STRONG_LAST = Maxim("keeps stronger cards for the end", predicts=(), pays_late=True)
SET_LAST = Maxim("lays three of a rank face up", predicts=(), pays_late=True)
#: Enough for the turns that are watched, with some to spare for playing again.
_ROUNDS_WATCHED = SOON + 3


def _strength(view: PalaceView, held: Card) -> int:
    return held.rank if view.rules.is_ordinary(held.rank) else SPECIAL


def _burns(view: PalaceView, move: Move) -> bool:
    return effect_of(table_of(PalaceDeal, view), view.turn, move.cards).burns


def _presses(view: PalaceView, better: Move, other: Move) -> bool:
    """Whether both moves leave the turn to one rival, and fewer ranks fit after the better."""
    table = table_of(PalaceDeal, view)
    hard, easy = (effect_of(table, view.turn, move.cards) for move in (better, other))
    return hard.next_seat == easy.next_seat != view.turn and len(hard.fitting) < len(easy.fitting)


class PalaceCoach(Coach[PalaceView]):
    departure = 0.025

    def playout(
        self, strategy: Strategy[Any, PalaceView], view: PalaceView, rng: Random
    ) -> Callable[[Any, Move], None]:
        """While the stock lasts, playing to the end would leave time for too few deals to tell a reason by."""
        if not view.stock_size:
            return super().playout(strategy, view, rng)
        return STRATEGY.playout(view, rng, _ROUNDS_WATCHED * view.players)

    def observe(self, view: PalaceView, move: Move, start: Deal[Any, Any], end: Deal[Any, Any]) -> dict[Outcome, float]:
        return {} if view.setting_up else super().observe(view, move, start, end)

    def flow(self, event: Event) -> Flow:
        match event:
            case Drew():
                return Flow(refilled=event.count)
            case Flipped():
                return Flow(laid=1)
            case PickedUp():
                return Flow(taken=len(event.cards))
        return super().flow(event)

    def maxims(self, view: PalaceView, better: Move, other: Move) -> Iterator[Maxim]:
        spent, spared = ([_strength(view, each) for each in move.cards] for move in (better, other))
        if view.setting_up:
            ranks, other_ranks = ({each.rank for each in move.cards} for move in (better, other))
            if len(ranks) == 1 < len(other_ranks):
                yield SET_LAST
            if sum(spent) > sum(spared):
                yield STRONG_LAST
        elif spent and spared:
            plays = [move for move in view.moves if move.cards]
            worth = preciousness(view.rules)
            if view.pile and _burns(view, better) and not _burns(view, other):
                yield BURNS
            if spared[0] == SPECIAL and worth[better.cards[0].rank] < worth[other.cards[0].rank]:
                yield SAVES_STRONG_CARD
            is_whole_set = not any(move.cards[0].rank == spent[0] and len(move.cards) > len(spent) for move in plays)
            if len(spent) > len(spared) and is_whole_set and spent[0] < (HIGH if view.stock_size else SPECIAL):
                yield LAYS_A_SET
            elif len(spent) < len(spared) and better.cards[0].rank == other.cards[0].rank and spent[0] >= HIGH:
                yield KEEPS_ONE_BACK
            lowest = min(_strength(view, move.cards[0]) for move in plays)
            if lowest == spent[0] < spared[0] < SPECIAL:
                yield LOW_FIRST
            if _presses(view, better, other):
                yield PRESSES

    def comparison_key(self, move: Move) -> Hashable:
        return move.verb, *sorted(each.rank for each in move.cards)
