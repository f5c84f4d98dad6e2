"""One hand of Hearts."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import combinations
from typing import Annotated, Any, Self

from engine.cards import CLUBS, HEARTS, PACK, Card, cards
from engine.deal import Deal, Shuffler, holds
from engine.events import Chose, Played, Revealed
from engine.games.hearts.events import BrokeHearts, HeartsEnding, TookTrick
from engine.games.hearts.moves import HeartsRefusal
from engine.games.hearts.rules import JACK_BONUS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, HeartsRules
from engine.match import match_is_over
from engine.moves import PLAY, Move, Refusal, Verb
from engine.view import AS_PLAIN_DATA, Guess, View

PASS_SIZE = 3
_LEFT_OUT = {3: cards("2D"), 4: [], 5: cards("2D 2C"), 6: cards("2D 3D 2C 3C")}


class HeartsView(View):
    """Cards go `pass_offset` seats to the left; 0 is a hold hand. `trick` starts with `leader`'s card.

    `taken` holds every card of the tricks that each seat has won, and `points` what they cost so far.
    """

    rules: HeartsRules
    passing: bool
    pass_offset: int
    passed: tuple[Card, ...]
    received: tuple[Card, ...]
    leader: int
    trick: tuple[Card, ...]
    last_trick: Annotated[TookTrick | None, AS_PLAIN_DATA]
    taken: tuple[tuple[Card, ...], ...]
    points: tuple[int, ...]
    hearts_broken: bool

    def placed_cards(self) -> Iterable[Card]:
        in_transit = self.passed if self.passing else ()
        return (*self.hand, *in_transit, *self.trick, *(card for won in self.taken for card in won))

    def reserved_sizes(self) -> tuple[int, ...]:
        return tuple(
            PASS_SIZE if self.passing and seat != self.seat and seat not in self.waiting_on else 0
            for seat in range(self.players)
        )

    def is_seen_to_be_forced(self, move: Move) -> bool:
        is_opening_lead = not self.trick and not any(self.taken)
        return is_opening_lead or len(self.hand) == 1


class HeartsDeal(Deal[HeartsRules, HeartsView]):
    name = "hearts"
    rules_model = HeartsRules
    seats = range(3, 7)

    def __init__(self, rules: HeartsRules, players: int, number: int, shuffle: Shuffler) -> None:
        super().__init__(rules, players, number, shuffle)
        cycle = rules.pass_offsets(players)
        self.pass_offset = cycle[number % len(cycle)]
        self.passing = self.pass_offset != 0
        self.passed: list[tuple[Card, ...]] = [()] * players
        self.lowest_club = next(card for card in PACK if card.suit is CLUBS and card not in _LEFT_OUT[players])
        self.leader = 0
        self.trick: tuple[Card, ...] = ()
        self.taken: list[tuple[Card, ...]] = [()] * players
        self.hearts_broken = False

    @classmethod
    def pack(cls, rules: HeartsRules, players: int) -> list[Card]:
        return [card for card in PACK if card not in _LEFT_OUT[players]]

    def begin(self) -> None:
        self._deal_round(len(self.stock) // self.players, self.hands)
        if not self.passing:
            self._open_play()

    def copy(self) -> Self:
        twin = super().copy()
        twin.passed = self.passed[:]
        twin.taken = self.taken[:]
        return twin

    def choosing(self) -> bool:
        return self.passing

    def waiting_on(self) -> tuple[int, ...]:
        if self.passing:
            return tuple(seat for seat, passed in enumerate(self.passed) if not passed)
        return super().waiting_on()

    def playable(self, hand: list[Card]) -> list[Card]:
        first_trick = not any(self.taken)
        if not self.trick:
            if first_trick:
                return [self.lowest_club]
            if self.hearts_broken:
                return hand
            return [card for card in hand if card.suit is not HEARTS] or hand
        led = self.trick[0].suit
        if following := [card for card in hand if card.suit is led]:
            return following
        if first_trick:
            return [card for card in hand if card not in self.rules.penalties] or hand
        return hand

    def moves(self, seat: int) -> list[Move]:
        if self.passing:
            return [Move(Verb.PASS, three) for three in combinations(sorted(self.hands[seat]), PASS_SIZE)]
        return [PLAY[card] for card in self.playable(self.hands[seat])]

    def refusal(self, seat: int, move: Move) -> StrEnum:
        hand = self.hands[seat]
        if move.verb not in (Verb.PLAY, Verb.PASS) or move.suit:
            return Refusal.NOT_A_MOVE
        if not holds(hand, move.cards):
            return Refusal.NOT_HELD
        if self.passing:
            return Refusal.CHOOSE_THREE
        if move.verb is Verb.PASS or len(move.cards) != 1:
            return Refusal.NOT_NOW
        if not self.trick:
            return HeartsRefusal.HEARTS_NOT_BROKEN if any(self.taken) else HeartsRefusal.LEAD_LOWEST_CLUB
        if any(card.suit is self.trick[0].suit for card in hand):
            return HeartsRefusal.FOLLOW_SUIT
        return HeartsRefusal.NO_POINTS_ON_FIRST_TRICK

    def _apply(self, seat: int, move: Move) -> None:
        for card in move.cards:
            self.hands[seat].remove(card)
        if self.passing:
            self._pass(seat, move.cards)
        else:
            self._lay(seat, move.cards[0])

    def _pass(self, seat: int, three: tuple[Card, ...]) -> None:
        self.passed[seat] = three
        self._add_event(Chose, seat)
        if all(self.passed):
            for giver, given in enumerate(self.passed):
                self.hands[(giver + self.pass_offset) % self.players] += given
            self.passing = False
            self._add_event(Revealed)
            self._open_play()

    def _open_play(self) -> None:
        self.turn = self.leader = next(s for s, hand in enumerate(self.hands) if self.lowest_club in hand)

    def _lay(self, seat: int, card: Card) -> None:
        self.trick += (card,)
        self._add_event(Played, seat, (card,))
        if not self.hearts_broken and (
            card.suit is HEARTS or (card is QUEEN_OF_SPADES and self.rules.queen_breaks_hearts)
        ):
            self.hearts_broken = True
            self._add_event(BrokeHearts, seat)
        if len(self.trick) < self.players:
            self.turn = (seat + 1) % self.players
        else:
            self._close_trick()

    def _close_trick(self) -> None:
        trick, led = self.trick, self.trick[0].suit
        best = max(card for card in trick if card.suit is led)
        winner = (self.leader + trick.index(best)) % self.players
        self.taken[winner] += trick
        if self.history is not None:
            self._add_event(TookTrick, winner, self.leader, trick, self._cost(trick))
        self.turn = self.leader = winner
        self.trick = ()
        if self.hands[winner]:
            return
        takers = [seat for seat, won in enumerate(self.taken) if self.rules.penalties.keys() & won]
        trick_winners = [seat for seat, won in enumerate(self.taken) if won]
        if self.rules.sun and len(trick_winners) == 1:
            self._end(HeartsEnding.SUN, winner)
        elif self.rules.moon != "off" and len(takers) == 1:
            self._end(HeartsEnding.MOON, takers[0])
        else:
            self._end(HeartsEnding.PLAYED_OUT)

    def _bonus(self, won: Sequence[Card]) -> int:
        return JACK_BONUS if self.rules.jack_of_diamonds and JACK_OF_DIAMONDS in won else 0

    def _cost(self, won: Sequence[Card]) -> int:
        penalties = self.rules.penalties
        return sum([penalties[card] for card in won if card in penalties]) + self._bonus(won)

    def points(self) -> list[int]:
        if self.ended_by is None:
            return [self._cost(won) for won in self.taken]
        if self.ending is HeartsEnding.SUN:
            shooter, others = self.rules.sun_score, 0
        else:
            shooter, others = self.rules.moon_scores
        return [
            (shooter if seat == self.ended_by else others) + self._bonus(won) for seat, won in enumerate(self.taken)
        ]

    def scoring_cards(self) -> list[list[Card]]:
        return [[card for card in won if self._cost([card])] for won in self.taken]

    def ends_game(self, scores: Sequence[int]) -> bool:
        return match_is_over(self.rules, self.number + 1, scores, self.places(scores))

    def _view(self, seat: int | None, common: dict[str, Any]) -> HeartsView:
        passed = received = tuple[Card, ...]()
        if seat is not None:
            passed = self.passed[seat]
            received = () if self.passing else self.passed[(seat - self.pass_offset) % self.players]
        tricks = (event for event in reversed(common["history"]) if isinstance(event, TookTrick))
        return HeartsView.unchecked(
            **common,
            passing=self.passing,
            pass_offset=self.pass_offset,
            passed=passed,
            received=received,
            leader=self.leader,
            trick=self.trick,
            last_trick=next(tricks, None),
            taken=tuple(self.taken),
            points=tuple(map(self._cost, self.taken)),
            hearts_broken=self.hearts_broken,
        )

    def _restore(self, view: HeartsView) -> None:
        self.passing, self.leader, self.trick = view.passing, view.leader, view.trick
        self.taken, self.hearts_broken = list(view.taken), view.hearts_broken
        if view.seat is not None:
            self.passed[(view.seat - self.pass_offset) % self.players] = view.received
            self.passed[view.seat] = view.passed

    def secrets(self, seat: int | None) -> Guess:
        truth = super().secrets(seat)
        if self.passing:
            truth.reserved = [[] if owner == seat else list(three) for owner, three in enumerate(self.passed)]
        return truth

    def redeal(self, seat: int | None, guess: Guess) -> None:
        super().redeal(seat, guess)
        for owner, three in enumerate(guess.reserved):
            if three:
                self.passed[owner] = tuple(sorted(three))
