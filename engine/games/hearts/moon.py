"""Rules of thumb for shooting the moon and for stopping one. The kernel compiles these too."""

from engine.games.hearts.bits import (
    HEARTS,
    PENALTY,
    QUEEN,
    SUIT_MASKS,
    cost,
    highest,
    lowest,
    lowest_rank,
    prefer,
    suit_of,
)
from engine.games.hearts.sight import NOBODY, Sight

#: Past this many penalty cards, stopping the moon is worth the queen.
_NEARLY_SHOT = 10


def losers(hand: int, out: int) -> int:
    """The cards likely to lose a trick if each suit is led from the top."""
    found = 0
    for suit in SUIT_MASKS:
        theirs = out & suit
        beaten = hand & suit & ((1 << theirs.bit_length()) - 1)
        found |= beaten if 2 * (hand & suit & ~beaten).bit_count() <= theirs.bit_count() else 0
    return found


def moon_is_on(sight: Sight) -> bool:
    """Whether a player who could still take every point should try to."""
    if sight.table & PENALTY:
        if not sight.legal & suit_of(sight.best) & -sight.best:
            return False
    elif sight.shooter == NOBODY and sight.best:
        return False
    weak, left = losers(sight.hand, sight.out), sight.hand | sight.out
    trouble = weak.bit_count() + 3.4 * (weak & HEARTS).bit_count() - 0.25 * sight.hand.bit_count()
    if sight.shooter == NOBODY:
        return not weak or trouble < 0.53
    return not weak or trouble < (0.86 if left & QUEEN else 5.6) + 0.08 * (HEARTS & ~left).bit_count()


def shoot(sight: Sight) -> int:
    """Play to take every point: give up the losers while tricks are clean, and run the winners."""
    legal, weak = sight.legal, losers(sight.hand, sight.out)
    if not sight.best:
        for suit in SUIT_MASKS:
            risky = legal & weak & suit & ~PENALTY
            if risky and (sight.out & suit).bit_count() > 5 and not sight.voids & suit:
                return lowest(risky)
        if legal & ~weak:
            return highest(prefer(legal & ~weak, ~HEARTS))
        return highest(prefer(legal, ~PENALTY))
    if not legal & suit_of(sight.best):
        return lowest_rank(prefer(prefer(legal, ~PENALTY), weak))
    over = legal & -sight.best
    if not over:
        return lowest(prefer(legal, ~QUEEN))
    if sight.place == sight.players - 1:
        return lowest(over if sight.table & PENALTY or not legal & weak else legal)
    if sight.table & PENALTY or sight.voids & legal or (sight.out & suit_of(sight.best)).bit_count() < 5:
        return highest(over)
    return lowest(prefer(legal, ~QUEEN))


def stop_moon(sight: Sight) -> int:
    """A card that takes a point from the one player who has them all, or keeps the means to; or 0."""
    legal, hearts, unplayed = sight.legal, sight.legal & HEARTS, sight.hand | sight.out
    alarm = (HEARTS & ~unplayed).bit_count() + (0 if unplayed & QUEEN else 1)
    if not sight.best:
        if alarm > 5 and hearts > sight.out & HEARTS and not (sight.out & QUEEN and sight.voids & HEARTS):
            return highest(hearts)
        return 0
    shooter_may_win = sight.winner == sight.shooter or sight.shooter > sight.place
    if legal & suit_of(sight.best):
        if not shooter_may_win or (legal & QUEEN and sight.best > QUEEN and alarm <= _NEARLY_SHOT):
            return 0
        if legal & QUEEN > sight.best and not unplayed & HEARTS:
            return QUEEN
        over = legal & -sight.best & ~QUEEN
        if over and sight.table & PENALTY:
            price = cost(sight.table) + (sight.players - 1 - sight.place) * (1.4 if hearts else 0.72)
            if alarm > (_NEARLY_SHOT if sight.table & QUEEN else 3.2 + 0.26 * price):
                return highest(over)
        return lowest(prefer(legal, ~QUEEN)) if not over and alarm > 3 else 0
    if legal & QUEEN:
        return lowest_rank(prefer(legal, ~PENALTY)) if sight.winner == sight.shooter and alarm > _NEARLY_SHOT else 0
    if sight.winner != sight.shooter and hearts and alarm > 2:
        return lowest(hearts) if shooter_may_win else highest(hearts)
    if sight.winner == sight.shooter and alarm > 5:
        stopper = highest(hearts) if hearts else 0
        guards = hearts & ~stopper
        if guards.bit_count() > (sight.out & HEARTS & -stopper).bit_count():
            return highest(guards)
        return lowest_rank(prefer(legal, ~HEARTS))
    return 0
