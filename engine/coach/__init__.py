"""The coach: hints during a game and a review after it. Like a robot, it gets views and nothing else."""

from functools import cache
from importlib import import_module
from typing import Any

from engine.coach.advice import Advice, Coach
from engine.view import View


@cache
def coach(game: str) -> Coach[Any]:
    found: Coach[Any] = import_module(f"engine.games.{game}.coach").COACH
    return found


def hint(view: View) -> Advice:
    """A good move for a seat that owes one, and why. It does not search, and one view always gets one answer."""
    teacher = coach(view.game)
    return teacher.advise(view, teacher.usual(view))
