"""What laying some cards in Palace would do to the pile and the turn."""

from typing import NamedTuple

from engine.cards import JOKER_RANK, Card
from engine.games.palace.deal import BURNING_SET, PalaceDeal


class Effect(NamedTuple):
    """`diverts`: a skip or a reverse takes the turn from the next player. `fitting`: the ranks that could follow."""

    diverts: bool
    next_seat: int
    fitting: frozenset[int]
    burns: bool = False


def effect_of(deal: PalaceDeal, seat: int, cards: tuple[Card, ...]) -> Effect:
    rules, rank, pile = deal.rules, cards[0].rank, [*deal.pile, *cards]
    four = [card.rank for card in pile[-BURNING_SET:]].count(rank) == BURNING_SET
    if rank == 10 or four:
        again = rank == 10 or rules.four_plays_again
        return Effect(False, seat if again else deal.next_in(seat), rules.fitting_ranks([]), burns=True)
    next_seat = deal.next_in(seat, reversing=rank == JOKER_RANK)
    if rank == 8 and rules.eights_skip:
        next_seat = deal.next_in(next_seat)
    return Effect(next_seat != deal.next_in(seat), next_seat, rules.fitting_ranks(pile))
