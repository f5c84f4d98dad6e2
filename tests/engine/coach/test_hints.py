import sys
from dataclasses import replace
from random import Random

import pytest

from engine import new_game, outcomes, robot
from engine.coach.effort import Effort
from engine.coach.hints import Hint, Plain, hint, quick_hint
from engine.games import GAMES
from engine.games.hearts import maxims
from engine.games.hearts.outcomes import TAKE_QUEEN
from engine.games.palace import coach as palace_coach
from tests.engine.coach.positions import after, crazy8, hearts
from tests.engine.coach.support import SMALL
from tests.engine.games.palace.position import position as palace
from tests.engine.games.switch.position import position as switch
from tests.engine.robots.support import decisions


def hinted(table, effort=SMALL):
    found = hint(table.view(table.turn), effort)
    return ", ".join(map(str, found.moves)), found.why


@pytest.mark.parametrize(
    ("table", "moves", "why"),
    [
        (lambda: crazy8("9H | 2C"), "play 9H", Plain.GOES_OUT),
        (lambda: palace("9H 9C | 2C"), "play 9C 9H", Plain.GOES_OUT),
        (lambda: crazy8("9C 9D | 2C"), "draw", Plain.NO_CHOICE),
        (lambda: hearts("4D 5D | 8D 3D | 6D 7D"), "play 4D", Plain.ALL_ALIKE),
        (lambda: palace("3C 4C 5C |", up="| 2D"), None, Plain.LOST),
        (lambda: hearts("5D 2C | 6D 3C | 7D 4C"), None, Plain.CLOSE),
    ],
)
def test_a_hint_with_nothing_to_compare_says_so(table, moves, why):
    told, given = hinted(table())
    assert given is why
    assert moves in (told, None)


@pytest.mark.slow
def test_a_switch_hint_has_the_call_first_and_the_whole_run():
    table = switch("9H 10H JH 4C | 3C 4D 9S", pile="9S", calls=True)
    assert hinted(table)[0] == "call, play 9H, play 10H, play JH"
    assert quick_hint(table.view(0)) == Hint(hint(table.view(0), SMALL).moves, Plain.HURRIED)


def test_the_reason_is_what_differs_after_the_two_moves():
    told, why = hinted(after(hearts("QS 2S | 3S 4S | AS 5S", leader=2), "play AS"))

    assert (told, str(why.edge.other)) == ("play QS", "play 2S")
    assert why.contrast == (TAKE_QUEEN, 0, 1)
    assert why.maxim is maxims.GIVES_QUEEN


def test_a_rule_of_thumb_is_quoted_where_the_playouts_agree():
    told, why = hinted(crazy8("8C 9H | 2C 3C 4D", hands=1))

    assert (told, why.maxim) == ("play 9H", outcomes.SAVES_STRONG_CARD)
    assert why.contrast.outcome is outcomes.OUT_SOON
    assert why.contrast.better > why.contrast.other


def test_emptying_a_suit_is_not_advised_when_that_card_would_take_every_trick():
    told, why = hinted(hearts("4D 6D KS | 9D QS 2S | JD 5H 6H"))

    assert told != "play KS"
    assert why.edge.holds()
    assert why.maxim is not maxims.EMPTIES_SUIT


def test_with_no_time_a_hint_is_the_plain_move_and_claims_nothing():
    table = crazy8("8C 9H 4H | 2C 3C 4D")
    assert hinted(table, replace(SMALL, spent=lambda: 1.0)) == (str(quick_hint(table.view(0)).moves[0]), Plain.UNCLEAR)


@pytest.mark.slow
@pytest.mark.parametrize("has_numba", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_a_whole_legal_turn_that_hidden_cards_have_no_say_in(name, has_numba, monkeypatch):
    if not has_numba:
        monkeypatch.setitem(sys.modules, "numba", None)
    rng, moved, moments = Random(1), 0, decisions(name, games=3, each=2)
    effort = Effort(playouts=24, deals=24)
    for game, seat in moments:
        twin = game.copy()
        twin.deal.redeal(seat, game.kind.blind_guess(game.view(seat), rng))
        moved += twin.deal.secrets(seat) != game.deal.secrets(seat)
        found = hint(game.view(seat), effort)
        assert found == hint(twin.view(seat), effort)
        for move in found.moves:
            assert move in game.legal_moves(seat)
            game.play(seat, move)
        assert name != "switch" or game.is_over or not game.deal.mid_turn()
    assert moved > len(moments) / 2


def test_low_cards_first_is_said_only_of_the_lowest_card():
    view = palace("4C 8C AD | 3C 4D 9S").view(0)
    four, eight, ace = view.moves[:3]
    maxims = palace_coach.PalaceCoach().maxims
    assert [list(maxims(view, better, ace)) for better in (four, eight)] == [[palace_coach.LOW_FIRST], []]


@pytest.mark.slow
def test_a_later_step_of_a_turn_is_compared_after_the_cards_that_both_ways_lay():
    table = switch("9H 10H JH 4C 6C | 3C 4D 9S", pile="9S", calls=False)
    found = hint(table.view(0), replace(SMALL, playouts=2000))

    assert found.shared == found.moves[0].cards
    assert found.why.edge.other not in table.view(0).moves


@pytest.mark.slow
def test_a_rule_of_thumb_chooses_between_moves_that_are_about_equal():
    pytest.importorskip("numba")
    game = new_game("palace", 3, seed=1)
    while (view := game.view(game.waiting_on[0])).setting_up or view.seat or len(view.moves) == 1:
        game.play(view.seat, robot("standard").choose(view))

    why = hint(view, Effort(playouts=600, deals=200)).why

    assert (why.edge.holds(), why.maxim, why.contrast) == (False, palace_coach.LAYS_A_SET, None)
