"""The house rules of Crazy Eights, and what they make of each rank."""

from typing import Literal, Self

from pydantic import Field, model_validator

from engine.cards import ACE, JACK, JOKER_RANK, KING, QUEEN, Card
from engine.rules import MatchRules, switch

PowerRank = Literal["off", "queens", "twos", "aces"]
_POWER_RANKS = {"off": None, "queens": QUEEN, "twos": 2, "aces": ACE}
_WILD_RANKS = {
    name: frozenset({*ranks, JOKER_RANK}) for name, ranks in {"eights": [8], "jacks": [JACK], "both": [8, JACK]}.items()
}
WILD_COUNT = 50


class Crazy8Rules(MatchRules):
    draw: Literal["until_playable", "one"] = Field(
        "until_playable", title="Draw", description="With no play, draw until a card fits, or only one card"
    )
    reshuffle: bool = switch("Reshuffle", "When the stock runs out, the pile is shuffled into a new one")
    free_draw: bool = switch("Free draw", "You may draw one card, and end your turn, although you could play")
    wild: Literal["eights", "jacks", "both"] = Field(
        "eights", title="Wild cards", description="The cards that fit on anything and name a suit"
    )
    skip: PowerRank = Field("off", title="Skip", description="The rank that makes the next player lose a turn")
    reverse: PowerRank = Field("off", title="Reverse", description="The rank that changes the direction")
    draw_two: bool = switch("Draw two", "A two makes the next player draw two and lose their turn")
    draw_four: bool = switch("Draw four", "A four makes the next player draw four and lose their turn")
    jokers: bool = switch("Jokers", "Two jokers a pack: wild, and the next player draws four and loses a turn")
    stacking: bool = switch(
        "Stacking", "Answer a penalty with another to pass the total on. Needs draw_two, draw_four or jokers"
    )

    @model_validator(mode="after")
    def _refuse_clashes(self) -> Self:
        if self.skip == self.reverse != "off":
            raise ValueError(f"skip and reverse are both set to {self.skip}, but a rank has one power at most")
        for name, rank in (("skip", self.skip), ("reverse", self.reverse)):
            if rank == "twos" and self.draw_two:
                raise ValueError(f"{name} and draw_two both use twos, but a rank has one power at most")
        if self.stacking and not self.penalties:
            raise ValueError("stacking needs draw_two, draw_four or jokers")
        return self

    @property
    def wild_ranks(self) -> frozenset[int]:
        return _WILD_RANKS[self.wild]

    @property
    def skip_rank(self) -> int | None:
        return _POWER_RANKS[self.skip]

    @property
    def reverse_rank(self) -> int | None:
        return _POWER_RANKS[self.reverse]

    @property
    def penalties(self) -> dict[int, int]:
        """How many cards each penalty rank makes the next player draw."""
        options = ((self.draw_two, 2, 2), (self.draw_four, 4, 4), (self.jokers, JOKER_RANK, 4))
        return {rank: cards for on, rank, cards in options if on}

    def count(self, card: Card) -> int:
        """What a card left in the hand is worth."""
        if card.rank in self.wild_ranks:
            return WILD_COUNT
        if JACK <= card.rank <= KING:
            return 10
        return 1 if card.rank == ACE else card.rank
