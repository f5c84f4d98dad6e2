"""A game of Switch, laid one card at a time."""

from enum import StrEnum
from typing import Any, Self

from engine.cards import ACE, JACK, PACK, SUITS, Card, Suit
from engine.deal import Shuffler
from engine.events import DrawCause, HandEnding, Mistook, Named, Passed, Played, Skipped
from engine.games.switch.events import Called, CutDebt, SwitchDrawCause, TurnEnded
from engine.games.switch.fits import EIGHTS, NOTHING, OPENING, answers, continuing
from engine.games.switch.moves import CALL, DONE, SwitchRefusal, SwitchVerb
from engine.games.switch.rules import (
    BLACK_JACKS,
    CALL_PENALTY,
    MAGIC_PENALTY,
    MISTAKE_PENALTY,
    QUEEN_PENALTY,
    RED_JACKS,
    SKIP_RANK,
    TWO_DEBT,
    SwitchRules,
)
from engine.moves import DRAW, PASS, PLAY, Move, Refusal, Verb
from engine.shedding import SheddingDeal, SheddingView

MOVE_LIMIT = 2000
_DONE_NAMING = [Move(SwitchVerb.DONE, suit=suit) for suit in SUITS]
_CANCEL_NAMING = [Move(SwitchVerb.CANCEL, suit=suit) for suit in SUITS]


class SwitchView(SheddingView):
    """`laid` is this turn's cards, and `opening` the suit, debt and black jacks that the turn began with.

    `calls` says, by seat, who called in their previous turn. Only its maker knows of a call in this one.
    """

    rules: SwitchRules
    debt_jacks: int
    skip: bool
    laid: tuple[Card, ...]
    opening: tuple[Suit, int, int]
    called: bool
    calls: tuple[bool, ...]

    def is_seen_to_be_forced(self, move: Move) -> bool:
        """A call is a move too, so nothing is forced while one could be made."""
        if self.skip or self.debt:
            return False  # taking either at once would show that the player holds no answer
        if move == DRAW and self.rules.free_draw:
            return False  # a player who has a play may draw too
        if self.rules.strict:
            return move == PASS  # seeing whether a card fits is left to the player
        return move in (DRAW, PASS) or len(self.hand) == 1


