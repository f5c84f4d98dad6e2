"""Whole games, played by green buttons and selects alone."""

import pytest

from engine.games import GAMES
from tests.bot.club import words

SHORT = {"crazy8": {"hands": 1}, "hearts": {"hands": 1}}


@pytest.mark.parametrize("size", [0, -1], ids=["smallest", "largest"])
@pytest.mark.parametrize("game", GAMES)
async def test_each_game_is_played_to_its_end(club, game, size):
    players = GAMES[game].seats[size]
    # Green buttons never call, so in Switch it takes a robot to go out.
    people = [club.ann, club.bob][: players - 1]
    await club.start(game, *people, robots=players - len(people), **SHORT.get(game, {}))
    table = club.live

    result = await club.play_out(*people)

    assert table.game.is_over
    assert table.game.players == players
    assert table.state.seats[table.game.places.index(1)].name in words(result).splitlines()[0]
    assert club.live is None
