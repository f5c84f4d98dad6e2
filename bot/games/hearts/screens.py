"""The words and buttons of Hearts."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from bot.blocks.voice import Voice
from bot.games.hearts.guide import moon_rule
from bot.games.hearts.picture import table_picture
from bot.games.hearts.sky import banner
from bot.games.screens import GameScreens, point_count
from bot.language import translatable
from engine.cards import DIAMONDS, HEARTS, SPADES, Card
from engine.events import Event, HandScored
from engine.games.hearts.deal import HeartsView
from engine.games.hearts.events import BrokeHearts, HeartsEnding, TookTrick
from engine.games.hearts.moves import HeartsRefusal

_REFUSALS: dict[StrEnum, str] = {
    HeartsRefusal.LEAD_LOWEST_CLUB: translatable("The lowest club opens the first trick."),
    HeartsRefusal.FOLLOW_SUIT: translatable("You must follow suit when you can."),
    HeartsRefusal.NO_POINTS_ON_FIRST_TRICK: translatable("No points may go on the first trick."),
    HeartsRefusal.HEARTS_NOT_BROKEN: translatable("Hearts aren't broken yet, so lead another suit."),
}


def _who_laid_what(cards: Sequence[Card], leader: int, say: Voice, show: Callable[[Card], str]) -> str:
    between = ": " if say.text_mode else "\N{NO-BREAK SPACE}"
    laid = (say.name((leader + order) % len(say.names)) + between + show(card) for order, card in enumerate(cards))
    return ("; " if say.text_mode else " · ").join(laid)


def _last_trick(trick: TookTrick, say: Voice) -> str:
    cards = say.cards(trick.cards) if say.text_mode else "".join(map(say.card, trick.cards))
    if trick.seat == say.me:
        return say("Last trick: {cards} to you", cards=cards)
    return say("Last trick: {cards} to {name}", cards=cards, name=say.name(trick.seat))


def _trick_number(view: HeartsView, say: Voice) -> str:
    done = sum(map(len, view.taken)) // view.players
    total = done + max(view.hand_sizes)
    return say("Trick {number} of {total}", number=min(done + 1, total), total=total)


def _neighbour(view: HeartsView, say: Voice, way: int) -> str:
    return say.name(((view.seat or 0) + way * view.pass_offset) % view.players)


class HeartsScreens(GameScreens[HeartsView]):
    usual_players = 4
    # Translators: in Hearts, after a hint that said to go for the moon.
    aim_dropped = translatable("Give up on the moon now.")

    def picture(self, view: HeartsView) -> bytes:
        return table_picture(view)

    def describe_picture(self, view: HeartsView, say: Voice) -> str:
        if view.passing:
            return self.situation(view, say)[0].replace("**", "")
        trick = view.last_trick if not view.trick else None
        cards, leader = (trick.cards, trick.leader) if trick else (view.trick, view.leader)
        laid = _who_laid_what(cards, leader, say, say.card_name)
        points = (
            say.labelled(name, point_count(taken, say)) for name, taken in zip(say.names, view.points, strict=True)
        )
        return ". ".join(filter(None, [laid, say.joined(points)]))

    def situation(self, view: HeartsView, say: Voice) -> list[str]:
        if view.passing:
            if view.pass_offset == 1:
                return [say("Pass three cards **left**")]
            is_right = view.pass_offset == view.players - 1
            return [say("Pass three cards **right**") if is_right else say("Pass three cards **across**")]
        if view.trick and (led := view.trick[0].suit):
            is_void = view.moves and all(card.suit is not led for card in view.hand)
            return [say("You can't follow suit: discard") if is_void else say("Follow {suit}", suit=say.suit(led))]
        return [say("Any suit may lead") if view.hearts_broken else say("Hearts aren't broken yet")]

    def seat_facts(self, view: HeartsView, seat: int, say: Voice) -> list[str]:
        if view.passing:
            facts = [say("choosing") if seat in view.waiting_on else say("ready")]
            return [*facts, point_count(view.scores[seat], say)] if view.scored_hands else facts
        order = (seat - view.leader) % view.players
        laid = [say.card(view.trick[order])] if order < len(view.trick) else []
        return [*laid, point_count(view.points[seat], say)]

    def latest(self, view: HeartsView, say: Voice) -> list[str]:
        return [_last_trick(view.last_trick, say)] if view.last_trick else []

    def progress(self, view: HeartsView, say: Voice) -> list[str]:
        return [] if view.passing else [_trick_number(view, say)]

    def turn_name(self, view: HeartsView, number: int, say: Voice) -> str:
        return _trick_number(view, say)

    def aim_rule(self, view: HeartsView, say: Voice) -> str | None:
        return moon_rule(view.rules, say)

    def overview(self, view: HeartsView, say: Voice) -> list[str]:
        if view.passing:
            return []
        facts = [_trick_number(view, say)]
        if any(isinstance(event, BrokeHearts) for event in view.history[-2 * view.players :]):
            facts.append(say("hearts broken"))
        lines = [f"-# {' · '.join(facts)}"]
        if takers := [f"{say.name(seat)} {points}" for seat, points in enumerate(view.points) if points]:
            lines.append(f"-# {say('Points: {list}', list=' · '.join(takers))}")
        return [*lines, *self.latest(view, say)]

    def private_notes(self, view: HeartsView, say: Voice) -> list[str]:
        if view.passing and view.passed:
            return [say("To {name}: {cards}", name=_neighbour(view, say, 1), cards=say.cards(view.passed))]
        # The opening lead may have been made for the reader, before they saw what they were passed.
        opened = view.last_trick and view.last_trick.leader == view.seat and sum(map(len, view.taken)) == view.players
        if view.received and (opened or not view.last_trick):
            return [say("From {name}: {cards}", name=_neighbour(view, say, -1), cards=say.cards(view.received))]
        return []

    def prompt(self, view: HeartsView, say: Voice) -> list[str]:
        if view.passing:
            return [say("Pass three cards to {name}", name=_neighbour(view, say, 1))] if view.moves else []
        if not view.trick:
            if not view.moves:
                return []
            can_lead_any = len(view.moves) == len(view.hand)
            if not view.last_trick and len(view.moves) == 1:
                return [say("Lead your lowest club")]
            return [say("Lead any card") if can_lead_any else say("Lead anything but hearts")]
        return [_who_laid_what(view.trick, view.leader, say, say.card), *self.situation(view, say)]

    def menu_prompt(self, view: HeartsView, say: Voice) -> str | None:
        return say("Choose three cards") if view.passing and view.moves else None

    def event_phrase(self, event: Event, say: Voice) -> str | None:
        match event:
            case BrokeHearts():
                return say("hearts broken")
            case TookTrick():
                return say("took the trick")
        return super().event_phrase(event, say)

    def refusal(self, view: HeartsView, reason: StrEnum, say: Voice) -> str:
        return say(_REFUSALS[reason]) if reason in _REFUSALS else super().refusal(view, reason, say)

    def hand_headline(self, scored: HandScored, say: Voice) -> str | None:
        if scored.seat is None:
            # The jack of diamonds is the only card here that is no penalty.
            takers = [
                seat for seat, taken in enumerate(scored.cards) if any(card.suit is not DIAMONDS for card in taken)
            ]
            return say("{name} takes every point", name=say.names[takers[0]]) if len(takers) == 1 else None
        if scored.ending is HeartsEnding.SUN:
            return say.with_icon("☀️", say("{name} shoots the sun!", name=say.names[scored.seat]))
        return say.with_icon("🌙", say("{name} shoots the moon!", name=say.names[scored.seat]))

    def closing_lines(self, scored: HandScored, say: Voice) -> list[str]:
        trick = next(event for event in scored.closing if isinstance(event, TookTrick))
        winner = say("Last trick to {name}", name=say.name(trick.seat))
        return [winner, _who_laid_what(trick.cards, trick.leader, say, say.card)]

    def score_reasons(self, view: HeartsView, scored: HandScored, seat: int, say: Voice) -> str:
        hearts = sum(card.suit is HEARTS for card in scored.cards[seat])
        others = [say.card(card) for card in scored.cards[seat] if card.suit is not HEARTS]
        return say.joined([say.plural("{n} heart", "{n} hearts", hearts), *others] if hearts else others)

    def score_banner(self, scored: HandScored, say: Voice) -> tuple[bytes, str] | None:
        if scored.seat is None:
            return None
        is_sun = scored.ending is HeartsEnding.SUN
        spades = sum(card.suit is SPADES for card in scored.cards[scored.seat])
        return banner(is_sun, spades), say("A sun ringed with hearts") if is_sun else say("A moon ringed with hearts")
