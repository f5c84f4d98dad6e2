"""Rules of thumb for playing a card: the standard robot, and every player in a search's playouts.

Cards are bits. The kernel compiles these functions, so they keep to numbers and tuples.
"""

from typing import NamedTuple

from engine.games.hearts.bits import (
    HEARTS,
    HIGH_DIAMONDS,
    HIGH_SPADES,
    LOW_SPADES,
    PENALTY,
    QUEEN,
    SPADES,
    SUIT_MASKS,
    cost,
    highest,
    lowest,
    prefer,
    rank_of,
    suit_of,
)

#: In place of the one seat that has taken points: there is none yet, or no moon can be shot.
NOBODY, NO_MOON = -1, -2


class Sight(NamedTuple):
    """What the player on turn knows. Seats count from the trick's leader, so `place` cards are on the table."""

    hand: int
    legal: int
    out: int  # the cards in other hands
    table: int
    best: int  # the card that is winning the trick, or 0
    winner: int
    place: int
    players: int
    voids: int  # the suits that someone still to play has failed to follow
    shooter: int
    jack: int  # the jack of diamonds if it scores, or 0


def choose_card(sight: Sight) -> int:
    if sight.shooter == sight.place and _moon_is_on(sight):
        return shoot(sight)
    if sight.shooter >= 0 and sight.shooter != sight.place and (card := _stop_moon(sight)):
        return card
    if not sight.best:
        return _lead(sight)
    return _follow(sight) if sight.legal & suit_of(sight.best) else _discard(sight)


def losers(hand: int, out: int) -> int:
    """The cards likely to lose a trick if each suit is led from the top."""
    found = 0
    for suit in SUIT_MASKS:
        if theirs := out & suit:
            beaten = hand & suit & (highest(theirs) - 1)
            if 2 * (hand & suit & ~beaten).bit_count() <= theirs.bit_count():
                found |= beaten
    return found


def shoot(sight: Sight) -> int:
    """Play to take every point: give up the losers while tricks are clean, then run the winners."""
    legal, weak = sight.legal, losers(sight.hand, sight.out)
    if not sight.best:
        if winners := legal & ~weak:
            return highest(prefer(winners, ~HEARTS))
        return highest(prefer(legal, ~PENALTY))
    if not legal & suit_of(sight.best):
        return _lowest_rank(prefer(prefer(legal, ~PENALTY), weak))
    over = legal & -sight.best
    if not over:
        return lowest(prefer(legal, ~QUEEN))
    if sight.place == sight.players - 1:
        return lowest(over)
    return highest(over) if sight.table & PENALTY or over & ~weak else lowest(prefer(legal, ~QUEEN))


def _lowest_rank(cards: int) -> int:
    found = lowest(cards)
    for suit in SUIT_MASKS:
        if cards & suit and rank_of(lowest(cards & suit)) < rank_of(found):
            found = lowest(cards & suit)
    return found


def _moon_is_on(sight: Sight) -> bool:
    weak = losers(sight.hand, sight.out | sight.table)
    left = sight.hand | sight.out | sight.table
    if sight.table & PENALTY and not sight.legal & suit_of(sight.best) & -sight.best:
        return False
    return not weak & HEARTS and weak.bit_count() <= (1 if left & QUEEN else 2)


def _stop_moon(sight: Sight) -> int:
    """A card that takes a point from the one player who has them all, or keeps the means to; or 0."""
    legal, unplayed = sight.legal, sight.hand | sight.out
    hearts_gone = (HEARTS & ~unplayed & ~sight.table).bit_count()
    if hearts_gone < (4 if (unplayed | sight.table) & QUEEN else 3):
        return 0
    hearts = legal & HEARTS
    if not sight.best:
        return highest(hearts) if hearts > sight.out & HEARTS and not sight.out & QUEEN else 0
    shooter_may_win = sight.winner == sight.shooter or sight.shooter > sight.place
    if legal & suit_of(sight.best):
        last_chance = not unplayed & PENALTY & ~legal and cost(unplayed) <= 1
        over = legal & -sight.best & ~QUEEN
        if over and shooter_may_win and sight.table & PENALTY and (last_chance or not sight.table & QUEEN):
            return highest(over)
        return lowest(hearts) if hearts and shooter_may_win else 0
    if sight.winner != sight.shooter:
        return lowest(hearts) if shooter_may_win and not legal & QUEEN else 0
    return 0 if legal & QUEEN else _lowest_rank(prefer(legal, ~HEARTS))


