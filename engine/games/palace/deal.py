"""A game of Palace."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import combinations
from typing import Any, Self

from engine.cards import JOKER, JOKER_RANK, PACK, Card
from engine.deal import Deal, Shuffler, holds, places_by
from engine.events import Chose, Drew, HandEnding, Played, Revealed, Reversed, Skipped, TurnedUp
from engine.games.palace.events import Burned, Flipped, HadLowest, PalaceDrawCause, PickedUp, WentOut
from engine.games.palace.moves import PICKUP, PalaceRefusal, PalaceVerb
from engine.games.palace.rules import PalaceRules
from engine.moves import PLAY, Move, Refusal, Verb
from engine.view import Guess, View

PALACE_SIZE = HAND_SIZE = 3
BURNING_SET = 4
STALEMATE_MOVES = 100
FLIPS = [Move(PalaceVerb.FLIP, position=position) for position in range(PALACE_SIZE)]


class PalaceView(View):
    """`face_down` gives, by seat, the positions still filled. `out` lists seats in order of going out.

    While `setting_up`, `face_up` shows only this seat's own choice. `pile` has its top card last.
    """

    rules: PalaceRules
    setting_up: bool
    face_up: tuple[tuple[Card, ...], ...]
    face_down: tuple[tuple[int, ...], ...]
    pile: tuple[Card, ...]
    burned: tuple[Card, ...]
    out: tuple[int, ...]
    direction: int
    quiet_moves: int

    @property
    def top_count(self) -> int:
        """How many cards of the top rank lie together."""
        others = (i for i, card in enumerate(reversed(self.pile)) if card.rank != self.pile[-1].rank)
        return next(others, len(self.pile))

    @property
    def live_cards(self) -> tuple[Card, ...]:
        """This seat's hand or, with no hand, its face-up cards."""
        return self.hand or (() if self.seat is None else self.face_up[self.seat])

    def cost(self, move: Move) -> int:
        return len(self.pile) if move == PICKUP else 0

    def placed_cards(self) -> Iterable[Card]:
        return (*self.hand, *self.pile, *self.burned, *(card for three in self.face_up for card in three))

    def reserved_sizes(self) -> tuple[int, ...]:
        sizes = [len(down) for down in self.face_down]
        for seat in range(self.players):
            if self.setting_up and seat != self.seat and seat not in self.waiting_on:
                sizes[seat] += PALACE_SIZE  # chosen to lie face up, but not yet shown
        return tuple(sizes)

    def is_seen_to_be_forced(self, move: Move) -> bool:
        if not self.hand:
            return True  # the cards lie face up, or there is one left to flip
        return not self.rules.free_pickup if move == PICKUP else len(self.hand) == 1


