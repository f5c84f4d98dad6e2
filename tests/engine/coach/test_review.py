from dataclasses import replace
from itertools import count
from random import Random

import pytest

from engine import new_game, robot
from engine.coach import coach
from engine.coach.decisions import HintGiven, decisions
from engine.coach.effort import Effort
from engine.coach.hints import hint
from engine.coach.review import review
from engine.games import GAMES
from engine.games.palace.moves import PalaceVerb
from engine.games.switch import coach as switch_coach
from engine.games.switch.moves import CALL
from engine.outcomes import OUT_SOON, Playout
from engine.records import record_of
from engine.robots.search import Estimate
from engine.robots.uncompiled import Uncompiled
from tests.engine.coach.positions import after, crazy8, hearts
from tests.engine.coach.support import SMALL, decision, played_by
from tests.engine.games.palace.position import position as palace
from tests.engine.games.switch.position import position as switch

ONE_HAND = {"crazy8": {"hands": 1}, "hearts": {"hands": 1}}
# A table, a blunder, and the best move.
BLUNDERS = {
    "crazy8": (lambda: crazy8("8C 9H | 2C 3C 4D", hands=1), "play 8C S", "play 9H"),
    "hearts": (lambda: after(hearts("QS 2S | 3S 4S | AS 5S", leader=2), "play AS"), "play 2S", "play QS"),
    "palace": (lambda: palace("9H 9C | 2C", pile="4D"), "play 9C", "play 9C 9H"),
    "switch": (lambda: switch("9H AC 4D | 3C 4D", pile="5H", calls=False), "play AC", "play 9H"),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_blunder_is_found_with_its_reason_and_the_best_move_is_praised(name):
    table, blunder, best = BLUNDERS[name]
    bad, good = decision(table(), blunder), decision(table(), best)

    found = review([bad, good], replace(SMALL, playouts=400))

    (fault,) = found.faults
    assert (fault.decision, fault.reason.edge.better) == (bad, good.played)
    assert fault.reason.edge.better == hint(bad.view, SMALL).moves[0]
    assert fault.reason.explains
    assert (found.best.decision, found.percent_good) == (good, 50)


@pytest.mark.parametrize(
    ("rules", "played", "maxim"),
    [({"calls": True}, "play 9H", switch_coach.CALL_FIRST), ({"strict": True}, "play 4C", switch_coach.MUST_FIT)],
)
def test_a_penalty_in_switch_is_named(rules, played, maxim):
    made = decision(switch("9H 4C | 3C 4D 9S", pile="5H", **rules), played)
    (fault,) = review([made], replace(SMALL, playouts=1000)).faults
    assert fault.reason.maxim is maxim


def test_a_call_that_can_still_be_made_is_not_missed():
    view = switch("9H 10H JH | 3C 4D", pile="9S", calls=True).view(0)
    assert not coach("switch").is_choice(view, view.moves[0])


def test_a_move_that_a_hint_gave_is_never_held_against_the_player():
    table, blunder, _ = BLUNDERS["hearts"]
    found = review([decision(table(), blunder)._replace(hinted=True)], SMALL)
    assert (found.faults, found.best, found.judged, found.mattered) == ((), None, 1, 0)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_game_played_wholly_by_hints_has_no_fault_even_with_no_note_of_them(name):
    pytest.importorskip("numba")
    effort = Effort(playouts=3000, deals=40)

    def review_of(choose, seed=5):
        game = new_game(name, 4 if name == "hearts" else 2, ONE_HAND.get(name), seed)
        while not game.is_over:
            view = game.view(game.waiting_on[0])
            for move in [robot("standard").choose(view)] if view.seat else choose(view):
                game.play(view.seat, move)
        return review(decisions(record_of(game), 0), effort)

    found = review_of(lambda view: hint(view, effort).moves)

    assert found.judged >= 3
    assert (found.faults, found.percent_good) == ((), 100)
    # A short hand has so few choices that chance can get them all right.
    by_chance = (review_of(lambda view: [Random(view.move_count).choice(view.moves)], seed) for seed in (5, 6))
    assert any(each.good < each.mattered for each in by_chance)


@pytest.fixture
def costing(monkeypatch):
    """Sixty choices of the two of hearts, after which search finds `cost(turn, rng)` for not playing the king."""

    def arrange(cost, *, with_reason=True):
        made = [decision(crazy8("KH 2H | 2C 3C"), "play 2H", turn) for turn in range(60)]
        turns, noise = {id(each.view): each.turn for each in made}, Random(0)

        def evaluate(self, view, moves, rng, budget):
            loss, error = cost(turns[id(view)], noise)
            values = {move: 0.5 - loss * (move == made[0].played) for move in moves}
            return [Estimate(move, values[move], error) for move in sorted(moves, key=values.get, reverse=True)]

        def playouts(*_):
            return ([Playout(1, {OUT_SOON: with_reason}), Playout(0, {OUT_SOON: False})] for _ in count())

        monkeypatch.setattr(Uncompiled, "evaluate", evaluate)
        monkeypatch.setattr(coach("crazy8"), "playouts", playouts)
        return made

    return arrange


def test_the_three_costliest_come_first_and_every_slip_counts_in_the_measure(costing):
    costs = {7: 0.09, 20: 0.3, 21: 0.04, 33: 0.12, 40: 0.06, 41: 0.02}
    found = review(costing(lambda turn, _: (costs.get(turn, -0.05), 0.001)), SMALL)
    assert [fault.decision.turn for fault in found.faults] == [20, 33, 7]
    assert (found.good, found.mattered) == (54, 60)


def test_a_choice_with_nothing_at_stake_is_not_counted_as_a_good_move(costing):
    found = review(costing(lambda turn, _: ({7: 0.3, 8: -0.3}.get(turn, 0), 0.001)), SMALL)
    assert (found.judged, found.mattered, found.percent_good) == (60, 2, 50)


def test_a_finding_with_no_reason_is_left_out(costing):
    found = review(costing(lambda turn, _: (0.3 if turn == 7 else -0.05, 0.001), with_reason=False), SMALL)
    assert (found.faults, found.good) == ((), 59)


def test_the_worst_of_many_equal_moves_is_not_blamed_for_its_luck(costing):
    made = costing(lambda _, rng: (rng.gauss(0, 0.05), 0.05))
    # Judged on the deals that picked them, some of these would be blamed in nearly every other review.
    assert sum(bool(review(made, SMALL).faults) for _ in range(12)) <= 1


def test_a_game_that_is_too_long_for_the_time_is_sampled(costing):
    looks = count()
    found = review(costing(lambda *_: (0, 0.01)), replace(SMALL, spent=lambda: next(looks) / 400))
    assert 1 < found.judged < found.choices == 60


@pytest.mark.parametrize("name", GAMES)
def test_decisions_are_the_real_choices_that_the_person_made(name):
    record = record_of(played_by("easy", name, 3, seed=4, **ONE_HAND.get(name, {})))
    own = [(number, move) for number, (seat, move) in enumerate(record.moves) if seat == 0]

    made = decisions(record, 0)

    assert len(made) >= 2
    for _, view, played, hinted, _ in made:
        assert view.seat == 0
        assert played in view.moves
        assert len(view.moves) > 1
        assert played != CALL
        assert played.verb is not PalaceVerb.FLIP
        assert not hinted
    assert decisions(record, 0, {number for number, _ in own}) == []
    moves = tuple(move for _, move in own)
    assert all(each.hinted for each in decisions(record, 0, hints=[HintGiven(0, 0, moves)]))
    assert decisions(record, 0, hints=[HintGiven(1, 0, moves), HintGiven(0, len(own), moves)]) == made


def test_a_turn_in_hearts_is_a_trick_of_its_hand():
    made = decisions(record_of(played_by("easy", "hearts", 4, seed=4, hands=2)), 0)
    assert {each.view.hand_number for each in made} == {1, 2}
    assert all(each.turn == (0 if each.view.passing else 14 - len(each.view.hand)) for each in made)


@pytest.mark.slow
def test_the_better_move_is_the_one_that_an_ignored_hint_gave():
    table = crazy8("8C 9H 4H | 2C 3C 4D", hands=1)
    for advised in ("play 9H", "play 4H"):
        ignored = decision(table, advised).played
        (fault,) = review(
            [decision(table, "play 8C S")._replace(ignored=ignored)], replace(SMALL, playouts=4000)
        ).faults
        assert fault.reason.edge.better == ignored


def test_a_move_is_not_praised_where_a_hint_gave_another():
    table, blunder, best = BLUNDERS["hearts"]
    made = decision(table(), best)._replace(ignored=decision(table(), blunder).played)
    assert review([made], SMALL).best is None
