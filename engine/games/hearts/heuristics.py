"""Rules of thumb for playing a card: the standard robot, and every player in a search's playouts.

Cards are bits. The kernel compiles these functions, so they keep to numbers and tuples. The weights are rough
points, tuned by self-play.
"""

from engine.games.hearts.bits import (
    DIAMONDS,
    HEARTS,
    HIGH_DIAMONDS,
    HIGH_SPADES,
    LOW_SPADES,
    QUEEN,
    SPADES,
    SUIT_MASKS,
    cost,
    highest,
    lowest,
    prefer,
    suit_of,
)
from engine.games.hearts.moon import moon_is_on, shoot, stop_moon
from engine.games.hearts.sight import NO_MOON, NOBODY, Sight


def choose_card(sight: Sight) -> int:
    if sight.shooter == NOBODY or sight.shooter == sight.place:
        if moon_is_on(sight):
            return shoot(sight)
    elif sight.shooter != NO_MOON:
        card = stop_moon(sight)
        if card:
            return card
    if not sight.best:
        return _lead(sight)
    return _follow(sight) if sight.legal & suit_of(sight.best) else _discard(sight)


def _height(card: int, theirs: int) -> float:
    """The share of the others' cards in its suit that a card beats."""
    return (theirs & (card - 1)).bit_count() / (theirs.bit_count() or 1)


def _discard_chance(sight: Sight, suit: int) -> float:
    """Roughly, the chance that someone still to play cannot follow the suit."""
    spread = (sight.out & suit).bit_count() / (sight.players - 1)
    by_chance = (sight.players - 1 - sight.place) / (1.0 + 1.3 * spread * spread * spread)
    return 1.0 if sight.voids & suit else min(1.0, by_chance)


def _cost_of_winning(sight: Sight, suit: int) -> float:
    """The points that the trick is likely to hold by its end."""
    first_trick = (sight.hand | sight.out | sight.table).bit_count() > 52 - sight.players
    thrown = _discard_chance(sight, suit) * (7.6 if sight.out & QUEEN else 1.7)
    followed = 0.31 * (sight.players - sight.place) if suit == HEARTS else 0.0
    return 0.0 if first_trick else cost(sight.table) + thrown + followed


def _keepers(sight: Sight) -> int:
    """Cards not to be played high on a trick that is still open."""
    kept = QUEEN | (HIGH_SPADES if sight.out & QUEEN else 0)
    return kept | (HIGH_DIAMONDS if sight.jack & (sight.hand | sight.out) else 0)


def _relief(sight: Sight, high: int, low: int) -> float:
    """What it is worth to be rid of the high card of a suit and not the low one."""
    theirs = sight.out & suit_of(high)
    spent = _height(high, theirs) - _height(low, theirs)
    bare = 1.9 / (sight.hand & suit_of(high)).bit_count()
    return spent * (0.39 + bare + 0.15 * sight.hand.bit_count() - (1.3 if high & HEARTS else 0.0))


def _lead(sight: Sight) -> int:
    if sight.legal & sight.jack > sight.out & DIAMONDS and not (sight.out & QUEEN and sight.voids & DIAMONDS):
        return sight.jack
    led, least = 0, 1e9
    for suit in SUIT_MASKS:
        if sight.legal & suit:
            risk = _lead_risk(sight, suit)
            led, least = suit if risk < least else led, min(risk, least)
    low, spare = _low_lead(sight, led), sight.legal & led & ~_keepers(sight)
    dodged = _cost_of_winning(sight, led) * (2.3 - 0.51 * _height(low, sight.out & led))
    return highest(spare) if spare and dodged < _relief(sight, highest(spare), low) else low


def _low_lead(sight: Sight, suit: int) -> int:
    return lowest(prefer(sight.legal & suit, ~(QUEEN | sight.jack)))