class PalaceDeal(Deal[PalaceRules, PalaceView]):
    """A seat's reserve, in a guess, is its face-down cards and then any face-up choice not yet shown."""

    name = "palace"
    rules_model = PalaceRules
    seats = range(2, 6)
    single_deal = True
    verbs = (*Verb, *PalaceVerb)
    position_verbs = (PalaceVerb.FLIP,)

    def __init__(self, rules: PalaceRules, players: int, number: int, shuffle: Shuffler) -> None:
        super().__init__(rules, players, number, shuffle)
        self.setting_up = True
        self.face_up: list[list[Card]] = [[] for _ in range(players)]
        self.face_down: list[list[Card]] = [[] for _ in range(players)]
        self.positions = [tuple(range(PALACE_SIZE))] * players  # of the cards in face_down
        self.pile: list[Card] = []
        self.burned: tuple[Card, ...] = ()
        self.out: tuple[int, ...] = ()
        self.direction = 1
        self.quiet_moves = 0

    @classmethod
    def pack(cls, rules: PalaceRules, players: int) -> list[Card]:
        one_pack = [*PACK, JOKER, JOKER] if rules.jokers else list(PACK)
        return one_pack if players == 2 or rules.one_pack else one_pack * 2

    def begin(self) -> None:
        self._deal_round(PALACE_SIZE, self.face_down)
        self._deal_round(PALACE_SIZE + HAND_SIZE, self.hands)

    def copy(self) -> Self:
        twin = super().copy()
        twin.face_up = [three[:] for three in self.face_up]
        twin.face_down = [three[:] for three in self.face_down]
        twin.positions = self.positions[:]
        twin.pile = self.pile[:]
        return twin

    def choosing(self) -> bool:
        return self.setting_up

    def waiting_on(self) -> tuple[int, ...]:
        if self.setting_up:
            return tuple(seat for seat, three in enumerate(self.face_up) if not three)
        return () if self.ending else (self.turn,)

    def live_cards(self, seat: int) -> list[Card]:
        return self.hands[seat] or self.face_up[seat]

    def moves(self, seat: int) -> list[Move]:
        live = self.live_cards(seat)
        if self.setting_up:
            return [Move(PalaceVerb.FACEUP, three) for three in dict.fromkeys(combinations(sorted(live), 3))]
        if not live:
            return [FLIPS[position] for position in self.positions[seat]]
        fitting = self.rules.fitting_ranks(self.pile)
        moves: list[Move] = []
        longest: dict[int, Move] = {}
        for card in sorted(live):
            if card.rank in fitting:
                fewer = longest.get(card.rank)
                longest[card.rank] = Move(Verb.PLAY, (*fewer.cards, card)) if fewer else PLAY[card]
                moves.append(longest[card.rank])
        if not moves or (self.rules.free_pickup and self.pile):
            moves.append(PICKUP)
        return moves

    def refusal(self, seat: int, move: Move) -> StrEnum | None:
        live = self.live_cards(seat)
        if move.suit or move.verb not in (PalaceVerb.FACEUP, Verb.PLAY, PalaceVerb.FLIP, PalaceVerb.PICKUP):
            return Refusal.NOT_A_MOVE
        if self.setting_up:
            return Refusal.CHOOSE_THREE if holds(live, move.cards) else Refusal.NOT_HELD
        if not live:
            return Refusal.NOT_HELD if move.verb is PalaceVerb.FLIP else PalaceRefusal.MUST_FLIP
        if move == PICKUP:
            return Refusal.MUST_PLAY
        if move.verb is not Verb.PLAY or not move.cards:
            return Refusal.NOT_NOW
        if not holds(live, move.cards):
            return Refusal.NOT_HELD
        if len({card.rank for card in move.cards}) > 1:
            return PalaceRefusal.MIXED_RANKS
        return None if move.cards[0].rank in self.rules.fitting_ranks(self.pile) else Refusal.DOES_NOT_FIT

    def _apply(self, seat: int, move: Move) -> None:
        if self.setting_up:
            self._choose(seat, move.cards)
            return
        self.quiet_moves += 1
        if move.cards:
            self._lay(seat, move.cards)
        elif move.position is not None:
            self._flip(seat, move.position)
        else:
            self._pick_up(seat)
        if self.quiet_moves >= STALEMATE_MOVES and not self.ending:
            self._end(HandEnding.STALEMATE)

    def _choose(self, seat: int, three: tuple[Card, ...]) -> None:
        for card in three:
            self.hands[seat].remove(card)
        self.face_up[seat] = list(three)
        self._add_event(Chose, seat)
        if all(self.face_up):
            self.setting_up = False
            self._add_event(Revealed)
            if self.rules.lowest_starts:
                self._find_starter()
            else:
                self._turn_up()

    def _turn_up(self) -> None:
        self.pile.append(self.stock.pop())
        self._add_event(TurnedUp, self.pile[0])
        if self.pile[0].rank == 10:
            self._burn()

    def _find_starter(self) -> None:
        held = [(card.rank, seat) for seat, hand in enumerate(self.hands) for card in hand]
        if ordinary := [(rank, seat) for rank, seat in held if self.rules.is_ordinary(rank)]:
            _, self.turn = min(ordinary)
            self._add_event(HadLowest, self.turn)

    def _lay(self, seat: int, cards: tuple[Card, ...]) -> None:
        hand = live = self.hands[seat]
        if not hand:
            live, self.quiet_moves = self.face_up[seat], 0
        for card in cards:
            live.remove(card)
        self.pile += cards
        self._add_event(Played, seat, cards)
        if self.stock and len(hand) < HAND_SIZE:
            held = len(hand)
            while self.stock and len(hand) < HAND_SIZE:
                hand.append(self.stock.pop())
            self.quiet_moves = 0
            if self.history is not None:
                self._add_event(Drew, seat, len(hand) - held, PalaceDrawCause.REFILL)
        self._finish_play(seat)

    def _flip(self, seat: int, position: int) -> None:
        card = self.face_down[seat].pop(self.positions[seat].index(position))
        self.positions[seat] = tuple(other for other in self.positions[seat] if other != position)
        fits = card.rank in self.rules.fitting_ranks(self.pile)
        self.pile.append(card)
        self.quiet_moves = 0
        self._add_event(Flipped, seat, card, fits)
        if fits:
            self._finish_play(seat)
        else:
            self._pick_up(seat)

    def _pick_up(self, seat: int) -> None:
        self._add_event(PickedUp, seat, tuple(self.pile))
        self.hands[seat] += self.pile
        self.pile = []
        self.turn = self.next_in(seat)

    def _burn(self) -> None:
        self._add_event(Burned, tuple(self.pile))
        self.burned += tuple(self.pile)
        self.pile = []
        self.quiet_moves = 0

    def _finish_play(self, seat: int) -> None:
        """Apply the effects of the cards just laid, and pass the turn."""
        pile, rank = self.pile, self.pile[-1].rank
        four = len(pile) >= BURNING_SET and rank == pile[-2].rank == pile[-3].rank == pile[-4].rank
        if rank == 10 or four:
            self._burn()
        elif rank == JOKER_RANK:
            self.direction = -self.direction
            self._add_event(Reversed, seat)
        if not (self.face_down[seat] or self.live_cards(seat)):
            self.out += (seat,)
            self._add_event(WentOut, seat)
            if not self.rules.play_to_last or len(self.out) == self.players - 1:
                self._end(HandEnding.WENT_OUT, self.out[0])
                return
        if (rank == 10 or (four and self.rules.four_plays_again)) and seat not in self.out:
            return
        self.turn = self.next_in(seat)
        if rank == 8 and self.rules.eights_skip and not four:
            self._add_event(Skipped, self.turn)
            self.turn = self.next_in(self.turn)

    def next_in(self, seat: int, *, reversing: bool = False) -> int:
        step = -self.direction if reversing else self.direction
        seat = (seat + step) % self.players
        while seat in self.out:
            seat = (seat + step) % self.players
        return seat

    def points(self) -> list[int]:
        zones = zip(self.hands, self.face_up, self.face_down, strict=True)
        return [len(hand) + len(up) + len(down) for hand, up, down in zones]

    def places(self, scores: Sequence[int]) -> tuple[int, ...]:
        return places_by([(left, self.out.index(seat) if not left else 0) for seat, left in enumerate(scores)])

    def _view(self, seat: int | None, common: dict[str, Any]) -> PalaceView:
        return PalaceView.unchecked(
            **common,
            setting_up=self.setting_up,
            face_up=tuple(
                tuple(three) if owner == seat or not self.setting_up else () for owner, three in enumerate(self.face_up)
            ),
            face_down=tuple(self.positions),
            pile=tuple(self.pile),
            burned=self.burned,
            out=self.out,
            direction=self.direction,
            quiet_moves=self.quiet_moves,
        )

    def _restore(self, view: PalaceView) -> None:
        self.setting_up, self.out, self.quiet_moves = view.setting_up, view.out, view.quiet_moves
        self.direction = view.direction
        self.face_up = [list(three) for three in view.face_up]
        self.positions, self.pile, self.burned = list(view.face_down), list(view.pile), view.burned

    def secrets(self, seat: int | None) -> Guess:
        truth = super().secrets(seat)
        truth.reserved = [
            down + (self.face_up[owner] if self.setting_up and owner != seat else [])
            for owner, down in enumerate(self.face_down)
        ]
        return truth

    def redeal(self, seat: int | None, guess: Guess) -> None:
        super().redeal(seat, guess)
        for owner, reserve in enumerate(guess.reserved):
            self.face_down[owner] = reserve[:PALACE_SIZE]
            if reserve[PALACE_SIZE:]:
                self.face_up[owner] = sorted(reserve[PALACE_SIZE:])
