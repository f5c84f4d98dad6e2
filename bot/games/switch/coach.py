"""The coach's words for Switch."""

from bot.language import translatable
from engine.games.switch import coach
from engine.outcomes import Point

COACH_SENTENCES: dict[Point, str] = {
    coach.CALL_FIRST: translatable("Going down to one card? Call first."),
    coach.MUST_FIT: translatable("A wrong card costs you two."),
}
