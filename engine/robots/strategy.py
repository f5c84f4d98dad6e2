"""What a game's robots need to know about it. Each game has a `robots` module with its `STRATEGY`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from engine.cards import JOKER
from engine.deal import Deal, V
from engine.games import GAMES
from engine.moves import Move
from engine.robots.search import Budget, Estimate, search
from engine.view import Guess, View

D = TypeVar("D", bound=Deal[Any, Any])


def table_of(kind: type[D], view: View) -> D:
    """The view as a deal, for a policy that reads no hidden card: one stand-in takes the place of them all."""
    hands = [[JOKER] * size for size in view.hand_sizes]
    reserved = [[JOKER] * size for size in view.reserved_sizes()]
    return kind.imagine(view, Guess(hands, [JOKER] * view.stock_size, reserved), list.reverse)


class Strategy(ABC, Generic[D, V]):
    @abstractmethod
    def easy(self, view: V, rng: Random) -> Move:
        """A casual beginner's move."""

    @abstractmethod
    def standard(self, view: V, rng: Random) -> Move:
        """A good player's move, by rules of thumb. Quick enough for the event loop."""

    @abstractmethod
    def playout_move(self, deal: D, seat: int, rng: Random) -> Move:
        """A cheap, sensible move in an imagined deal."""

    @abstractmethod
    def value(self, deal: D, view: V) -> float:
        """How good the end of an imagined deal is for the view's seat; higher is better."""

    def candidates(self, view: V) -> Sequence[Move]:
        """The legal moves worth searching."""
        return view.moves

    def sampler(self, view: V, rng: Random) -> Callable[[], Guess]:
        """A source of guesses at the unseen cards that agree with all that has been seen."""
        return lambda: GAMES[view.game].blind_guess(view, rng)

    def evaluate(self, view: V, moves: Sequence[Move], rng: Random, budget: Budget) -> list[Estimate]:
        """What each move is worth, the best first."""
        return search(self, view, moves, rng, budget)
