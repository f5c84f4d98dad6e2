"""What a game tells the coach. The defaults suit a game that is won by getting rid of one's cards."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from engine.deal import Deal, V, deal_class_of
from engine.events import Drew, Event, HandEnding, Mistook, Played, SeatEvent
from engine.moves import Move
from engine.outcomes import (
    LAID_NOW,
    OUT_SOON,
    RIVAL_OUT,
    RIVAL_TAKES,
    SOON,
    TAKE_NEXT,
    TAKEN_SOON,
    Aim,
    Maxim,
    Outcome,
    Playout,
)
from engine.robots.strategy import Strategy


class Flow(NamedTuple):
    """Cards that left a seat, that it had to take, and that only made its hand up again."""

    laid: int = 0
    taken: int = 0
    refilled: int = 0


class Coach(Generic[V]):
    #: Moves that are nearer than this, in the search's unit, are about equal, however sure the search is.
    margin: ClassVar[float] = 0.006
    #: The least gain for which a hint leaves the plain move, which rules of thumb explain, or a review shows a move.
    departure: ClassVar[float] = margin
    aim: ClassVar[Aim | None] = None

    def playouts(
        self, strategy: Strategy[Any, V], view: V, moves: Sequence[Move], rng: Random
    ) -> Iterator[list[Playout]]:
        """For one guessed deal after another, what comes of each move."""
        luck = Random(0)
        guess, play_out = strategy.sampler(view, rng), self.playout(strategy, view, luck)
        while True:
            world, seed = deal_class_of(view).imagine(view, guess(), luck.shuffle), rng.getrandbits(32)
            results = []
            for move in moves:
                luck.seed(seed)  # every move meets the same styles, slips and shuffles
                deal = world.copy()
                deal.history = []
                play_out(deal, move)
                results.append(Playout(strategy.value(deal, view), self.observe(view, move, world, deal)))
            yield results

    def playout(self, strategy: Strategy[Any, V], view: V, rng: Random) -> Callable[[Any, Move], None]:
        return strategy.playout(view, rng)

    def observe(self, view: V, move: Move, start: Deal[Any, Any], end: Deal[Any, Any]) -> dict[Outcome, float]:
        """What one playout showed. The history of `end` begins with the move."""
        seat, events = view.seat, (each for each in end.history or () if isinstance(each, SeatEvent))
        assert seat is not None
        mine: list[Flow] = []
        rivals: list[Flow] = []
        for whose, turn in groupby(events, lambda event: event.seat):
            (mine if whose == seat else rivals).append(Flow(*map(sum, zip(*map(self.flow, turn), strict=True))))
            if len(mine) > SOON:
                break
        held = start.points()[seat] if start.single_deal else len(view.hand)
        return {
            OUT_SOON: held == sum(turn.laid - turn.taken - turn.refilled for turn in mine[:2]),
            RIVAL_OUT: len(mine) < 2 and end.ending is HandEnding.WENT_OUT and end.ended_by != seat,
            LAID_NOW: sum(turn.laid for turn in mine[:1]),
            TAKE_NEXT: any(turn.taken for turn in mine[1:2]),
            RIVAL_TAKES: any(turn.taken for turn in rivals[:1]),
            TAKEN_SOON: sum(turn.taken for turn in mine),
        }

    def flow(self, event: Event) -> Flow:
        match event:
            case Played():
                return Flow(laid=len(event.cards))
            case Drew():
                return Flow(taken=event.count)
            case Mistook():
                return Flow(laid=-len(event.taken_back))
        return Flow()

    def maxims(self, view: V, better: Move, other: Move) -> Iterator[Maxim]:
        """The rules of thumb that one move keeps and the other breaks, the most telling first."""
        return iter(())

    def aim_maxims(self, view: V, better: Move, other: Move) -> Iterator[Maxim]:
        """The same, for a move that has the game's `aim`."""
        return iter(())

    def distinct(self, view: V, moves: list[Move]) -> list[Move]:
        """The first of each set of moves that have the same effect."""
        first: dict[Hashable, Move] = {}
        for move in moves:
            first.setdefault(self.comparison_key(move), move)
        return list(first.values())

    def comparison_key(self, move: Move) -> Hashable:
        """Moves with equal keys have the same effect."""
        return move

    def is_choice(self, view: V, move: Move) -> bool:
        """Whether the player had a different move to choose."""
        return len(self.distinct(view, [move, *view.moves])) > 1

    def rest_of_turn(self, view: V, move: Move) -> V | None:
        """What the seat sees after the move, if its turn goes on and no card has come to light."""
        return None

    def in_order(self, view: V, turn: Sequence[Move]) -> tuple[Move, ...]:
        """A whole turn, as a player should be told it."""
        return tuple(turn)

    def position_judged(self, view: V, played: Move) -> V:
        """The position in which a move is weighed against the others."""
        return view


def imagined_after(view: V, moves: Sequence[Move]) -> Deal[Any, V]:
    """The table after the seat's own moves. Read nothing from it that rests on a hidden card."""
    assert view.seat is not None
    deal_class = deal_class_of(view)
    guess = deal_class.blind_guess(view, Random(0))
    del guess.stock[view.stock_size :]
    deal = deal_class.imagine(view, guess, list.sort)
    deal.history = list(view.history)
    for move in moves:
        deal.apply(view.seat, move)
    return deal
