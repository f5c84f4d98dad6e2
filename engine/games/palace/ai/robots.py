"""The robots of Palace."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from engine.deal import places_by
from engine.games.palace.ai.inference import forget, picked_up, read_history
from engine.games.palace.ai.policy import casual_move, good_move, preciousness
from engine.games.palace.deal import PalaceDeal, PalaceView
from engine.games.palace.moves import PICKUP
from engine.moves import Move
from engine.robots.chances import CARD_SPREAD, chance_by_cards_left, share_of_win, win_chance
from engine.robots.evidence import Reading
from engine.robots.kernel import Kernel
from engine.robots.reading import ReadingStrategy
from engine.robots.search import Budget
from engine.robots.strategy import HORIZON, table_of
from engine.robots.styles import draw_slip_rates

#: Of the ways to choose face-up cards, this many of the strongest are searched.
FACE_UP_CHOICES = 6
#: With no kernel, search begins when the stock holds this many cards for each player.
DEEP_STOCK = 4


def _share_beaten(deal: PalaceDeal, seat: int) -> float:
    """When every place is played for: the chance of finishing ahead of any one opponent."""
    left = deal.points()
    places = deal.places(left)

    def against(other: int) -> float:
        if deal.ending or seat in deal.out or other in deal.out:
            return share_of_win(places_by((places[seat], places[other])), 0)
        return win_chance((-left[seat], -left[other]), 0, CARD_SPREAD)

    return fmean(against(other) for other in range(deal.players) if other != seat)


class PalaceStrategy(ReadingStrategy[PalaceDeal, PalaceView]):
    signs_file = Path(__file__).with_name("signs.json")
    kernel_rules = frozenset(
        {"play_to_last", "four_plays_again", "free_pickup", "wild_threes", "sevens_low", "eights_skip"}
        | {"wild", "jokers", "one_pack", "lowest_starts"}
    )

    def easy(self, view: PalaceView, rng: Random) -> Move:
        assert view.seat is not None
        return casual_move(table_of(PalaceDeal, view), view.seat, rng)

    def standard(self, view: PalaceView, rng: Random) -> Move:
        assert view.seat is not None
        return good_move(table_of(PalaceDeal, view), view.seat, picked_up(view))

    def expert(self, view: PalaceView, rng: Random, budget: Budget) -> Move:
        """With a deep stock the end is so far off that the few playouts of the real rules only measure luck."""
        if view.stock_size > DEEP_STOCK * view.players and not self.uses_kernel(view, view.moves):
            return self.standard(view, rng)
        return super().expert(view, rng, budget)

    def candidates(self, view: PalaceView) -> Sequence[Move]:
        """Suits never matter, nor does which unseen card is flipped."""
        distinct = {(move.verb, *sorted(card.rank for card in move.cards)): move for move in reversed(view.moves)}
        moves = list(distinct.values())
        if view.setting_up:
            worth = preciousness(view.rules)
            return sorted(moves, key=lambda move: -sum(worth[card.rank] for card in move.cards))[:FACE_UP_CHOICES]
        return moves

    def read(self, view: PalaceView) -> Reading:
        return read_history(view)

    def kernel(self) -> Kernel:
        from engine.games.palace.ai import kernel

        return Kernel(kernel)

    def playout(self, view: PalaceView, rng: Random, horizon: int = HORIZON) -> Callable[[PalaceDeal, Move], None]:
        start, styles = picked_up(view), self.styles(view)

        def play_out(deal: PalaceDeal, move: Move) -> None:
            known = [cards[:] for cards in start]
            slip_rates = draw_slip_rates(styles, rng)
            assert view.seat is not None
            seat = view.seat
            for _ in range(horizon):
                if move == PICKUP:
                    known[seat] += deal.pile
                elif known[seat]:
                    forget(known[seat], move.cards)
                deal.apply(seat, move)
                if deal.ending:
                    break
                seat = deal.waiting_on()[0] if deal.setting_up else deal.turn
                move = casual_move(deal, seat, rng) if rng.random() < slip_rates[seat] else good_move(deal, seat, known)

        return play_out

    def value(self, deal: PalaceDeal, view: PalaceView) -> float:
        assert view.seat is not None
        return (_share_beaten if view.rules.play_to_last else chance_by_cards_left)(deal, view.seat)


STRATEGY = PalaceStrategy()
