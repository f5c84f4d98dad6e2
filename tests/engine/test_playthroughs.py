"""Games stored long ago must play out today exactly as they did."""

import pytest

from engine import new_game
from engine.games import GAMES
from engine.records import read_record, record_of, verify
from tests.engine.playthroughs import MOVES_PER_STRETCH, STORED, load, stretch


@pytest.mark.parametrize("name", GAMES)
def test_the_rules_have_not_drifted(name):
    playthroughs = load(name)
    assert {stored["setup"]["players"] for stored in playthroughs} == set(GAMES[name].seats)
    for stored in playthroughs:
        game = new_game(name, **stored["setup"])
        for number, (moves, fingerprint) in enumerate(stored["stretches"]):
            assert stretch(game, moves) == fingerprint, f"{stored['setup']} after move {number * MOVES_PER_STRETCH}"
        assert (game.scores, game.places) == (tuple(stored["scores"]), tuple(stored["places"]))


@pytest.mark.parametrize("name", GAMES)
def test_a_record_in_format_1_still_verifies(name):
    record = read_record((STORED / f"{name}-format-1.json").read_bytes())
    game = verify(record)
    assert (record.format, game.name, game.is_over) == (1, name, True)
    assert record_of(game).moves == record.moves
