"""What a game tells the shared screens. It is given views and nothing else."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import Any, Generic, NamedTuple

from bot.blocks.faces import Faces
from bot.blocks.parts import Part, Style
from bot.blocks.reader import Reader, reader_for
from bot.blocks.voice import Voice
from bot.games.narration import common_phrase, latest_turns, phrases, runs_backwards, was_imposed
from bot.language import Language, translatable
from engine.cards import Card, rank_notation
from engine.deal import V
from engine.events import Event, HandScored
from engine.moves import PLAY, Move, Refusal
from engine.view import View

#: A hand lists every rival up to this many. Past it, the table has the rest.
_MAX_RIVALS = 4
_NEARLY_OUT = 2
NOT_NOW = translatable("You can't do that now.")
_REFUSALS: dict[StrEnum, str] = {
    Refusal.NOT_A_MOVE: translatable("That isn't a move in this game."),
    Refusal.GAME_OVER: translatable("The game is over."),
    Refusal.NOT_YOUR_TURN: translatable("It isn't your turn yet."),
    Refusal.ALREADY_CHOSEN: translatable("You have chosen already."),
    Refusal.CHOOSE_THREE: translatable("First choose three cards from the menu."),
    Refusal.NOT_HELD: translatable("You no longer hold that card."),
    Refusal.DOES_NOT_FIT: translatable("That card doesn't fit."),
    Refusal.MUST_PLAY: translatable("You hold a card that fits, so you must play."),
}


class MoveButton(NamedTuple):
    """A button that makes or begins a move."""

    move: Move
    label: str
    style: Style
    emoji: Part | None = None


def green_if(legal: bool) -> Style:
    return Style.GREEN if legal else Style.GREY


def times(copies: int) -> str:
    """What follows a card that is held more than once."""
    return f" ×{copies}" if copies > 1 else ""


def sentence_case(words: str) -> str:
    return words[:1].upper() + words[1:]


@lru_cache(maxsize=2048)
def _card_button(card: Card, copies: int, legal: bool, language: Language, faces: Faces, text_mode: bool) -> MoveButton:
    say = reader_for(language, faces, text_mode)
    emoji = say.emoji(card.suit) if card.suit else None
    label = rank_notation(card.rank) if emoji else sentence_case(say.card_name(card))
    return MoveButton(PLAY[card], label + times(copies), green_if(legal), emoji)


def card_count(count: int, say: Reader) -> str:
    return say.plural("{n} card", "{n} cards", count)


def point_count(count: int, say: Reader) -> str:
    return say.plural("{n} point", "{n} points", count)


def stock_size(view: View, say: Reader) -> str:
    return say("Stock: {count}", count=view.stock_size)


class GameScreens(ABC, Generic[V]):
    """A line has about 32 characters on a phone. A game may fill seven lines of a hand, and eight of the table."""

    #: For the coach, in a game whose early moves seldom matter.
    early_note: str | None = None
    #: For the coach, once a hint no longer has the aim of the one before.
    aim_dropped: str | None = None
    #: Start offers to fill the table with robots up to this size.
    usual_players = 3

    # The table

    @abstractmethod
    def picture(self, view: V) -> bytes:
        """The table as a PNG, from a spectator's view."""

    def describe_picture(self, view: V, say: Voice) -> str:
        """The picture's alt text."""
        sizes = say.joined(
            say.labelled(name, card_count(size, say)) for name, size in zip(say.names, view.hand_sizes, strict=True)
        )
        return ". ".join([*self.describe_middle(view, say), sizes])

    def describe_middle(self, view: V, say: Voice) -> list[str]:
        """The face-up cards of the picture, as plain text."""
        return []

    @abstractmethod
    def situation(self, view: V, say: Voice) -> list[str]:
        """What the next move must answer, such as the suit to follow."""

    def seat_facts(self, view: V, seat: int, say: Voice) -> list[str]:
        return [card_count(view.hand_sizes[seat], say)]

    def latest(self, view: V, say: Voice) -> list[str]:
        """What has just happened."""
        return self.narrate(view.history[-24:], say, 1)

    def progress(self, view: V, say: Voice) -> list[str]:
        """Facts for the small print, such as the size of the stock."""
        return []

    def turn_name(self, view: V, number: int, say: Voice) -> str:
        """For a review: which of the reader's turns in the hand this was."""
        return say("Turn {number}", number=number)

    def chances_sentence(self, view: V) -> str:
        """For the coach: what the search's figure means, with the fields `better` and `other`."""
        return translatable("Chance of winning: {better}, not {other}.")

    def is_early(self, view: V) -> bool:
        """For the coach: whether `early_note` is why the moves are about equal."""
        return False

    def aim_rule(self, view: V, say: Voice) -> str | None:
        """For the coach: the rule that its aim rests on, in a game that has one."""
        return None

    # A hand

    def overview(self, view: V, say: Voice) -> list[str]:
        """The top of a hand: each rival in the order of play, with what they did last."""
        turns, lines = latest_turns(view.history, view.players), []
        for seat in self._rivals_shown(view):
            did = phrases(turns.get(seat, ()), say, self.event_phrase)
            lines.append(" · ".join(filter(None, [say.name(seat), *self.rival_facts(view, seat, say), did])))
        own = turns.get(view.seat or 0, ())
        if any(was_imposed(event) for event in own) and not any(map(self.is_told_privately, own)):
            lines.append(f"{say.name(view.seat or 0)} · {phrases(own, say, self.event_phrase)}")
        return lines

    def is_told_privately(self, event: Event) -> bool:
        """Whether `private_notes` says more about this event of the reader's."""
        return False

    def rival_facts(self, view: V, seat: int, say: Voice) -> list[str]:
        held = card_count(view.hand_sizes[seat], say)
        return [f"**{held}**" if view.hand_sizes[seat] == 1 else held]

    def rivals_in_order(self, view: V) -> list[int]:
        """From the one who plays after the reader."""
        return [((view.seat or 0) + step) % view.players for step in range(1, view.players)]

    def _rivals_shown(self, view: V) -> list[int]:
        rivals = self.rivals_in_order(view)
        if len(rivals) <= _MAX_RIVALS:
            return rivals
        return [seat for seat in rivals if seat in (rivals[0], rivals[-1]) or view.hand_sizes[seat] <= _NEARLY_OUT]

    def private_notes(self, view: V, say: Voice) -> list[str]:
        """News that only this hand's owner knows."""
        return []

    def prompt(self, view: V, say: Voice) -> list[str]:
        """What sits right above the buttons."""
        return self.situation(view, say)

    def reminder(self, view: V, say: Voice) -> str | None:
        """With hints on, on the reader's turn: something that a learner would forget."""
        return None

    def shown_cards(self, view: V) -> Sequence[Card]:
        """The cards that the reader plays from."""
        return view.hand

    def points_out_cards(self, view: V) -> bool:
        """False if the rules leave it to the player to see which cards fit."""
        return True

    def card_buttons(self, view: V, say: Voice) -> list[MoveButton]:
        playable = {move.cards for move in view.moves} if self.points_out_cards(view) else set()
        return [
            _card_button(card, copies, (card,) in playable, say.language, say.faces, say.text_mode)
            for card, copies in Counter(self.shown_cards(view)).items()
        ]

    def action_rows(self, view: V, say: Voice) -> list[list[MoveButton]]:
        """Moves that are not cards."""
        return []

    def menu_prompt(self, view: V, say: Voice) -> str | None:
        """The placeholder of the select, when the move is a choice of several cards."""
        return None

    def options(self, view: V, begun: Move) -> list[Move]:
        """The legal moves that a card's button begins. With more than one, the player is asked."""
        return [move for move in view.moves if move.cards == begun.cards]

    def question(self, view: V, options: list[Move], say: Voice) -> tuple[str, list[MoveButton]]:
        """How to ask which of several options is meant."""
        return say("Which move?"), [MoveButton(move, str(move), Style.GREEN) for move in options]

    def refusal(self, view: V, reason: StrEnum, say: Voice) -> str:
        """One short sentence. The prompt under it says what would fit."""
        return say(_REFUSALS.get(reason, NOT_NOW))

    # Events

    def narrate(self, events: Sequence[Event], say: Voice, most: int) -> list[str]:
        """The last few things that happened, a line for each seat's run, the oldest first."""
        told = ((seat, phrases(run, say, self.event_phrase)) for seat, run in runs_backwards(events))
        lines = (did if seat is None else say.labelled(say.name(seat), did) for seat, did in told if did)
        return list(islice(lines, most))[::-1]

    def event_phrase(self, event: Event, say: Voice) -> str | None:
        """What a seat did, without its name. A game words its own events, and passes the others on to this."""
        return common_phrase(event, say)

    def silent_move_phrase(self, move: Move, say: Voice) -> str:
        """For a replay: what a seat did, when no event told the table."""
        return say("chose {cards}", cards=say.cards(move.cards)) if move.cards else say("ended the turn")

    # Scores

    def hand_headline(self, scored: HandScored, say: Voice) -> str | None:
        """What was notable about how a hand ended, in a game of several."""
        return None

    def closing_lines(self, scored: HandScored, say: Voice) -> list[str]:
        """A hand's last move, which the next deal hides."""
        return self.narrate(scored.closing, say, 1)

    def score_reasons(self, view: V, scored: HandScored, seat: int, say: Voice) -> str:
        return say.cards(scored.cards[seat])

    def score_banner(self, scored: HandScored, say: Voice) -> tuple[bytes, str] | None:
        """A picture, and its alt text."""
        return None

    def loser(self, view: V) -> int | None:
        """In a finished game that is played to find a loser."""
        return None

    def advice(self, rules: Any, players: int, say: Reader) -> str | None:
        """A tip in the lobby about these rules at this size of table."""
        return None
