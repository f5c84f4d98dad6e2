"""The hint on a hand."""

from bot.screens.coach.wording import capitalised, reason_sentence, sentences, turn_words
from bot.screens.voice import Voice
from engine.coach import hint
from engine.games import GAMES
from engine.robots import strategy
from engine.view import View


def load_coaches() -> None:
    """Import all that a hint needs, so that the first click does not."""
    for game in GAMES:
        sentences(game)
        strategy(game)


def hint_notice(view: View, say: Voice) -> str:
    if not view.moves:
        return "💡 It isn't your turn. Ask again when it is."
    advice = hint(view)
    return f"💡 {capitalised(turn_words(view, advice.moves, say))}. {reason_sentence(view.game, advice.reason, say)}"
