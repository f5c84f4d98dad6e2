"""Short ways to lay out the coach's positions."""

from engine.cards import cards
from engine.games.hearts.deal import HeartsDeal
from engine.games.hearts.rules import PENALTIES
from tests.engine.games.crazy8.position import position as crazy8_position
from tests.engine.table import Table, by_seat, deck

STOCK = "3S 4S 5S 6S 7S"


def crazy8(hands, /, pile="5H", stock=STOCK, **rules):
    return crazy8_position(hands, pile=pile, stock=stock, **rules)


def crazy8_dealt(hands, then):
    return Table("crazy8", 2, decks=[deck(hands, then)], draw="one")


def hearts(hands, /, takers=(1, 2), leader=0, **rules):
    """Three players. The points that are not shown were taken by `takers`, in turn."""
    table, taken = Table("hearts", 3, passing=False, **rules), [[], [], []]
    shown = {card for hand in by_seat(hands) for card in hand}
    for count, card in enumerate(card for card in HeartsDeal.pack(table.game.rules, 3) if card not in shown):
        taken[takers[count % len(takers)] if card in PENALTIES else count % 3].append(card)
    return table.lay_out(hands, turn=leader, leader=leader, taken=tuple(map(tuple, taken)), hearts_broken=True)


def hearts_dealt(hand, **rules):
    """Four players, and seat 0 holds this."""
    rest = [str(card) for card in HeartsDeal.pack(None, 4) if card not in cards(hand)]
    return Table("hearts", 4, decks=[deck(" | ".join([hand, *(" ".join(rest[n::3]) for n in range(3))]))], **rules)