def _lead_risk(sight: Sight, suit: int) -> float:
    mine, theirs, low = sight.legal & suit, sight.out & suit, _low_lead(sight, suit)
    height, price = _height(low, theirs), _cost_of_winning(sight, suit)
    risk = height * (height * (0.17 + 0.53 * price) + 0.24 * price)
    # A short suit is soon emptied, which matters most with a high spade to throw away.
    risk += mine.bit_count() * (0.45 if sight.hand & (QUEEN | HIGH_SPADES) else 0.1)
    risk += 0.46 * (_height(highest(mine), theirs) - height)
    risk += (0 if theirs else 50) + (3 if mine & sight.jack else 0)
    if suit != SPADES:
        return risk
    if low == QUEEN:
        return risk + (20 if height or not theirs else -20)
    if sight.out & QUEEN:
        # Low spades drive the queen out, unless she would fall on this hand's own king or ace.
        return risk + (16 if low > QUEEN else 0.93 if mine & HIGH_SPADES else -5.1)
    return risk + (4.4 - 0.51 * mine.bit_count() if mine & QUEEN else 0.0)


def _follow(sight: Sight) -> int:
    legal, suit, last = sight.legal, suit_of(sight.best), sight.place == sight.players - 1
    if legal & QUEEN and sight.best > QUEEN:
        return QUEEN
    if sight.jack & suit and not sight.table & QUEEN:
        if sight.table & sight.jack and highest(legal) > sight.best:
            return highest(legal)
        if legal & sight.jack and sight.best < sight.jack and (last or sight.out & suit < sight.jack):
            return sight.jack
    spare = prefer(legal, ~(QUEEN | sight.jack))
    under, high = spare & (sight.best - 1), highest(spare if last else prefer(spare, ~_keepers(sight)))
    if not under:
        low = lowest(spare)
        # The lowest card is worth playing only if a later player may well have to beat it.
        if last or _height(low, sight.out & suit) > 0.48 - 0.24 * (sight.place - 1):
            return high
        return high if _cost_of_winning(sight, suit) < 4.1 * _relief(sight, high, low) else low
    if high < sight.best or (high & _keepers(sight) and not last):
        return highest(under)
    gain = _relief(sight, high, highest(under)) - _cost_of_winning(sight, suit) + 0.1
    if high & HIGH_SPADES and sight.out & QUEEN:
        gain += 2.5
    return high if gain > 0 and gain > _cost_of_leading(sight) else highest(under)


def _cost_of_leading(sight: Sight) -> float:
    """More, the higher the hand's best card for getting off lead again."""
    easiest = 1.0
    for suit in SUIT_MASKS:
        mine, theirs = sight.hand & suit & ~QUEEN, sight.out & suit
        easiest = min(easiest, _height(lowest(mine), theirs) if theirs else 1.0)
    return 1.5 * easiest


def _discard(sight: Sight) -> int:
    legal = prefer(sight.legal, ~sight.jack)
    if legal & QUEEN:
        return QUEEN
    thrown, most = 0, -1e9
    for suit in SUIT_MASKS:
        if legal & suit:
            danger = _danger(sight, legal & suit, suit)
            thrown, most = suit if danger > most else thrown, max(danger, most)
    return highest(legal & thrown)


def _danger(sight: Sight, mine: int, suit: int) -> float:
    """How much a hand gains by throwing away the top card of a suit."""
    theirs, top, second = sight.out & suit, highest(mine), lowest(prefer(mine, mine - 1))
    danger = 0.59 * _height(top, theirs) + 0.65 * _height(second, theirs) + 0.86 * _height(lowest(mine), theirs)
    danger += 1.2 / mine.bit_count() + 0.11 * theirs.bit_count()
    if suit == HEARTS:
        return danger + 0.69
    if suit != SPADES:
        return danger - (2 if top & _keepers(sight) else 0)
    if not sight.out & QUEEN:
        return danger
    return danger + (1.5 - 0.52 * (mine & LOW_SPADES).bit_count() if top > QUEEN else -0.66)
