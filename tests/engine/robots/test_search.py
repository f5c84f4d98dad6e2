"""The general search, on a real deal whose endings are given made-up values."""

from math import inf, sqrt
from random import Random

import pytest

from engine import new_game
from engine.robots.chances import share_of_win, win_chance
from engine.robots.search import Budget
from engine.robots.strategy import HORIZON, Strategy

VIEW = new_game("palace", 2, seed=1).view(0)
USUAL, OTHER, THIRD = MOVES = VIEW.moves[:3]


class Rigged(Strategy):
    """A move is worth its `worth`, plus the luck of the deal, which all moves share, plus noise of its own."""

    def __init__(self, *worth, noise=1.0):
        self.worth, self.noise, self.rng = dict(zip(MOVES, worth, strict=True)), noise, Random(1)
        self.played = []

    def standard(self, view, rng):
        return USUAL

    easy = standard

    def candidates(self, view):
        return MOVES

    def playout(self, view, rng):
        return lambda deal, move: self.played.append(move)

    def value(self, deal, view):
        return self.worth[self.played[-1]] + deal.stock[0] % 2 + self.rng.gauss(0, self.noise)


def evaluate(plan, budget):
    return plan.evaluate(VIEW, MOVES, Random(1), budget)


def test_estimates_come_best_first_with_the_error_of_the_paired_gap():
    best, second, third = evaluate(Rigged(0, 2, 1), Budget(1200))
    assert (best.move, second.move, third.move) == (OTHER, THIRD, USUAL)
    assert best.error == 0
    assert best.value - third.value == pytest.approx(2, abs=0.25)
    assert third.error == pytest.approx(sqrt(2 / 400), rel=0.12)


def test_without_a_race_every_move_gets_its_share():
    plan = Rigged(0, 9, 0)
    evaluate(plan, Budget(300))
    assert [plan.played.count(move) for move in MOVES] == [100, 100, 100]


def test_a_race_spends_its_playouts_on_the_contenders():
    plan = Rigged(-9, 0, 0)
    *_, last = evaluate(plan, Budget(300, race=True))
    assert last.move == USUAL
    assert plan.played.count(USUAL) < 30 < plan.played.count(OTHER)


@pytest.mark.parametrize("plan", [Rigged(0, 9, 0), Rigged(0, 0, 0, noise=0)], ids=["clear", "no difference"])
def test_a_race_ends_when_there_is_nothing_to_learn(plan):
    evaluate(plan, Budget(100_000, race=True))
    assert len(plan.played) < 500


@pytest.mark.parametrize("playouts", [0, 1, 4, 50])
def test_no_playout_starts_once_stop_is_true(playouts):
    plan = Rigged(0, 0, 0)
    estimates = evaluate(plan, Budget(stop=lambda: len(plan.played) >= playouts))
    assert len(plan.played) == playouts
    assert {each.move for each in estimates} == set(MOVES)
    assert (estimates[-1].error == inf) == (playouts < 6)


def test_a_search_with_no_end_is_refused():
    with pytest.raises(ValueError, match="simulations or a stop"):
        evaluate(Rigged(0, 0, 0), Budget())


@pytest.mark.parametrize(("lead", "chosen"), [(0.001, USUAL), (0.1, OTHER)])
def test_the_standard_move_stands_unless_beaten_beyond_noise(lead, chosen):
    assert Rigged(0, lead, 0, noise=0).expert(VIEW, Random(1), Budget(90)) == chosen


def test_a_playout_stops_at_the_horizon():
    game = new_game("palace", 5, {"free_pickup": True, "play_to_last": True}, seed=1)
    deal = game.deal.copy()
    Strategy.playout(Rigged(0, 0, 0), game.view(0), Random(1))(deal, game.legal_moves(0)[0])
    assert (deal.move_count, deal.ending) == (HORIZON + 1, None)


def test_chances_of_winning_add_up_and_favour_the_leader():
    assert [share_of_win((1, 3, 1), seat) for seat in range(3)] == [0.5, 0, 0.5]
    low, middle, high = (win_chance((0, 10, 90_000), seat, 50_000) for seat in range(3))
    assert low < middle < high
    assert low + middle + high == pytest.approx(1)
