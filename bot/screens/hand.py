"""A player's private hand. It is enough to play from, and green means a legal move now."""

from collections import Counter
from itertools import groupby
from typing import Any, NamedTuple

from bot.blocks.parts import FELT, SLATE, Screen, divider, panel, text
from bot.blocks.reader import Reader
from bot.blocks.voice import Voice, voice_at
from bot.blocks.words import countdown
from bot.games import screens_for
from bot.games.narration import phrases
from bot.games.screens import GameScreens, times
from bot.screens import notices
from bot.screens.daily import DAILY, finish_screen
from bot.screens.hand_controls import MAX_CARD_BUTTONS, Controls, hand_controls
from bot.screens.remarks import totals_and_gains
from bot.screens.results import result_screen
from bot.screens.status import turn_line, vote_lines
from bot.tables.snapshot import Snapshot
from engine.cards import Card, rank_notation
from engine.events import Played
from engine.moves import Move
from engine.view import View


class HandNotice(NamedTuple):
    """What a hand shows until the next move: a refusal or a hint, or the question that a begun move raises."""

    line: str | None = None
    begun: Move | None = None

    @classmethod
    def warning(cls, sentence: str) -> "HandNotice":
        return cls(f"⚠️ {sentence}")


def hand_screen(table: Snapshot, user_id: int, reader: Reader, notice: HandNotice) -> Screen:
    state, view = table.state, table.view
    if state.private and state.outcome and not state.owner:
        return result_screen(table, reader)  # it has no public message to show it
    if state.outcome and view and state.owner and state.owner.kind == DAILY:
        return finish_screen(state, view, voice_at(state, reader, view.seat))
    if state.outcome or view is None or view.seat is None:
        return notices.no_hand(state, user_id, reader)
    game, say = screens_for(view.game), voice_at(state, reader, view.seat)
    controls = hand_controls(table, view, say, notice.begun)
    is_on_turn = view.seat in table.awaited
    top = [_headline(table, view, say), *vote_lines(state, say), *_last_hand(view, game, say)]
    top += game.overview(view, say)
    bottom = game.private_notes(view, say)
    if done := phrases(table.forced, say, game.event_phrase):
        # Translators: {moves} is a list like "drew 2, 7♥". The player had no choice, so the bot made these moves.
        bottom.append(say.with_icon("⏩", say("Done for you: {moves}", moves=done)))
    if controls.lists_cards:
        bottom += _listing(Counter(game.shown_cards(view)), say)
    if state.seats[view.seat].missed:
        bottom.append(say.with_icon("⏰", say("Time ran out, so a robot moved for you.")))
    prompt = [controls.question] if controls.question else game.prompt(view, say)
    if notice.line:
        # A hint is several sentences, and a prompt after them would read as one more.
        bottom += [notice.line, *prompt] if controls.question else [*prompt, notice.line]
    else:
        tip = _tip(table, view, game, controls, say) if is_on_turn else None
        bottom += [tip, *prompt] if tip else prompt
    if say.text_mode and controls.legal_labels:
        bottom.append(say("Your moves: {moves}", moves=say.listed(controls.legal_labels, "or")))
    sections = [text(*top), divider(), text(*bottom)] if bottom else [text(*top)]
    return Screen([panel(*sections, colour=FELT if is_on_turn else SLATE), *controls.rows])


def _headline(table: Snapshot, view: View, say: Voice) -> str:
    if view.seat not in table.awaited:
        return turn_line(table, view, say)
    if table.deadline is None:
        return f"### {say('Your turn')}"
    # Translators: {when} is a countdown that Discord writes, like "in 45 seconds".
    return f"### {say('Your turn')} · {say('ends {when}', when=countdown(table.deadline))}"


def _last_hand(view: View, game: GameScreens[Any], say: Voice) -> list[str]:
    """The score sheet may be far up the channel, so a new hand begins with the news."""
    if not view.scored_hands or view.move_count >= view.players:
        return []
    scored = view.scored_hands[-1]
    lines = [game.hand_headline(scored, say), say("Score: {list}", list=" · ".join(totals_and_gains(scored, say)))]
    return [f"-# {line}" for line in lines if line]


def _tip(table: Snapshot, view: View, game: GameScreens[Any], controls: Controls, say: Voice) -> str | None:
    if table.state.hints and (reminder := game.reminder(view, say)):
        return reminder
    has_played = view.hand_number > 1 or any(
        isinstance(event, Played) and event.seat == view.seat for event in view.history
    )
    if has_played or controls.question:
        return None
    if not game.points_out_cards(view):
        return f"-# {say('A wrong card costs you two.')}"
    return None if say.text_mode or not controls.legal_labels else f"-# {say('Green buttons are legal moves.')}"


def _listing(held: Counter[Card], say: Voice) -> list[str]:
    if not held:
        return []
    if len(held) <= MAX_CARD_BUTTONS and not say.text_mode:
        return [say("Your cards: {cards}", cards=" ".join(say.card(card) + times(n) for card, n in held.items()))]
    lines = [say("Your cards: {cards}", cards="").rstrip()]
    for suit, cards in groupby(sorted(held), lambda card: card.suit):
        ranks = say.joined(_rank(card, say) + times(held[card]) for card in cards)
        lines.append(say.labelled(say.suit(suit), ranks) if suit else ranks)
    return lines


def _rank(card: Card, say: Voice) -> str:
    return say.rank_name(card.rank) if say.text_mode else rank_notation(card.rank)
