"""The words and buttons of Palace."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import groupby

from bot.blocks.parts import Style
from bot.blocks.voice import Voice
from bot.games.palace.picture import table_picture
from bot.games.screens import GameScreens, MoveButton, card_count, green_if, sentence_case, stock_size, times
from bot.language import translatable
from engine.cards import ACE, JOKER_RANK, RANKS, Card, rank_notation
from engine.events import Drew, Event, HandEnding
from engine.games.palace.deal import PalaceView
from engine.games.palace.events import Burned, Flipped, HadLowest, PalaceDrawCause, PickedUp, WentOut
from engine.games.palace.moves import PICKUP, PalaceRefusal, PalaceVerb
from engine.moves import PLAY, Move, Verb

#: With more cards than this in the stock for each player, a move seldom changes the chance of winning.
_EARLY_STOCK = 7
_REFUSALS: dict[StrEnum, str] = {
    PalaceRefusal.MIXED_RANKS: translatable("Cards that you lay together must have the same rank."),
    PalaceRefusal.MUST_FLIP: translatable("Only your face-down cards are left: flip one."),
}


def _what_fits(view: PalaceView, say: Voice) -> str:
    to_beat = view.rules.card_to_beat(view.pile)
    if to_beat is None or view.rules.fitting_ranks(view.pile).issuperset(RANKS):
        return say("Play **anything**")
    rank = say.rank_name(to_beat.rank)
    if to_beat.rank == ACE:
        ranks = rank
    elif to_beat.rank == 7 and view.rules.sevens_low:
        ranks = say("{rank} or lower", rank=rank)
    else:
        ranks = say("{rank} or higher", rank=rank)
    wild = [say.rank_name(each) for each in sorted({2, 10, *view.rules.see_through})]
    return say.listed([f"**{sentence_case(ranks)}**", *wild], "or")


def _table_cards(view: PalaceView, seat: int, say: Voice) -> list[str]:
    """A seat's face-up cards, and how many lie face down."""
    down = len(view.face_down[seat])
    face_down = say.plural("{n} face down", "{n} face down", down) if down else ""
    if not view.face_up[seat]:
        return [face_down] if down else []
    face_up = say.cards(view.face_up[seat])
    # Until the face-up cards are gone, all that lie face down are still there.
    return [say("face up: {cards}", cards=face_up) if say.text_mode else face_up]


def _must_flip(view: PalaceView) -> bool:
    return not view.live_cards and view.seat is not None and bool(view.face_down[view.seat])


