"""A whole game: it checks each move, makes the deals in order, and keeps the scores."""

from collections.abc import Sequence
from typing import Any, Self

from engine.cards import Card, card
from engine.deal import Deal, shallow_copy
from engine.events import Event, HandScored
from engine.moves import IllegalMove, Move, Refusal
from engine.rules import Rules
from engine.shuffle import shuffle
from engine.view import View


class Game:
    """Made by `new_game`. Its rules, seed and `moves` are enough to build it again."""

    def __init__(
        self,
        kind: type[Deal[Any, Any]],
        players: int,
        rules: Rules,
        seed: int,
        decks: Sequence[Sequence[str]],
    ) -> None:
        self.kind = kind
        self.players = players
        self.rules = rules
        self.seed = seed
        self.moves: list[tuple[int, Move]] = []
        self.scored_hands: tuple[HandScored, ...] = ()
        self.places: tuple[int, ...] | None = None
        self._stacked = [self._stack(deck) for deck in decks]
        self._views: dict[int | None, View] = {}
        self.deal = self._new_deal(0)

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def waiting_on(self) -> tuple[int, ...]:
        """The seats that owe a move."""
        return self.deal.waiting_on()

    @property
    def is_over(self) -> bool:
        return self.places is not None

    @property
    def is_stacked(self) -> bool:
        """Whether `decks` fixed some of the cards, so that the seed alone cannot repeat it."""
        return any(listed for listed, _ in self._stacked)

    @property
    def scores(self) -> tuple[int, ...]:
        if self.kind.single_deal:
            return tuple(self.deal.points())
        return self._totals()

    def standing(self) -> tuple[int, ...]:
        """The places if the game were to end now."""
        return self.deal.places(self.scores)

    def legal_moves(self, seat: int) -> list[Move]:
        return list(self.view(seat).moves) if self._is_seat(seat) and seat in self.waiting_on else []

    def view(self, seat: int | None) -> View:
        """All that a seat may know, or a spectator if `seat` is None."""
        if seat is not None and not self._is_seat(seat):
            raise ValueError(f"seat must be None or from 0 to {self.players - 1}")
        if seat not in self._views:
            self._views[seat] = self.deal.view(
                seat, scores=self.scores, scored_hands=self.scored_hands, places=self.places
            )
        return self._views[seat]

    def forget_views(self) -> None:
        self._views = {}

    def check(self, seat: int, move: Move | str) -> Move:
        """The move as `play` would take it. Raises `IllegalMove` if it would not."""
        if not isinstance(move, Move | str):
            raise IllegalMove(Refusal.NOT_A_MOVE)
        move = self.kind.parse_move(str(move))
        if self.is_over:
            raise IllegalMove(Refusal.GAME_OVER)
        if not self._is_seat(seat):
            raise IllegalMove(Refusal.NOT_YOUR_TURN)
        if seat not in self.waiting_on:
            raise IllegalMove(Refusal.ALREADY_CHOSEN if self.deal.choosing() else Refusal.NOT_YOUR_TURN)
        if move not in self.deal.moves(seat) and (reason := self.deal.refusal(seat, move)):
            raise IllegalMove(reason)
        return move

    def play(self, seat: int, move: Move | str) -> list[Event]:
        """Make a move and return what happened. `IllegalMove` changes nothing."""
        move = self.check(seat, move)
        history = self.deal.history
        assert history is not None
        known_events = len(history)
        self.deal.apply(seat, move)
        self.moves.append((seat, move))
        self.forget_views()
        events = history[known_events:]
        if self.deal.ending:
            events.append(self._score_hand(tuple(events)))
        return events

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.moves = self.moves[:]
        twin._views = {}
        twin.deal = self.deal.copy()
        twin.deal.shuffle = shallow_copy(self.deal.shuffle)
        return twin

    def _is_seat(self, seat: object) -> bool:
        # True and 1.0 both equal 1, and neither may end up in a stored move.
        return type(seat) is int and 0 <= seat < self.players

    def _totals(self) -> tuple[int, ...]:
        return self.scored_hands[-1].totals if self.scored_hands else (0,) * self.players

    def _score_hand(self, closing: tuple[Event, ...]) -> HandScored:
        deal = self.deal
        assert deal.ending
        points = tuple(deal.points())
        totals = tuple(total + gained for total, gained in zip(self._totals(), points, strict=True))
        cards = tuple(tuple(sorted(each)) for each in deal.scoring_cards())
        scored = HandScored(deal.number + 1, deal.ending, deal.ended_by, points, totals, cards, closing)
        self.scored_hands += (scored,)
        if deal.ends_game(totals):
            self.places = deal.places(totals)
        else:
            self.deal = self._new_deal(deal.number + 1)
        return scored

    def _stack(self, deck: Sequence[str]) -> tuple[list[Card], list[Card]]:
        """The listed cards, and the rest of the pack."""
        if isinstance(deck, str) or not isinstance(deck, Sequence):
            raise ValueError('decks must hold one list of cards for each hand, like [["8H", "2C"]]')
        listed, rest = [card(str(each)) for each in deck], self.kind.pack(self.rules, self.players)
        for each in listed:
            if each not in rest:
                raise ValueError(f"decks lists {each} more often than this game's pack holds it")
            rest.remove(each)
        return listed, rest

    def _new_deal(self, number: int) -> Deal[Any, Any]:
        listed, rest = self._stacked[number] if number < len(self._stacked) else self._stack([])
        rest = rest[:]
        shuffle(rest, self.seed, f"deal-{number + 1}")
        deal = self.kind(self.rules, self.players, number, _Reshuffler(self.seed, number + 1))
        deal.stock = (listed + rest)[::-1]
        deal.history = []
        deal.begin()
        return deal


class _Reshuffler:
    """Gives each reshuffle of a deal its own stream."""

    def __init__(self, seed: int, deal: int) -> None:
        self._seed, self._deal, self._count = seed, deal, 0

    def __call__(self, cards: list[Card]) -> None:
        self._count += 1
        shuffle(cards, self._seed, f"deal-{self._deal}-reshuffle-{self._count}")
