"""The coach's words for Crazy Eights."""

from bot.language import translatable
from engine.games.crazy8 import coach
from engine.outcomes import Point

COACH_SENTENCES: dict[Point, str] = {
    coach.POINTS_LEFT: translatable("Points you can expect to be caught with: {better}, not {other}."),
    coach.LONGER_SUIT: translatable("It leaves a suit that you hold more of."),
}
