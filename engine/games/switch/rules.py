"""The house rules of Switch, and its magic cards."""

from engine.cards import ACE, JACK, cards
from engine.rules import Rules, switch

MAGIC_RANKS = frozenset({ACE, 2, 7, 8, JACK})
BLACK_JACKS = frozenset(cards("JC JS"))
RED_JACKS = frozenset(cards("JD JH"))
TWO_DEBT, JACK_DEBT = 2, 5
CALL_PENALTY, MISTAKE_PENALTY, MAGIC_PENALTY = 2, 2, 1


class SwitchRules(Rules):
    calls: bool = switch(
        "Calls", "Call before your last card, and the turn before a closing run, or draw two", default=True
    )
    chains: bool = switch("Chains", "In place of runs, each card need only match the one before in rank or suit")
    magic_finish: bool = switch(
        "Magic finish", "You may go out on a magic card. If off, doing so costs a card instead", default=True
    )
    strict: bool = switch("Strict", "Playable cards are not pointed out, and trying a wrong one costs two cards")
