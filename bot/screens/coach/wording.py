"""Moves and reasons in words."""

from collections.abc import Iterator, Sequence
from itertools import chain

from bot.blocks.voice import Voice
from bot.games import GAME_UIS, screens_for
from bot.games.narration import cards_in_short
from bot.language import translatable
from engine import outcomes
from engine.cards import Card
from engine.coach import coach
from engine.coach.judge import Edge
from engine.coach.reasons import Contrast, Reason
from engine.levels import strategy
from engine.moves import Move, Verb
from engine.outcomes import Point
from engine.robots.strategy import Unit
from engine.view import View

# Translators: the coach's reasons. {better} is the figure after the advised move, and {other} after the other move.
_COMMON_SENTENCES: dict[Point, str] = {
    outcomes.OUT_SOON: translatable("Chance of going out by your next turn: {better}, not {other}."),
    outcomes.RIVAL_OUT: translatable("Risk that a rival goes out before your next turn: {better}, not {other}."),
    outcomes.LAID_NOW: translatable("Cards you lay this turn: {better}, not {other}."),
    outcomes.TAKE_NEXT: translatable("Risk of drawing next turn: {better}, not {other}."),
    outcomes.RIVAL_TAKES: translatable("Chance that the next player must draw: {better}, not {other}."),
    outcomes.TAKEN_SOON: translatable("Cards you can expect to take in the next few turns: {better}, not {other}."),
    outcomes.SAVES_STRONG_CARD: translatable("It saves a strong card for when you need it."),
}
_THEN = " → "


def sentences(game: str) -> dict[Point, str]:
    return {**_COMMON_SENTENCES, **GAME_UIS[game].coach_sentences}


def turn_words(view: View, moves: Sequence[Move], say: Voice) -> str:
    """What to do, step by step. Cards that are played in a row make one step."""
    steps: list[tuple[View, Move]] = []
    for number, move in enumerate(moves):
        if number:
            view = coach(view.game).rest_of_turn(view, moves[number - 1]) or view
        if steps and move.cards and steps[-1][1].cards:
            steps[-1] = steps[-1][0], move._replace(cards=steps[-1][1].cards + move.cards)
        else:
            steps.append((view, move))
    return _THEN.join(part for seen, move in steps for part in _step(seen, move, say))


def _step(view: View, move: Move, say: Voice) -> Iterator[str]:
    if move.cards:
        cards = cards_in_short(move.cards, say)
        yield say("Play {cards}", cards=cards) if move.verb is Verb.PLAY else say("Choose {cards}", cards=cards)
    if _only_names_suit(view, move) and move.suit:
        yield say("Name {suit}", suit=say.suit(move.suit))
    elif not move.cards:
        yield _button_label(view, move, say)


def _only_names_suit(view: View, move: Move) -> bool:
    """Whether the suit says it all, because the same suit cannot be named in another way."""
    return not any(each.suit is move.suit and each.verb is not move.verb for each in view.moves)


def _button_label(view: View, move: Move, say: Voice) -> str:
    game = screens_for(view.game)
    buttons = chain(*game.action_rows(view, say), game.card_buttons(view, say))
    return next((each.label for each in buttons if each.move == move), str(move))


def verdict(reason: Reason, say: Voice, shared: Sequence[Card] = (), *, knows_aim: bool = False) -> list[str]:
    """What a move is better than, or as good as, and why. `shared` are cards that both moves come after."""
    advice, other = _advice(reason, say, knows_aim=knows_aim), _other_move(reason.edge, say, shared)
    if not reason.edge.holds():
        if early := early_note(reason.edge.view, say):
            return [*advice, early]
        if reason.maxim:
            # Translators: after a rule of thumb. The advised move is hardly better than another.
            return [*advice, say("It's close.")]
        # Translators: {move} is some cards, a suit or a button's label: a move that the coach did not advise.
        return [*advice, say("{move} is about as good here.", move=other)]
    evidence = _evidence(reason, say) or list(filter(None, [gain(reason.edge, say)]))
    if not advice + evidence:
        evidence = [say("On average, it leaves you better placed.")]
    # Translators: {move} is some cards, a suit or a button's label: the move that the coach advises against.
    return [*advice, say("Better than {move}.", move=other), *evidence]


def early_note(view: View, say: Voice) -> str | None:
    game = screens_for(view.game)
    return say(game.early_note) if game.early_note and game.is_early(view) else None


def _other_move(edge: Edge, say: Voice, shared: Sequence[Card]) -> str:
    view, move = edge.view, edge.other
    named = say.suit(move.suit) if move.suit and _only_names_suit(view, move) else None
    label = None if move.cards or named else f"**{_button_label(view, move, say)}**"
    return _THEN.join(filter(None, [cards_in_short((*shared, *move.cards), say), named, label]))


def why(reason: Reason, say: Voice, *, knows_aim: bool = False) -> list[str]:
    return [*_advice(reason, say, knows_aim=knows_aim), *_evidence(reason, say)]


def _advice(reason: Reason, say: Voice, *, knows_aim: bool = False) -> list[str]:
    view = reason.edge.view
    told = [say(sentences(view.game)[each]) for each in (reason.aim, reason.maxim) if each]
    rule = screens_for(view.game).aim_rule(view, say) if reason.aim and not knows_aim else None
    return [*told, rule] if rule else told


def _evidence(reason: Reason, say: Voice) -> list[str]:
    words, contrast = sentences(reason.edge.view.game), reason.contrast
    return [say(words[contrast.outcome], **_figures(contrast, say))] if contrast else []


def gain(edge: Edge, say: Voice) -> str | None:
    """Nothing in a game of points, where the search's figure also counts the rivals' points and the win."""
    if strategy(edge.view.game).unit is Unit.POINTS:
        return None
    # Rounding each chance by itself could hide a gain, or double it.
    rise = max(1, round(100 * edge.gain))
    other = min(round(100 * edge.value), 100 - rise)
    better = f"**{say.language.percent((other + rise) / 100)}**"
    sentence = screens_for(edge.view.game).chances_sentence(edge.view)
    return say(sentence, better=better, other=say.language.percent(other / 100))


def _figures(contrast: Contrast, say: Voice) -> dict[str, str]:
    def shown(figure: float) -> str:
        return say.language.number(round(figure, 1)) if contrast.outcome.counted else say.language.percent(figure)

    return {"better": f"**{shown(contrast.better)}**", "other": shown(contrast.other)}
