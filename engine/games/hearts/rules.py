"""The house rules of Hearts, and what each card costs."""

from typing import Literal

from pydantic import Field

from engine.cards import HEARTS, PACK, card
from engine.rules import MatchRules, switch

QUEEN_OF_SPADES, JACK_OF_DIAMONDS = card("QS"), card("JD")
PENALTIES = {each: 1 for each in PACK if each.suit is HEARTS} | {QUEEN_OF_SPADES: 13}
MOON, SUN, JACK_BONUS = 26, -52, -10


class HeartsRules(MatchRules):
    moon: Literal["add", "subtract", "off"] = Field(
        "add",
        title="Moon",
        description="Shooting the moon adds 26 to the others, subtracts 26 from you, or is off and costs you 26",
    )
    sun: bool = switch("Sun", "Taking every trick scores -52, in place of the moon")
    jack_of_diamonds: bool = switch("Jack of diamonds", "Whoever takes the jack of diamonds scores -10")
    queen_breaks_hearts: bool = switch(
        "Queen breaks hearts", "Hearts may also be led once the queen of spades has been played"
    )
    passing: bool = switch("Passing", "Pass three cards before most hands", default=True)
