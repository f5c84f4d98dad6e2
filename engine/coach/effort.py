"""How hard the coach may think. The engine has no clock, so whoever asks says how much of the time has gone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

from engine.levels import strategy
from engine.robots.search import Budget
from engine.robots.strategy import Strategy
from engine.robots.uncompiled import Uncompiled


@dataclass(frozen=True, slots=True)
class Effort:
    """A search has at most `playouts`, and a reason is drawn from at most `deals`.

    Both end early once `spent()`, a share of the whole time, reaches `until`. Left out, no time ever passes.
    """

    playouts: int = 60_000
    deals: int = 2000
    spent: Callable[[], float] = float
    until: float = 1.0
    compiled: bool = True

    @property
    def left(self) -> float:
        return max(0.0, self.until - self.spent())

    def part(self, share: float) -> Self:
        """The next part of the time that is left."""
        return replace(self, until=self.until - (1 - min(1.0, share)) * self.left)

    def budget(self, *, race: bool = False) -> Budget:
        return Budget(self.playouts, lambda: self.spent() >= self.until, race, cautious=True)

    def strategy(self, game: str) -> Strategy[Any, Any]:
        return strategy(game) if self.compiled else Uncompiled(strategy(game))
