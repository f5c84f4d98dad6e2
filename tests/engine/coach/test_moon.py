"""The coach goes for the moon only where that clearly pays, and says when it does and when it stops."""

from dataclasses import replace
from random import Random

import pytest

from bot.blocks.reader import Reader
from bot.blocks.voice import voice_for
from bot.screens.coach.hint import hint_notice
from engine import new_game
from engine.coach.effort import Effort
from engine.coach.hints import Hint, Plain, hint
from engine.coach.review import review
from engine.games.hearts.coach import SHOOTS
from engine.games.hearts.maxims import STAYS_ON_TOP
from engine.games.hearts.outcomes import OWN_MOON
from engine.levels import strategy
from engine.robots.search import Budget
from tests.engine.coach.positions import hearts
from tests.engine.coach.support import SMALL, decision

SAY = voice_for(Reader(), ["Ann", "Bob", "Cy"], 0)


def within_reach():
    """Seat 0 has every point so far, and has the moon if it takes the last heart."""
    return hearts("AH 2H | KH 3C | 4C 5C", takers=(0,))


def test_a_hint_that_goes_for_the_moon_says_so_and_what_the_moon_is():
    view = within_reach().view(0)

    found = hint(view, SMALL)

    assert (str(found.moves[0]), found.aim, found.why.maxim) == ("play AH", SHOOTS, STAYS_ON_TOP)
    assert found.why.contrast == (OWN_MOON, 1, 0)
    first, again = (hint_notice(view, each, SAY) for each in (found, found.after(found)))
    assert "Go for the moon" in first
    assert "Go for the moon" in again
    assert ("26 for everyone else" in first, "26" in again) == (True, False)


def test_a_moon_that_was_thrown_away_is_a_finding():
    (fault,) = review([decision(within_reach(), "play 2H")], replace(SMALL, playouts=400)).faults
    assert fault.reason.aim is SHOOTS


def test_a_hint_says_when_it_drops_the_plan_however_many_forced_moves_came_between():
    table = hearts("4D 6D KS | 9D QS 2S | JD 5H 6H")
    view, shooting = table.view(0), hint(within_reach().view(0), SMALL)
    safe, forced = hint(view, SMALL), Hint(view.moves[:1], Plain.NO_CHOICE).after(shooting)

    told = ["Give up" in hint_notice(view, each, SAY) for each in (forced, safe.after(forced), safe.after(safe))]

    assert told == [False, True, False]


@pytest.mark.slow
def test_a_long_shot_that_the_expert_would_try_is_not_advised():
    pytest.importorskip("numba")
    game = new_game("hearts", 4, {"hands": 1}, seed=5)
    view = game.view(0)
    bold, safe = (game.kind.parse_move(move) for move in ("pass 6D 5H 8H", "pass 6D 8D AH"))

    def choice(cautious):
        return strategy("hearts").evaluate(view, [bold, safe], Random(0), Budget(8000, cautious=cautious))[0].move

    assert (choice(cautious=False), choice(cautious=True)) == (bold, safe)
    assert hint(view, Effort(playouts=4000, deals=200)).aim is None
