"""One deal of a game: the state that search copies and plays. Each game's rules are a subclass."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Generic, ParamSpec, Self, TypeVar

from engine.cards import Card
from engine.events import Event
from engine.moves import Move, Verb, parse_move
from engine.rules import Rules
from engine.view import Guess, View

R = TypeVar("R", bound=Rules)
V = TypeVar("V", bound=View)
H = TypeVar("H", bound=Hashable)
T = TypeVar("T")
P = ParamSpec("P")

Shuffler = Callable[[list[Card]], None]


def places_by(keys: Sequence[Any]) -> tuple[int, ...]:
    """Places from 1, the lowest key first. Ties share the better place."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def holds(held: Sequence[Card], wanted: Sequence[Card]) -> bool:
    return all(held.count(each) >= wanted.count(each) for each in wanted)


@lru_cache(maxsize=4096, typed=True)
def shared(value: H) -> H:
    """A thousand games make the same few moves and events over and over, and one copy of each will do."""
    return value


def shallow_copy(original: T) -> T:
    """Of a plain class's instance. `copy.copy` is slow, and slows every later use of the twin's attributes too."""
    twin = object.__new__(type(original))
    for name, value in vars(original).items():
        setattr(twin, name, value)
    return twin


class Deal(ABC, Generic[R, V]):
    """`apply` does not check a move. `Game.play` does, by asking `moves` and `refusal` first."""

    name: ClassVar[str]
    rules_model: ClassVar[type[Rules]]
    seats: ClassVar[range]
    #: Stored games carry this. If a change would alter a replay, raise it and keep the old class in the game's spec.
    version: ClassVar[int] = 1
    high_wins: ClassVar[bool] = False
    #: A game of one deal. Its score is the number of cards left.
    single_deal: ClassVar[bool] = False
    #: The words that a move may start with, and those of them that take a position in place of cards.
    verbs: ClassVar[tuple[StrEnum, ...]] = tuple(Verb)
    position_verbs: ClassVar[tuple[StrEnum, ...]] = ()

    def __init__(self, rules: R, players: int, number: int, shuffle: Shuffler) -> None:
        """An empty table. `number` counts deals from 0."""
        self.rules = rules
        self.players = players
        self.number = number
        self.shuffle = shuffle
        self.hands: list[list[Card]] = [[] for _ in range(players)]
        self.stock: list[Card] = []  # top card last
        self.turn = 0
        self.move_count = 0
        self.history: list[Event] | None = None  # search keeps none
        self.ending: StrEnum | None = None
        self.ended_by: int | None = None

    @classmethod
    @abstractmethod
    def pack(cls, rules: R, players: int) -> list[Card]:
        """Every card in play, in the order that the shuffle starts from."""

    @abstractmethod
    def begin(self) -> None:
        """Deal from the stock, which holds the shuffled pack."""

    @abstractmethod
    def moves(self, seat: int) -> list[Move]:
        """The legal moves of a seat that is waited on."""

    @abstractmethod
    def refusal(self, seat: int, move: Move) -> StrEnum | None:
        """Why a waited-on seat may not make a move that `moves` does not list; None accepts it anyway."""

    @abstractmethod
    def _apply(self, seat: int, move: Move) -> None: ...

    @abstractmethod
    def points(self) -> list[int]:
        """What the finished deal scores, by seat. A game of one deal gives its scores at any time."""

    @abstractmethod
    def _view(self, seat: int | None, common: dict[str, Any]) -> V: ...

    @abstractmethod
    def _restore(self, view: V) -> None:
        """Copy in all that the view shows, beyond the fields that every view has."""

    @classmethod
    def parse_move(cls, notation: str) -> Move:
        """Raises `IllegalMove` if the notation is not that of a move in this game."""
        return parse_move(notation, cls.verbs, cls.position_verbs)

    def apply(self, seat: int, move: Move) -> None:
        self.move_count += 1
        self._apply(seat, move)

    def waiting_on(self) -> tuple[int, ...]:
        return () if self.ending else (self.turn,)

    def choosing(self) -> bool:
        """Whether all seats are choosing at once."""
        return False

    def mid_turn(self) -> bool:
        """Whether the last move left a turn, or a round of choosing, unfinished."""
        return self.choosing() and self.move_count > 0

    def scoring_cards(self) -> list[list[Card]]:
        """By seat, the cards that are shown as the reason for the deal's points."""
        return [[] for _ in self.hands]

    def places(self, scores: Sequence[int]) -> tuple[int, ...]:
        """The standing now, which is the result once the game is over."""
        return places_by([-score for score in scores] if self.high_wins else scores)

    def ends_game(self, scores: Sequence[int]) -> bool:
        """Whether this finished deal is the last."""
        return self.single_deal

    def copy(self) -> Self:
        """An independent deal. A subclass copies whatever else it changes in place."""
        twin = shallow_copy(self)
        twin.hands = [hand[:] for hand in self.hands]
        twin.stock = self.stock[:]
        if self.history is not None:
            twin.history = self.history[:]
        return twin

    def view(self, seat: int | None, **game: Any) -> V:
        """`game` gives the fields that outlast a deal: `scores`, `scored_hands` and `places`."""
        waiting = self.waiting_on()
        common = {
            "game": self.name,
            "rules": self.rules,
            "seat": seat,
            "hand": () if seat is None else tuple(sorted(self.hands[seat])),
            "hand_sizes": tuple(map(len, self.hands)),
            "stock_size": len(self.stock),
            "turn": self.turn,
            "waiting_on": waiting,
            "moves": tuple(sorted(self.moves(seat), key=_listing_order)) if seat in waiting else (),
            "hand_number": self.number + 1,
            "move_count": self.move_count,
            "history": tuple(self.history or ()),
            "deal_class": type(self),
        }
        return self._view(seat, common | game)

    def secrets(self, seat: int | None) -> Guess:
        """Where the cards that a seat cannot see really lie."""
        hands = [[] if owner == seat else hand[:] for owner, hand in enumerate(self.hands)]
        return Guess(hands, self.stock[:], [[] for _ in hands])

    def redeal(self, seat: int | None, guess: Guess) -> None:
        """Put the cards that a seat cannot see where a guess has them. The deal keeps the guess's lists."""
        for owner, hand in enumerate(guess.hands):
            if owner != seat:
                self.hands[owner] = hand
        self.stock = guess.stock

    @classmethod
    def imagine(cls, view: V, guess: Guess, shuffle: Shuffler) -> Self:
        """A playable deal, with no history, from a view and a guess at the unseen cards."""
        rules: Any = view.rules
        deal = cls(rules, view.players, view.hand_number - 1, shuffle)
        deal.turn, deal.move_count = view.turn, view.move_count
        if view.seat is not None:
            deal.hands[view.seat] = list(view.hand)
        deal._restore(view)
        deal.redeal(view.seat, guess)
        return deal

    @classmethod
    def unseen(cls, view: V) -> list[Card]:
        rules: Any = view.rules
        left = Counter(cls.pack(rules, view.players))
        left.subtract(view.placed_cards())
        return list(left.elements())

    @classmethod
    def blind_guess(cls, view: V, rng: Random) -> Guess:
        """The unseen cards dealt at random, ignoring what the history reveals."""
        pool = cls.unseen(view)
        rng.shuffle(pool)

        def take(count: int) -> list[Card]:
            return [pool.pop() for _ in range(count)]

        hands = [take(0 if owner == view.seat else size) for owner, size in enumerate(view.hand_sizes)]
        reserved = [take(size) for size in view.reserved_sizes()]
        return Guess(hands, pool, reserved)

    def _deal_round(self, rounds: int, piles: Sequence[list[Card]]) -> None:
        for _ in range(rounds):
            for pile in piles:
                pile.append(self.stock.pop())

    def _add_event(self, event: Callable[P, Event], *args: P.args, **kwargs: P.kwargs) -> None:
        if self.history is not None:
            self.history.append(shared(event(*args, **kwargs)))

    def _end(self, ending: StrEnum, seat: int | None = None) -> None:
        self.ending, self.ended_by = ending, seat


def deal_class_of(view: View) -> type[Deal[Any, Any]]:
    """The rules of play that a view comes from, in the version that its game was dealt under."""
    deal_class: type[Deal[Any, Any]] = view.deal_class
    return deal_class


def _listing_order(move: Move) -> tuple[Any, ...]:
    # A view's order must not depend on the order in which cards reached the hand.
    return not move.cards, move.cards, move.verb, move.suit or "", move.position or 0
