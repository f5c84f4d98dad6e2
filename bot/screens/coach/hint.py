"""The hint on a hand."""

from bot.blocks.voice import Voice
from bot.games import screens_for
from bot.language import translatable
from bot.screens.coach.wording import early_note, turn_words, verdict
from engine.coach.hints import Hint, Plain
from engine.view import View

_PLAIN = {
    Plain.GOES_OUT: translatable("With that you go out."),
    Plain.NO_CHOICE: translatable("You have no real choice here."),
    Plain.ALL_ALIKE: translatable("It makes no difference which you pick."),
    Plain.LOST: translatable("You have next to no chance now, whatever you play."),
    Plain.CLOSE: translatable("Your moves are about equal here."),
    Plain.UNCLEAR: translatable("No move stands out here."),
    Plain.HURRIED: translatable("The coach is busy, so this is only a rule of thumb."),
}


def hint_notice(view: View, hint: Hint | None, say: Voice) -> str:
    """`hint` is None for a seat that owes no move."""
    if hint is None:
        return say.with_icon("💡", say("It isn't your turn yet."))
    if not isinstance(hint.why, Plain):
        told = verdict(hint.why, say, hint.shared, knows_aim=bool(hint.last_aim))
    elif hint.why in (Plain.CLOSE, Plain.UNCLEAR) and (early := early_note(view, say)):
        told = [early]
    else:
        told = [say(_PLAIN[hint.why])]
    if hint.last_aim and not hint.aim and (dropped := screens_for(view.game).aim_dropped):
        told.insert(0, say(dropped))
    return f"{say.with_icon('💡', turn_words(view, hint.moves, say))}\n{' '.join(told)}"
