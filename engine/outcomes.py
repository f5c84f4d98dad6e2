"""What the coach watches for in playouts, and the rules of thumb that it may quote."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Outcome:
    """Something that follows a move, which the player wants or would avoid. It happens or not, unless it is counted."""

    name: str
    wanted: bool
    counted: bool = False


@dataclass(frozen=True, slots=True)
class Maxim:
    """A rule of thumb. It is quoted only if the playouts bear out something that it `predicts`.

    If they also single out a reason, that must be one that it predicts or `leads_to`. One that `pays_late` may do so
    after the turns that are watched, so a sure gain bears it out too, if nothing speaks against it.
    """

    name: str
    predicts: tuple[Outcome, ...]
    leads_to: tuple[Outcome, ...] = ()
    pays_late: bool = False


@dataclass(frozen=True, slots=True)
class Aim:
    """A plan that turns the game upside down, and so must be told. A move has it if `goal` has the `least_chance`.

    It has rules of thumb of its own, and the only figure that is told is the goal's.
    """

    name: str
    goal: Outcome
    least_chance: float


#: Anything that the coach has a sentence for.
Point = Outcome | Maxim | Aim


class Playout(NamedTuple):
    """`outcomes` come in the order in which they are tried as a reason: the most telling first."""

    value: float
    outcomes: Mapping[Outcome, float]


# Those of any game that is won by getting rid of one's cards.
OUT_SOON = Outcome("you go out by your next turn", wanted=True)
RIVAL_OUT = Outcome("a rival goes out before your next turn", wanted=False)
LAID_NOW = Outcome("cards you lay in this turn", wanted=True, counted=True)
TAKE_NEXT = Outcome("you take cards in your next turn", wanted=False)
RIVAL_TAKES = Outcome("the next player takes cards", wanted=True)
TAKEN_SOON = Outcome("cards you take in this turn and the next few", wanted=False, counted=True)
#: How many turns, after this one, are soon.
SOON = 5

SAVES_STRONG_CARD = Maxim(
    "saves a strong card", predicts=(TAKE_NEXT, TAKEN_SOON), leads_to=(OUT_SOON, LAID_NOW), pays_late=True
)
