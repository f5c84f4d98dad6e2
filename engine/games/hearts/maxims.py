"""The rules of thumb of Hearts, and the cards that each is true of."""

from collections.abc import Iterator
from statistics import fmean

from engine.cards import HEARTS, SPADES, Card, Suit
from engine.games.hearts.ai.knowledge import NO_MOON, NOBODY, sole_taker
from engine.games.hearts.deal import HeartsDeal, HeartsView
from engine.games.hearts.outcomes import FIRST_PLACE, OWN_MOON, POINTS_SCORED, RIVAL_MOON, TAKE_QUEEN, TAKE_TRICK
from engine.games.hearts.rules import QUEEN_OF_SPADES
from engine.moves import Move
from engine.outcomes import Maxim

_POINTS = (TAKE_QUEEN, POINTS_SCORED, FIRST_PLACE)
GIVES_QUEEN = Maxim("lays the queen on a trick that another wins", predicts=(TAKE_QUEEN,), leads_to=_POINTS)
HOLDS_QUEEN = Maxim("keeps the queen off a trick that she might win", predicts=_POINTS)
GIVES_HEART = Maxim("lays a heart on a trick that another wins", predicts=(POINTS_SCORED, FIRST_PLACE))
DUCKS = Maxim("loses a trick that the other card might win", predicts=(TAKE_TRICK,), leads_to=_POINTS)
EASIER_TO_BEAT = Maxim("is beaten by more of the cards that are out", predicts=(TAKE_TRICK,), leads_to=_POINTS)
DUCKS_HIGH = Maxim("loses the trick with the highest card of a suit that can", predicts=_POINTS)
FREE_TRICK = Maxim("spends a high card on a trick with no points", predicts=_POINTS)
DUCKS_LATER = Maxim("goes over a trick that the lower card would lose", predicts=_POINTS)
KEEPS_LOW = Maxim("keeps the lower card of the suit", predicts=_POINTS)
DRAWS_QUEEN = Maxim("leads a spade while holding none that could take the queen", predicts=_POINTS)
SHEDS_TOP_SPADE = Maxim("is rid of a spade that could take the queen", predicts=(TAKE_QUEEN,), leads_to=_POINTS)
SHEDS_HIGH = Maxim("is rid of a higher card", predicts=_POINTS)
EMPTIES_SUIT = Maxim("empties a suit", predicts=_POINTS)
STOPS_MOON = Maxim("heeds a rival who has all the points so far", predicts=(RIVAL_MOON,))
# For the moon.
STAYS_ON_TOP = Maxim("is likelier to take the trick", predicts=(OWN_MOON,))
KEEPS_WINNERS = Maxim("keeps the cards that are harder to beat", predicts=(OWN_MOON,))
KEEPS_POINTS = Maxim("lets no point go to a rival", predicts=(OWN_MOON,))
_HIGH = 9


def maxims(view: HeartsView, better: Move, other: Move) -> Iterator[Maxim]:
    """Those that one move keeps and the other breaks, the most telling first."""
    if other.cards == (QUEEN_OF_SPADES,) and not (view.trick and _loses(view, QUEEN_OF_SPADES)):
        yield HOLDS_QUEEN
    if view.trick:
        yield from _following(view, better.cards[0], other.cards[0])
    elif not view.passing:
        yield from _leading(view, better.cards[0], other.cards[0])
    spent, spared = set(better.cards) - set(other.cards), set(other.cards) - set(better.cards)
    if _emptied(view, better) and not _emptied(view, other):
        yield EMPTIES_SUIT
    if view.passing or (view.trick and _loses(view, better.cards[0])):
        is_queen_out = not any(QUEEN_OF_SPADES in cards for cards in (view.trick, *view.taken))
        if is_queen_out and sum(map(_is_top_spade, spent)) > sum(map(_is_top_spade, spared)):
            yield SHEDS_TOP_SPADE
        height, others_height = (fmean(card.rank for card in cards) for cards in (spent, spared))
        if height > others_height and height >= _HIGH:
            yield SHEDS_HIGH
    elif _is_higher(better.cards[0], other.cards[0]):
        yield KEEPS_LOW
    if threat(view) is not None:
        yield STOPS_MOON


def moon_maxims(view: HeartsView, better: Move, other: Move) -> Iterator[Maxim]:
    weakness, others_weakness = (sum(_share_above(view, card) for card in move.cards) for move in (better, other))
    can_win = not view.passing and not (view.trick and _loses(view, better.cards[0]))
    other_loses = bool(view.trick) and _loses(view, other.cards[0])
    if can_win and (other_loses or (weakness < others_weakness and len(view.trick) < view.players - 1)):
        yield STAYS_ON_TOP
    elif other_loses and other.cards[0] in view.rules.penalties and better.cards[0] not in view.rules.penalties:
        yield KEEPS_POINTS
    elif weakness > others_weakness:
        yield KEEPS_WINNERS


def threat(view: HeartsView) -> int | None:
    """The rival who has taken every point so far, and so may shoot the moon."""
    taker = sole_taker(view)
    return None if taker in (NOBODY, NO_MOON, view.seat) else taker


def _following(view: HeartsView, card: Card, other: Card) -> Iterator[Maxim]:
    is_last = len(view.trick) == view.players - 1
    if _loses(view, card):
        if card is QUEEN_OF_SPADES:
            yield GIVES_QUEEN
        if not _loses(view, other):
            yield DUCKS
        elif _is_higher(card, other):
            if not any(_is_higher(each, card) and _loses(view, each) for each in view.hand):
                yield DUCKS_HIGH
        elif card.suit is HEARTS and other not in view.rules.penalties:
            yield GIVES_HEART
    elif _is_higher(card, other):
        has_points = any(each in view.rules.penalties for each in (*view.trick, card))
        if not has_points and (is_last or not any(view.taken)):
            yield FREE_TRICK
        elif _loses(view, other):
            yield DUCKS_LATER
    elif not is_last and _share_above(view, card) > _share_above(view, other) and not _loses(view, other):
        yield EASIER_TO_BEAT


def _leading(view: HeartsView, card: Card, other: Card) -> Iterator[Maxim]:
    is_safe_from_queen = QUEEN_OF_SPADES in HeartsDeal.unseen(view) and not any(map(_is_top_spade, view.hand))
    if is_safe_from_queen and card.suit is SPADES and other.suit is not SPADES:
        yield DRAWS_QUEEN
    if _share_above(view, card) > _share_above(view, other):
        yield EASIER_TO_BEAT


def _loses(view: HeartsView, card: Card) -> bool:
    led = view.trick[0].suit
    return card.suit is not led or any(each.suit is led and each.rank > card.rank for each in view.trick)


def _is_higher(card: Card, other: Card) -> bool:
    return card.suit is other.suit and card.rank > other.rank


def _is_top_spade(card: Card) -> bool:
    return card.suit is SPADES and card.rank >= QUEEN_OF_SPADES.rank


def _share_above(view: HeartsView, card: Card) -> float:
    """Of the unseen cards of its suit."""
    ranks = [each.rank for each in HeartsDeal.unseen(view) if each.suit is card.suit]
    return sum(rank > card.rank for rank in ranks) / max(1, len(ranks))


def _emptied(view: HeartsView, move: Move) -> set[Suit | None]:
    """The suits that a move leaves the seat without, and that others could still lead."""
    kept = {card.suit for card in view.hand if card not in move.cards}
    return ({card.suit for card in move.cards} - kept) & {card.suit for card in HeartsDeal.unseen(view)}
