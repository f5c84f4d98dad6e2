"""Stored playthroughs, which show that the rules have not drifted.

`python -m tests.engine.playthroughs GAME` writes a new game's. If one that exists fails, stored games would
no longer replay: mend the rules, or raise the game's `version` and keep the old behaviour reachable.
"""

import hashlib
import json
import sys
from pathlib import Path
from random import Random

from engine import new_game
from engine.games import GAMES
from tests.engine.support import random_game, random_move

STORED = Path(__file__).parent / "stored"
MOVES_PER_STRETCH = 40
IDEAL_LENGTH = 200


def path_of(name):
    return STORED / f"{name}-playthroughs.jsonl"


def load(name):
    return [json.loads(line) for line in path_of(name).read_text(encoding="ascii").splitlines()]


def _position(game):
    """Only what the rules decide, so that views and events are free to grow."""
    hidden = game.deal.secrets(None)
    legal = {seat: sorted(map(str, game.legal_moves(seat))) for seat in game.waiting_on}
    shown = sorted(game.view(None).placed_cards())
    return f"{legal}{[sorted(hand) for hand in hidden.hands]}{hidden.stock}{hidden.reserved}{shown}{list(game.scores)}"


def stretch(game, moves):
    """Play moves written as `0 play 7H,1 draw`, and return a fingerprint of every position on the way."""
    fingerprint = hashlib.sha256(_position(game).encode())
    for written in moves.split(","):
        seat, move = written.split(" ", 1)
        game.play(int(seat), move)
        fingerprint.update(_position(game).encode())
    return fingerprint.hexdigest()[:8]


def _candidate(name, number):
    """A random game, and the rules and happenings that it would guard."""
    rng = Random(f"{name}-{number}")
    drawn = random_game(name, rng)
    game = new_game(name, drawn.players, drawn.rules.changes() if number else {}, seed=number)
    rules = game.rules.model_dump()
    features = {game.players, "house rules" if number else "defaults"}
    features |= {(rule, value) for rule, value in rules.items() if type(value) is not int}
    while not game.is_over:
        for event in game.play(*random_move(game, rng)):
            features.add((type(event), getattr(event, "cause", None), getattr(event, "ending", None)))
    return game, features


def _written(played):
    game = new_game(played.name, played.players, played.rules.changes(), played.seed)
    moves = [f"{seat} {move}" for seat, move in played.moves]
    parts = [",".join(moves[start : start + MOVES_PER_STRETCH]) for start in range(0, len(moves), MOVES_PER_STRETCH)]
    stretches = [[part, stretch(game, part)] for part in parts]
    setup = {"players": game.players, "rules": game.rules.changes(), "seed": game.seed}
    return json.dumps({"setup": setup, "scores": game.scores, "places": game.places, "stretches": stretches})


def write(name):
    """Keep the few games, out of many, that between them show every feature that was seen."""
    candidates = [_candidate(name, number) for number in range(300)]
    missing = set().union(*(features for _, features in candidates))
    with path_of(name).open("x", encoding="ascii", newline="\n") as file:
        while missing:
            game, features = max(
                candidates, key=lambda each: (len(each[1] & missing), -abs(len(each[0].moves) - IDEAL_LENGTH))
            )
            missing -= features
            print(_written(game), file=file)


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in GAMES or path_of(sys.argv[1]).exists():
        sys.exit("Name one game that has no playthroughs yet.")
    write(sys.argv[1])
