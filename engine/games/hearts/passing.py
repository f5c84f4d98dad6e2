"""Rules of thumb for the pass. Cards are bits, and the kernel compiles these functions too."""

from engine.games.hearts.bits import (
    HEARTS,
    HIGH_DIAMONDS,
    HIGH_SPADES,
    LOW_SPADES,
    QUEEN,
    SPADES,
    SUIT_MASKS,
    highest,
    lowest,
    rank_of,
)
from engine.games.hearts.deal import PASS_SIZE


def danger(hand: int, suit: int, jack: int) -> float:
    """Roughly the points that keeping these cards of a suit will cost."""
    mine = hand & suit
    if suit == SPADES:
        exposure = max(0.0, 4.0 - (mine & LOW_SPADES).bit_count())
        return exposure * ((2.5 if mine & QUEEN else 0.0) + 1.2 * (mine & HIGH_SPADES).bit_count())
    if not mine:
        return -0.5
    total, weight = 0.0, 0.2 if suit == HEARTS else 0.13
    if jack & suit:
        total -= 4.0 if mine & jack else 0.0
        total -= 1.5 * (mine & HIGH_DIAMONDS).bit_count()
    # Low cards guard the ones above them, so each further card counts for less.
    while mine:
        total += weight * (rank_of(lowest(mine)) - 4)
        mine &= mine - 1
        weight *= 0.7
    return total


def choose_pass(hand: int, jack: int) -> int:
    """Take, time after time, the top cards of the suit that this relieves most for each card spent."""
    kept, left = hand, PASS_SIZE
    while left:
        best_kept, best_count, most = kept, 0, -1e9
        for suit in SUIT_MASKS:
            before, rest = danger(kept, suit, jack), kept
            for count in range(1, min(left, (kept & suit).bit_count()) + 1):
                rest ^= QUEEN if rest & suit & QUEEN else highest(rest & suit)
                relief = (before - danger(rest, suit, jack)) / count
                if relief > most:
                    best_kept, best_count, most = rest, count, relief
        kept, left = best_kept, left - best_count
    return hand ^ kept
