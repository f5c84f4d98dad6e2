"""The coach's words for Palace."""

from bot.language import translatable
from engine import outcomes
from engine.games.palace import coach
from engine.outcomes import Point

COACH_SENTENCES: dict[Point, str] = {
    outcomes.TAKE_NEXT: translatable("Risk of picking up next turn: {better}, not {other}."),
    outcomes.RIVAL_TAKES: translatable("Chance that the next player must pick up: {better}, not {other}."),
    coach.LOW_FIRST: translatable("Lower cards go first, as higher ones fit more often."),
    coach.KEEPS_ONE_BACK: translatable("Strong cards go further if you don't lay them all at once."),
    coach.LAYS_A_SET: translatable("Lay the whole set, to be rid of more cards."),
    outcomes.SAVES_STRONG_CARD: translatable("It saves a stronger card, which fits on anything."),
    coach.BURNS: translatable("It burns the pile, so you can't be left to pick that up."),
    coach.PRESSES: translatable("It leaves the next player a harder card to beat."),
    coach.SET_LAST: translatable("Three of a kind can all go in one turn."),
    coach.STRONG_LAST: translatable("Strong cards are worth most at the end."),
}
