"""Positions for the robots' tests."""

from random import Random

from engine import robot
from tests.engine.support import positions, random_game


def decisions(name, *, games, each):
    """Copies of `games` random games, each stopped at up to `each` moments when a seat had a choice, with that seat."""
    rng, found = Random(name), []
    for _ in range(games):
        moments = [
            game.copy()
            for game in positions(random_game(name, rng), rng)
            if not game.is_over and rng.random() < 0.3 and len(game.deal.moves(game.waiting_on[0])) > 1
        ]
        found += [(game, game.waiting_on[0]) for game in rng.sample(moments, min(each, len(moments)))]
    return found


def choice(table, level="standard"):
    return str(robot(level).choose(table.view(table.turn), seed=1, simulations=400))


def turn(table, level="standard"):
    """Let a robot play until the turn passes or the game ends, and return its moves."""
    seat, moves = table.turn, []
    while table.game.waiting_on == (seat,):
        moves.append(choice(table, level))
        table.play(moves[-1])
    return moves
