"""The coach's words for Hearts."""

from bot.language import translatable
from engine.games.hearts import coach, maxims, outcomes
from engine.outcomes import Point

COACH_SENTENCES: dict[Point, str] = {
    coach.SHOOTS: translatable("Go for the moon."),
    outcomes.OWN_MOON: translatable("Chance that you shoot the moon: {better}, not {other}."),
    outcomes.RIVAL_MOON: translatable("Risk that a rival shoots the moon: {better}, not {other}."),
    outcomes.TAKE_QUEEN: translatable("Risk of taking the queen of spades in this hand: {better}, not {other}."),
    outcomes.TAKE_JACK: translatable("Chance of taking the jack of diamonds: {better}, not {other}."),
    outcomes.POINTS_SCORED: translatable("Points you can expect to end this hand with: {better}, not {other}."),
    outcomes.FIRST_PLACE: translatable("Chance of being in first place after this hand: {better}, not {other}."),
    outcomes.TAKE_TRICK: translatable("Risk of taking this trick: {better}, not {other}."),
    maxims.GIVES_QUEEN: translatable("It gives the queen to someone else."),
    maxims.HOLDS_QUEEN: translatable("Save the queen for a trick that someone else is winning."),
    maxims.GIVES_HEART: translatable("It gives a heart to someone else."),
    maxims.DUCKS: translatable("It's too low to take this trick."),
    maxims.EASIER_TO_BEAT: translatable("Going by the cards still out, it's less likely to take this trick."),
    maxims.DUCKS_HIGH: translatable("It still loses this trick, and saves your lower card for later."),
    maxims.FREE_TRICK: translatable("This trick has no points, so spend a high card on it."),
    maxims.DUCKS_LATER: translatable("Accept this trick, and keep your lower card to dodge a worse one."),
    maxims.KEEPS_LOW: translatable("It keeps your lower card, to lose a later trick with."),
    maxims.DRAWS_QUEEN: translatable("Leading spades draws out the queen, and yours are too low to take her."),
    maxims.SHEDS_TOP_SPADE: translatable("A top spade can land you with the queen."),
    maxims.SHEDS_HIGH: translatable("High cards take points later, so shed them."),
    maxims.EMPTIES_SUIT: translatable("It empties a suit, so you can discard when that is led."),
    maxims.STAYS_ON_TOP: translatable("This card is likelier to take the trick, and keep you in control."),
    maxims.KEEPS_WINNERS: translatable("Spend weaker cards early, and keep your winners for the end."),
    maxims.KEEPS_POINTS: translatable("You can't let anyone else take a point."),
    maxims.STOPS_MOON: translatable("One rival has every point so far, and must not get them all."),
}
