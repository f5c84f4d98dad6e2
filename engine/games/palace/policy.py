"""How a good player chooses in Palace. It reads its own cards, the table and what the others were seen to take."""

from collections.abc import Sequence
from functools import cache

from engine.cards import ACE, RANKS, Card
from engine.games.palace.deal import PALACE_SIZE, PalaceDeal
from engine.moves import PICKUP, PLAY, Move, Verb, with_cards

#: A rank this precious, or more, fits on anything.
SPECIAL = ACE + 1
#: From this rank up, a card is worth more kept than shed with its twin.
HIGH = 13
#: A player with this many cards in hand, or fewer, is worth stopping.
DANGER = 3


@cache
def preciousness(wild_threes: bool) -> dict[int, int]:
    """By rank, how much a card is worth keeping."""
    specials = (3, 2, 10) if wild_threes else (2, 10)
    return {rank: rank for rank in RANKS} | {rank: SPECIAL + place for place, rank in enumerate(specials)}


def best_three(hand: Sequence[Card], wild_threes: bool) -> Move:
    worth = preciousness(wild_threes)
    return with_cards(Verb.FACEUP, sorted(sorted(hand), key=lambda card: worth[card.rank])[-PALACE_SIZE:])


def good_move(deal: PalaceDeal, seat: int, known: Sequence[Sequence[Card]]) -> Move:
    """`known` gives, by seat, the cards that everybody knows to be in its hand."""
    rules = deal.rules
    live = deal.live_cards(seat)
    if deal.setting_up:
        return best_three(live, rules.wild_threes)
    if not live:
        return deal.moves(seat)[0]
    fitting, worth = rules.fitting_ranks(deal.pile), preciousness(rules.wild_threes)
    ranks = sorted({card.rank for card in live} & fitting, key=worth.__getitem__)
    if not ranks:
        return PICKUP
    rank = ranks[0]
    if len(ranks) > 1 and not deal.stock:
        rival = deal.next_in(seat)
        held = len(deal.hands[rival])
        theirs = deal.face_up[rival] if not held else known[rival] if len(known[rival]) == held <= DANGER else ()
        if theirs:
            for each in ranks:
                beating = rules.fitting_ranks([next(card for card in live if card.rank == each)])
                if worth[each] < SPECIAL and not any(card.rank in beating for card in theirs):
                    rank = each
                    break
    cards = sorted(card for card in live if card.rank == rank)
    if len(cards) == 1 or (worth[rank] >= SPECIAL and (deal.stock or len(cards) < len(live))):
        return PLAY[cards[0]]
    return Move(Verb.PLAY, tuple(cards))