class SwitchDeal(SheddingDeal[SwitchRules, SwitchView]):
    name = "switch"
    rules_model = SwitchRules
    seats = range(2, 11)
    single_deal = True
    verbs = (*Verb, *SwitchVerb)

    def __init__(self, rules: SwitchRules, players: int, number: int, shuffle: Shuffler) -> None:
        super().__init__(rules, players, number, shuffle)
        self.debt_jacks = 0
        self.skip = False
        self.laid: tuple[Card, ...] = ()
        self.opening = (self.suit, 0, 0)
        self.called = False
        self.calls = [False] * players

    @classmethod
    def pack(cls, rules: SwitchRules, players: int) -> list[Card]:
        return list(PACK) * (1 if players <= 5 else 2)

    def begin(self) -> None:
        self._deal_round(7 if self.players <= 4 else 5, self.hands)
        self._start_pile(self.rules.magic_ranks)
        self.opening = (self.suit, 0, 0)

    def copy(self) -> Self:
        twin = super().copy()
        twin.calls = self.calls[:]
        return twin

    def fitting(self) -> frozenset[Card]:
        if self.skip:
            return EIGHTS
        if self.debt:
            return NOTHING if self._ace_on_top() else answers(self.debt_jacks)
        if self.laid:
            return continuing(self.laid, self.rules)
        return OPENING[self.suit][self.pile[-1].rank]

    def _ace_on_top(self) -> bool:
        """Whether the last card laid in this turn is an ace."""
        return bool(self.laid) and self.laid[-1].rank == ACE

    def moves(self, seat: int) -> list[Move]:
        moves = [PLAY[card] for card in dict.fromkeys(self.playable(self.hands[seat]))]
        if self._ace_on_top():
            moves += _DONE_NAMING + _CANCEL_NAMING if self.debt else _DONE_NAMING
        elif self.debt:
            moves.append(DRAW)
        elif self.skip:
            moves.append(PASS)
        elif self.laid:
            moves.append(DONE)
        elif not moves:
            moves.append(DRAW if self.can_draw() else PASS)
        elif self.rules.free_draw and self.can_draw():
            moves.append(DRAW)
        if self.rules.calls and not self.called:
            moves.append(CALL)
        return moves

    def mid_turn(self) -> bool:
        return bool(self.laid) or self.called

    def refusal(self, seat: int, move: Move) -> StrEnum | None:
        if move == CALL:
            return SwitchRefusal.ALREADY_CALLED if self.rules.calls else Refusal.NOT_A_MOVE
        is_play = bool(move.cards) and move == PLAY[move.cards[0]]
        if is_play and move.cards[0] not in self.hands[seat]:
            return Refusal.NOT_HELD
        if is_play and self.rules.strict:
            return None
        if not is_play and move not in (DRAW, PASS, DONE, *_DONE_NAMING, *_CANCEL_NAMING):
            return Refusal.NOT_A_MOVE
        if self._ace_on_top() and (self.debt or move == DONE):
            return Refusal.NAME_A_SUIT
        if self.debt or self.skip:
            return Refusal.FACING_DEBT if self.debt else SwitchRefusal.FACING_SKIP
        if is_play:
            return SwitchRefusal.BREAKS_RUN if self.laid else Refusal.DOES_NOT_FIT
        if not self.laid:
            return self._draw_or_pass_refusal(seat, move) if move in (DRAW, PASS) else SwitchRefusal.NOTHING_LAID
        return Refusal.NO_SUIT_TO_NAME if move.verb is SwitchVerb.DONE else Refusal.NOT_NOW

    def _apply(self, seat: int, move: Move) -> None:
        if move.cards:
            if self.rules.strict and not self.playable(move.cards):
                self._punish_mistake(seat)
            else:
                self._lay(seat, move.cards[0])
        elif move == CALL:
            self.called = True
        elif move == DRAW:
            one_card = DrawCause.FREE_DRAW if self.rules.free_draw else DrawCause.NO_PLAY
            self._draw(seat, self.debt or 1, DrawCause.DEBT if self.debt else one_card)
            self.debt = self.debt_jacks = 0
            self._end_turn(seat)
        elif move == PASS:
            self._add_event(Skipped if self.skip else Passed, seat)
            self._end_turn(seat, keep_call=self.skip)
        else:
            if move.verb is SwitchVerb.CANCEL:
                self._cut_debt(seat, self.debt)
            if move.suit:
                self.suit = move.suit
                self._add_event(Named, seat, move.suit)
            self._end_turn(seat)
        if self.move_count >= MOVE_LIMIT and not self.ending:
            self._end(HandEnding.STALEMATE)

    def _lay(self, seat: int, card: Card) -> None:
        hand, answering = self.hands[seat], self.debt or self.skip
        hand.remove(card)
        self._put_on_pile(card)
        self.laid += (card,)
        self._add_event(Played, seat, (card,))
        if self.debt and card in RED_JACKS:
            self._cut_debt(seat, self.rules.black_jack if self.debt_jacks else self.debt)
            self.debt_jacks = max(0, self.debt_jacks - 1)
            goes_on = self.debt > 0
        else:
            goes_on = card.rank == ACE or (not answering and not self.fitting().isdisjoint(hand))
        if not hand or not goes_on:
            self._end_turn(seat)

    def _cut_debt(self, seat: int, by: int) -> None:
        self.debt -= by
        self._add_event(CutDebt, seat, by, self.debt)

    def _punish_mistake(self, seat: int) -> None:
        self.hands[seat] += self.laid
        del self.pile[len(self.pile) - len(self.laid) :]
        self._add_event(Mistook, seat, self.laid)
        self.suit, owed, _ = self.opening
        self.laid, self.debt, self.debt_jacks = (), 0, 0
        self._draw(seat, owed + MISTAKE_PENALTY, SwitchDrawCause.MISTAKE)
        self._end_turn(seat)

    def _penalty(self, seat: int) -> tuple[int, StrEnum] | None:
        left = len(self.hands[seat])
        if self.rules.calls and left == 1 and not self.called:
            return CALL_PENALTY, SwitchDrawCause.NO_CALL
        if self.rules.calls and left == 0 and len(self.laid) > 1 and not self.calls[seat]:
            return CALL_PENALTY, SwitchDrawCause.UNCALLED_FINISH
        if left == 0 and not self.rules.magic_finish and self.laid[-1].rank in self.rules.magic_ranks:
            return MAGIC_PENALTY, SwitchDrawCause.MAGIC_FINISH
        if self.rules.needs_cover(self.laid[-1].rank):
            return QUEEN_PENALTY, SwitchDrawCause.UNCOVERED_QUEEN
        return None

    def _end_turn(self, seat: int, *, keep_call: bool = False) -> None:
        hand, laid = self.hands[seat], self.laid
        if laid and (penalty := self._penalty(seat)):
            self._draw(seat, *penalty)
        if not hand:
            self.debt = self.debt_jacks = 0
            self._end(HandEnding.WENT_OUT, seat)
            return
        if self.called or (laid and len(hand) == 1 and not self.rules.calls):
            self._add_event(Called, seat, len(hand) == 1)
        self.calls[seat] = self.called or (keep_call and self.calls[seat])
        self.laid, self.called = (), False
        rank = laid[-1].rank if laid else None
        self.skip = rank == SKIP_RANK
        if rank == 2:
            self.debt += TWO_DEBT
        elif rank == JACK and laid[-1] in BLACK_JACKS:
            self.debt += self.rules.black_jack
            self.debt_jacks += 1
        if rank == self.rules.reverse_rank:
            self._reverse()
        else:
            self.turn = self.next_seat()
        self.opening = (self.suit, self.debt, self.debt_jacks)
        self._add_event(TurnEnded, seat)

    def points(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def _view(self, seat: int | None, common: dict[str, Any]) -> SwitchView:
        call_is_hidden = self.called and seat != self.turn
        if call_is_hidden:
            common["move_count"] -= 1  # or the count would reveal the call
        return SwitchView.unchecked(
            **common,
            **self._view_fields(seat),
            debt_jacks=self.debt_jacks,
            skip=self.skip,
            laid=self.laid,
            opening=self.opening,
            called=self.called and not call_is_hidden,
            calls=tuple(self.calls),
        )

    def _restore(self, view: SwitchView) -> None:
        super()._restore(view)
        self.debt_jacks, self.skip = view.debt_jacks, view.skip
        self.laid, self.opening = view.laid, view.opening
        self.called, self.calls = view.called, list(view.calls)