def _discard_chance(sight: Sight, suit: int) -> float:
    """Roughly, the chance that someone still to play cannot follow the suit."""
    if sight.voids & suit:
        return 1.0
    spread = (sight.out & suit).bit_count() / (sight.players - 1)
    return min(1.0, (sight.players - 1 - sight.place) / (1.0 + spread * spread * spread * spread))


def _safe_to_win(sight: Sight, suit: int) -> bool:
    if suit == HEARTS or sight.table & PENALTY:
        return False
    first_trick = (sight.hand | sight.out | sight.table).bit_count() > 52 - sight.players
    return first_trick or _discard_chance(sight, suit) < (0.06 if sight.out & QUEEN else 0.3)


def _lead(sight: Sight) -> int:
    choice, least = 0, 1e9
    for suit in SUIT_MASKS:
        mine = sight.legal & suit
        if not mine:
            continue
        card, theirs = lowest(prefer(mine, ~(QUEEN | sight.jack))), sight.out & suit
        if mine & sight.jack and theirs < sight.jack and not (sight.out & QUEEN and sight.voids & suit):
            return sight.jack
        under = (theirs & (card - 1)).bit_count() / theirs.bit_count() if theirs else 1.0
        at_stake = 1.0 + _discard_chance(sight, suit) * (7.0 if sight.out & QUEEN else 2.0)
        risk = under * under * (at_stake + (3.0 if suit == HEARTS else 0.0)) + 0.1 * mine.bit_count()
        if not theirs:
            risk += 30.0
        if card == QUEEN:
            risk += 20.0 if under else -20.0
        elif suit == SPADES and (sight.hand | sight.out) & QUEEN:
            risk += 12.0 if card > QUEEN else 2.0 if mine & ~LOW_SPADES else -2.0
        if mine & sight.jack:
            risk += 3.0
        if risk < least:
            least, choice = risk, card
            if _safe_to_win(sight, suit) and (spare := mine & ~_keepers(sight)):
                choice = highest(spare)
    return choice


def _keepers(sight: Sight) -> int:
    """Cards not to be played high on a trick that is still open."""
    kept = QUEEN | (HIGH_SPADES if sight.out & QUEEN else 0)
    return kept | (HIGH_DIAMONDS if sight.jack & (sight.hand | sight.out) else 0)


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
    under = spare & (sight.best - 1)
    if last:
        return highest(under) if under and (sight.table & PENALTY or _lead_is_a_trap(sight)) else highest(spare)
    if under > QUEEN:
        return highest(under)
    if _safe_to_win(sight, suit) and spare & ~_keepers(sight):
        return highest(spare & ~_keepers(sight))
    if under:
        return highest(under)
    return lowest(spare) if sight.out & suit > lowest(spare) else highest(prefer(spare, ~_keepers(sight)))


def _lead_is_a_trap(sight: Sight) -> bool:
    """Whether a clean trick is better lost, because the hand has no low card to get off lead with."""
    if sight.hand & HIGH_SPADES & suit_of(sight.best) and sight.out & QUEEN:
        return False
    for suit in SUIT_MASKS:
        mine, theirs = sight.hand & suit & ~QUEEN, sight.out & suit
        if mine and 2 * (theirs & (lowest(mine) - 1)).bit_count() < theirs.bit_count():
            return False
    return True


def _discard(sight: Sight) -> int:
    legal = prefer(sight.legal, ~sight.jack)
    if legal & QUEEN:
        return QUEEN
    if legal & HIGH_SPADES and sight.out & QUEEN:
        return highest(legal & HIGH_SPADES)
    choice, most = 0, -1e9
    for suit in SUIT_MASKS:
        mine, theirs = legal & suit, sight.out & suit
        if not mine:
            continue
        top, danger = highest(mine), -1.0
        if theirs:
            exposed = (theirs & (top - 1)).bit_count() + 1.5 * (theirs & (lowest(mine) - 1)).bit_count()
            danger = exposed / theirs.bit_count() - 0.1 * mine.bit_count() + (0.4 if suit == HEARTS else 0.0)
        if top & LOW_SPADES and sight.out & QUEEN:
            danger -= 1.0
        if top & _keepers(sight) & HIGH_DIAMONDS:
            danger -= 1.0
        if danger > most:
            most, choice = danger, top
    return choice
