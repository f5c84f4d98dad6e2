"""One hand of Crazy Eights."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Any

from engine.cards import JOKER, PACK, Card
from engine.deal import Shuffler
from engine.events import DrawCause, HandEnding, Passed, Played, Skipped
from engine.games.crazy8.events import Crazy8DrawCause, Crazy8Ending
from engine.games.crazy8.rules import LOWEST_IN_SHORT_PACK, Crazy8Rules
from engine.match import match_is_over
from engine.moves import DRAW, PASS, PLAY, PLAY_NAMING, Move, Refusal, Verb
from engine.shedding import SheddingDeal, SheddingView, matching, of_ranks

MOVE_LIMIT = 1000
_NOBODY = frozenset[int]()


class Crazy8View(SheddingView):
    """`has_drawn`: the seat on turn drew a card that fits. `stuck`: seats stuck since a card was laid."""

    rules: Crazy8Rules
    has_drawn: bool
    stuck: frozenset[int]

    def is_seen_to_be_forced(self, move: Move) -> bool:
        if move == DRAW:
            # A player who holds a card that fits may also take a debt, or draw freely.
            return not self.debt and not self.rules.free_draw
        return move == PASS or self.has_drawn or len(self.hand) == 1


@lru_cache(maxsize=64)
def _card_lookups(rules: Crazy8Rules) -> tuple[frozenset[Card], dict[Card, int]]:
    """The cards that answer a debt, and what each card counts."""
    return of_ranks(rules.penalties), {card: rules.count(card) for card in (*PACK, JOKER)}


class Crazy8Deal(SheddingDeal[Crazy8Rules, Crazy8View]):
    name = "crazy8"
    rules_model = Crazy8Rules
    seats = range(2, 11)
    high_wins = True

    def __init__(self, rules: Crazy8Rules, players: int, number: int, shuffle: Shuffler) -> None:
        super().__init__(rules, players, number, shuffle)
        self.reshuffles = rules.reshuffle
        self.wild_ranks = rules.wild_ranks
        self.penalties = rules.penalties
        self.matching = matching(self.wild_ranks)
        self.answers, self.counts = _card_lookups(rules)
        self.skip_rank, self.reverse_rank = rules.skip_rank, rules.reverse_rank
        self.has_drawn = False
        self.stuck = _NOBODY

    @classmethod
    def pack(cls, rules: Crazy8Rules, players: int) -> list[Card]:
        one_pack = [card for card in PACK if card.rank >= LOWEST_IN_SHORT_PACK or not rules.short_pack]
        if rules.jokers:
            one_pack += [JOKER, JOKER]
        return one_pack if players <= 4 else one_pack * 2

    def begin(self) -> None:
        self._deal_round(7 if self.players == 2 else 5, self.hands)
        self._start_pile({*self.wild_ranks, *self.penalties, self.skip_rank, self.reverse_rank})
        self.turn = self.number % self.players

    def fitting(self) -> frozenset[Card]:
        return self.answers if self.debt else self.matching[self.suit][self.pile[-1].rank]

    def moves(self, seat: int) -> list[Move]:
        hand = self.hands[seat]
        moves: list[Move] = []
        for card in dict.fromkeys(self.playable(hand)):
            if card.rank in self.wild_ranks and len(hand) > 1:
                moves += PLAY_NAMING[card]
            else:
                moves.append(PLAY[card])
        if self.debt:
            moves.append(DRAW)
        elif not moves:
            moves.append(DRAW if self.can_draw() else PASS)
        elif self.rules.free_draw and not self.has_drawn and self.can_draw():
            moves.append(DRAW)
        return moves

    def mid_turn(self) -> bool:
        return self.has_drawn

    def refusal(self, seat: int, move: Move) -> StrEnum:
        if move in (DRAW, PASS):
            return Refusal.FACING_DEBT if self.debt else self._draw_or_pass_refusal(seat, move)
        if move.verb is not Verb.PLAY or len(move.cards) != 1:
            return Refusal.NOT_A_MOVE
        if move.cards[0] not in self.hands[seat]:
            return Refusal.NOT_HELD
        if not self.playable(move.cards):
            return Refusal.FACING_DEBT if self.debt else Refusal.DOES_NOT_FIT
        return Refusal.NO_SUIT_TO_NAME if move.suit else Refusal.NAME_A_SUIT

    def _apply(self, seat: int, move: Move) -> None:
        if move.cards:
            self._lay(seat, move)
        elif move == PASS:
            self._add_event(Passed, seat)
            self._end_turn(stuck=True)
        elif self.debt:
            self._draw(seat, self.debt, DrawCause.DEBT)
            self.debt = 0
            self._end_turn()
        elif self.rules.free_draw and self.playable(self.hands[seat]):
            self._draw(seat, 1, DrawCause.FREE_DRAW if self.rules.draw == "one" else Crazy8DrawCause.CHOICE)
            self._end_turn()
        else:
            self._draw_for_a_fit(seat)
        if self.move_count >= MOVE_LIMIT and not self.ending:
            self._end(Crazy8Ending.BLOCKED)

    def _lay(self, seat: int, move: Move) -> None:
        card, hand = move.cards[0], self.hands[seat]
        hand.remove(card)
        self._put_on_pile(card)
        self.suit = move.suit or self.suit
        self.has_drawn, self.stuck = False, _NOBODY
        self._add_event(Played, seat, move.cards, move.suit)
        if not hand:
            self.debt = 0
            self._end(HandEnding.WENT_OUT, seat)
        elif card.rank in self.penalties:
            if self.rules.stacking:
                self.debt += self.penalties[card.rank]
                self.turn = self.next_seat()
            else:
                self._draw(self.next_seat(), self.penalties[card.rank], DrawCause.DEBT)
                self.turn = self.next_seat(2)
        elif card.rank == self.skip_rank:
            self._add_event(Skipped, self.next_seat())
            self.turn = self.next_seat(2)
        elif card.rank == self.reverse_rank:
            self._reverse()
        else:
            self.turn = self.next_seat()

    def _draw_for_a_fit(self, seat: int) -> None:
        fitting, goes_on = self.fitting(), self.rules.draw != "one"
        taken = [self._take_card()]
        while not (fits := taken[-1] in fitting) and goes_on and (self.stock or self.can_draw()):
            taken.append(self._take_card())
        could_be_a_choice = self.rules.free_draw and not goes_on and not fits
        self._receive(seat, taken, DrawCause.FREE_DRAW if could_be_a_choice else DrawCause.NO_PLAY)
        if fits:
            self.has_drawn = True
        else:
            self._end_turn(stuck=not self.can_draw())

    def _end_turn(self, *, stuck: bool = False) -> None:
        if stuck:
            self.stuck |= {self.turn}
            if len(self.stuck) == self.players:
                self._end(Crazy8Ending.BLOCKED)
        self.has_drawn = False
        self.turn = self.next_seat()

    def points(self) -> list[int]:
        counts = [sum(map(self.counts.__getitem__, hand)) for hand in self.hands]
        lowest = min(counts)  # whoever went out has 0, and no card counts 0
        return [sum(counts) - lowest * self.players if count == lowest else 0 for count in counts]

    def scoring_cards(self) -> list[list[Card]]:
        return self.hands

    def ends_game(self, scores: Sequence[int]) -> bool:
        return match_is_over(self.rules, self.number + 1, scores, self.places(scores))

    def _view(self, seat: int | None, common: dict[str, Any]) -> Crazy8View:
        return Crazy8View.unchecked(**common, **self._view_fields(seat), has_drawn=self.has_drawn, stuck=self.stuck)

    def _restore(self, view: Crazy8View) -> None:
        super()._restore(view)
        self.has_drawn, self.stuck = view.has_drawn, view.stuck