class PalaceScreens(GameScreens[PalaceView]):
    early_note = translatable("Little is at stake until the stock runs low.")

    def picture(self, view: PalaceView) -> bytes:
        return table_picture(view)

    def describe_middle(self, view: PalaceView, say: Voice) -> list[str]:
        top = [say.card_name(view.pile[-1])] if view.pile else []
        return [*(say("On the pile: {cards}.", cards=card).rstrip(".。") for card in top), *self.progress(view, say)]

    def situation(self, view: PalaceView, say: Voice) -> list[str]:
        if view.setting_up:
            return [say("Everyone lays three cards face up")]
        if not view.pile:
            return [_what_fits(view, say)]
        top = say.cards(view.pile[-view.top_count :])
        return [f"{say('On the pile: {cards}.', cards=top) if say.text_mode else top} {_what_fits(view, say)}"]

    def progress(self, view: PalaceView, say: Voice) -> list[str]:
        if view.setting_up:
            return []
        facts = [say("Pile: {count}", count=len(view.pile)), stock_size(view, say)]
        return [*facts, say("Play is reversed")] if view.direction < 0 and view.players > 2 else facts

    def rivals_in_order(self, view: PalaceView) -> list[int]:
        return super().rivals_in_order(view)[:: view.direction]

    def seat_facts(self, view: PalaceView, seat: int, say: Voice) -> list[str]:
        if view.setting_up or seat in view.out or not view.hand_sizes[seat]:
            return self.rival_facts(view, seat, say)
        return [card_count(view.hand_sizes[seat], say), *_table_cards(view, seat, say)]

    def rival_facts(self, view: PalaceView, seat: int, say: Voice) -> list[str]:
        if view.setting_up:
            return [say("choosing") if seat in view.waiting_on else say("ready")]
        if seat in view.out:
            return [f"**{say('out')}**"]
        if view.hand_sizes[seat]:
            return [card_count(view.hand_sizes[seat], say)]
        if view.face_up[seat]:
            return [say("face up: {cards}", cards=say.cards(view.face_up[seat]))]
        return _table_cards(view, seat, say)

    def chances_sentence(self, view: PalaceView) -> str:
        if view.rules.play_to_last:
            return translatable("Chance of beating each rival: {better}, not {other}.")
        return super().chances_sentence(view)

    def is_early(self, view: PalaceView) -> bool:
        return view.stock_size > _EARLY_STOCK * view.players and not view.setting_up

    def overview(self, view: PalaceView, say: Voice) -> list[str]:
        if view.setting_up:
            return []
        return [*super().overview(view, say), f"-# {' · '.join(self.progress(view, say))}"]

    def private_notes(self, view: PalaceView, say: Voice) -> list[str]:
        face_up = view.face_up[view.seat or 0]
        is_next = view.setting_up or (view.hand and not view.stock_size)
        return [say("Your face-up cards: {cards}", cards=say.cards(face_up))] if face_up and is_next else []

    def prompt(self, view: PalaceView, say: Voice) -> list[str]:
        if view.setting_up and view.moves:
            return [say("Lay three strong cards face up. You play them last.")]
        lines = self.situation(view, say)
        if view.moves == (PICKUP,):
            lines.append(say("Nothing fits: pick up the pile."))
        elif view.moves and not view.hand:
            lines.append(say("Flip a card, and hope it fits.") if _must_flip(view) else say("Play a face-up card."))
        return lines

    def shown_cards(self, view: PalaceView) -> Sequence[Card]:
        return sorted(view.live_cards, key=lambda card: (card.rank, card))

    def card_buttons(self, view: PalaceView, say: Voice) -> list[MoveButton]:
        if _must_flip(view) and view.seat is not None:
            flips = [Move(PalaceVerb.FLIP, position=position) for position in view.face_down[view.seat]]
            return [
                MoveButton(move, say("Flip {number}", number=(move.position or 0) + 1), green_if(move in view.moves))
                for move in flips
            ]
        # Suits mean nothing here, so a button is a rank.
        fitting = {move.cards[0].rank for move in view.moves if move.cards}
        buttons = []
        for rank, group in groupby(self.shown_cards(view), lambda card: card.rank):
            cards = list(group)
            label = sentence_case(say.rank_name(rank)) if say.text_mode or rank == JOKER_RANK else rank_notation(rank)
            buttons.append(MoveButton(PLAY[cards[0]], label + times(len(cards)), green_if(rank in fitting)))
        return buttons

    def action_rows(self, view: PalaceView, say: Voice) -> list[list[MoveButton]]:
        if view.setting_up or not view.live_cards or not view.pile:
            return []
        return [[MoveButton(PICKUP, say("Pick up {count}", count=len(view.pile)), green_if(PICKUP in view.moves))]]

    def menu_prompt(self, view: PalaceView, say: Voice) -> str | None:
        return say("Choose three cards") if view.setting_up and view.moves else None

    def options(self, view: PalaceView, begun: Move) -> list[Move]:
        ranks = {card.rank for card in begun.cards}
        return [move for move in view.moves if move.verb is Verb.PLAY and move.cards[0].rank in ranks]

    def question(self, view: PalaceView, options: list[Move], say: Voice) -> tuple[str, list[MoveButton]]:
        most_first = sorted(options, key=lambda move: -len(move.cards))
        buttons = [MoveButton(move, card_count(len(move.cards), say), Style.GREEN) for move in most_first]
        return f"{say.cards(most_first[0].cards)} · {say('Play how many?')}", buttons

    def event_phrase(self, event: Event, say: Voice) -> str | None:
        match event:
            case Drew(cause=PalaceDrawCause.REFILL):
                return None
            case HadLowest():
                # Translators: follows a player's name, or "You": why they start a game of Palace.
                return say("had the lowest card")
            case Flipped():
                return say("flipped {card}", card=say.card(event.card))
            case PickedUp():
                return say.plural("picked up {n}", "picked up {n}", len(event.cards))
            case WentOut():
                return say("went out")
            case Burned():
                return say("burned the pile")
        return super().event_phrase(event, say)

    def refusal(self, view: PalaceView, reason: StrEnum, say: Voice) -> str:
        return say(_REFUSALS[reason]) if reason in _REFUSALS else super().refusal(view, reason, say)

    def loser(self, view: PalaceView) -> int | None:
        left = [seat for seat in range(view.players) if seat not in view.out]
        was_played_out = view.scored_hands[-1].ending is not HandEnding.STALEMATE
        return left[0] if view.rules.play_to_last and was_played_out and len(left) == 1 else None
