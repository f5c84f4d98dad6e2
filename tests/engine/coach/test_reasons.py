"""Each kind of reason, checked against the cards on random games, and the choice among them."""

from collections import Counter
from itertools import groupby, islice, pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

import pytest

from engine import new_game, robot
from engine import outcomes as common
from engine.advice import imagined_after
from engine.cards import ACE, HEARTS, JACK, PACK, card
from engine.coach import coach
from engine.coach.judge import Edge
from engine.coach.reasons import explain
from engine.events import Drew, Skipped
from engine.games import GAMES
from engine.games.crazy8 import coach as crazy8
from engine.games.hearts import maxims as hearts_maxims
from engine.games.hearts import outcomes as hearts
from engine.games.hearts.ai.robots import has_kernel
from engine.games.hearts.deal import HeartsDeal
from engine.games.hearts.events import TookTrick
from engine.games.palace import coach as palace
from engine.games.switch import coach as switch
from engine.games.switch.moves import CALL
from engine.levels import strategy
from engine.moves import PLAY
from engine.outcomes import Maxim, Outcome, Playout
from tests.engine.coach import positions
from tests.engine.coach.support import SMALL
from tests.engine.support import random_game

OWN = {
    "crazy8": [common, crazy8],
    "hearts": [hearts, hearts_maxims],
    "palace": [common, palace],
    "switch": [common, switch],
}
QUEEN = card("QS")


def kinds(name, kind):
    return {each for module in OWN[name] for each in vars(module).values() if isinstance(each, kind)}


class Step(NamedTuple):
    seat: int
    move: object
    before: object
    after: object


def made_for_a_moon():
    high_first = sorted(map(str, PACK), key=lambda each: -card(each).rank)
    deck = [high_first[13 * seat + place] for place in range(13) for seat in range(4)]
    return new_game("hearts", 4, {"passing": False}, seed=1, decks=[deck])


def one_hand(name, rng, game=None):
    """The steps of a game's first hand, with every card in sight. Players are careless at times."""
    deal, steps = (game or random_game(name, rng, GAMES[name].seats[rng.randrange(2)])).deal, []
    while waiting := deal.waiting_on():
        view, after = view_of(deal, waiting[0]), deal.copy()
        move = rng.choice(view.moves) if rng.random() < 0.2 else robot("standard").choose(view)
        after.apply(view.seat, move)
        steps.append(Step(view.seat, move, deal, deal := after))
    return steps


def view_of(deal, seat):
    return deal.view(seat, scores=(0,) * deal.players, scored_hands=(), places=None)


def owned(deal, seat):
    return deal.points()[seat] if deal.single_deal else len(deal.hands[seat])


def laid(turn):
    return sum(len(step.move.cards) + (step.move.position is not None) for step in turn)


def taken(turn):
    """By counting cards. In Palace, those from the stock only make the hand up."""
    first, last = turn[0].before, turn[-1].after
    refills = len(first.stock) - len(last.stock) if first.name == "palace" else 0
    return owned(last, turn[0].seat) - owned(first, turn[0].seat) + laid(turn) - refills


def shedding_truths(steps):
    seat, end = steps[0].seat, steps[-1].after
    turns = [list(turn) for _, turn in groupby(steps, lambda step: step.seat)]
    mine = [turn for turn in turns if turn[0].seat == seat]
    truths = {}
    if end.name == "crazy8" and end.rules.hands != 1:
        truths[crazy8.POINTS_LEFT] = sum(map(end.rules.count, end.hands[seat]))

    def is_plain(count):
        """A turn that is lost or drawn without a move can't be seen by counting moves."""
        window = steps[: steps.index(mine[count][-1]) + 1] if len(mine) > count else steps
        events = [(step.seat, event) for step in window for event in step.after.history[len(step.before.history) :]]
        return not any(isinstance(event, Skipped | Drew) and event.seat != mover for mover, event in events)

    if is_plain(0):
        truths[common.LAID_NOW] = laid(mine[0])
    if is_plain(1):
        truths[common.OUT_SOON] = owned(mine[:2][-1][-1].after, seat) == 0
        truths[common.RIVAL_OUT] = len(mine) == 1 and end.ended_by not in (None, seat)
        truths[common.TAKE_NEXT] = len(mine) > 1 and taken(mine[1]) > 0
        truths[common.RIVAL_TAKES] = len(turns) > 1 and taken(turns[1]) > 0
    if is_plain(common.SOON):
        truths[common.TAKEN_SOON] = sum(map(taken, mine[: 1 + common.SOON]))
    return truths


def has_moon(table):
    return table.rules.moon != "off"


def scorers(table):
    return [seat for seat, won in enumerate(table.taken) if set(won) & set(table.rules.penalties)]


def hearts_truths(steps):
    (seat, _, start, _), end = steps[0], steps[-1].after
    won, tricks = end.taken[seat], [each for each in end.history[len(start.history) :] if isinstance(each, TookTrick)]
    points = end.points()
    return {
        hearts.RIVAL_MOON: end.ended_by not in (None, seat) and scorers(start) == [end.ended_by] and has_moon(end),
        hearts.OWN_MOON: end.ended_by == seat and has_moon(end),
        hearts.TAKE_QUEEN: QUEEN in won,
        hearts.TAKE_JACK: card("JD") in won and end.rules.jack_of_diamonds,
        hearts.FIRST_PLACE: points[seat] == min(points),
        hearts.POINTS_SCORED: points[seat],
        hearts.TAKE_TRICK: not start.passing and tricks[0].seat == seat,
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_outcome_is_what_the_cards_show(name):
    rng, seen = Random(name), set()
    for number in range(8):
        steps = one_hand(name, rng, made_for_a_moon() if name == "hearts" and not number else None)
        for first in {0, 1, *rng.sample(range(len(steps)), 5), *range(len(steps) - 5, len(steps))}:
            seat, move, start, _ = steps[first]
            end = steps[-1].after.copy()
            end.history = end.history[len(start.history) :]
            observed = coach(name).observe(view_of(start, seat), move, start, end)
            if name == "palace" and start.choosing():
                assert not observed
                continue
            truths = (hearts_truths if name == "hearts" else shedding_truths)(steps[first:])
            assert truths.items() <= observed.items()
            seen |= {outcome for outcome, amount in truths.items() if amount}
    assert seen == kinds(name, Outcome)


def kept(view, move):
    return Counter(view.hand) - Counter(move.cards)


def fits_anything(view, held):
    if view.game == "palace":
        return not view.rules.is_ordinary(held.rank)
    return held.rank in view.rules.wild_ranks if view.game == "crazy8" else held.rank == ACE


def saves_strong_card(view, better, other):
    is_red_jack = view.game == "switch" and other.cards[0].rank == JACK and other.cards[0].suit in "HD"
    return (is_red_jack or fits_anything(view, other.cards[0])) and not set(other.cards) & set(better.cards)


def leaves_longer_suit(view, better, other):
    def followers(move):
        suit = move.suit or move.cards[0].suit
        return sum(each.suit is suit and not fits_anything(view, each) for each in kept(view, move).elements())

    return followers(better) > followers(other)


def ranks(move):
    return sum(each.rank for each in move.cards)


def strength(view, move):
    return sum(ACE + 1 if fits_anything(view, each) else each.rank for each in move.cards)


def is_beaten(view, move):
    """Whether the card is not the one that would take the trick as it stands."""
    laid = (*view.trick, *move.cards)
    return max((each for each in laid if each.suit is laid[0].suit), key=lambda each: each.rank) not in move.cards


def keeps_lower(view, better, other):
    return better.cards[0].suit is other.cards[0].suit and ranks(better) > ranks(other)


def beaters(view, move):
    out = HeartsDeal.unseen(view)
    return sum(fmean([each.rank > mine.rank for each in out if each.suit is mine.suit] or [0]) for mine in move.cards)


def top_spades(cards):
    return len(set(cards) & {QUEEN, card("KS"), card("AS")})


def is_free(view, move):
    is_known = len(view.trick) == view.players - 1 or len(view.hand) == 52 // view.players
    return is_known and not {*view.trick, *move.cards} & set(view.rules.penalties)


def presses(view, better, other):
    hard, easy = (imagined_after(view, [move]) for move in (better, other))
    return len(view.rules.fitting_ranks(hard.pile)) < len(view.rules.fitting_ranks(easy.pile))


MAXIMS = {
    common.SAVES_STRONG_CARD: saves_strong_card,
    crazy8.LONGER_SUIT: leaves_longer_suit,
    hearts_maxims.GIVES_QUEEN: lambda view, better, other: better.cards == (QUEEN,) and is_beaten(view, better),
    hearts_maxims.HOLDS_QUEEN: lambda view, better, other: other.cards == (QUEEN,) and not is_beaten(view, other),
    hearts_maxims.GIVES_HEART: lambda view, better, other: (
        better.cards[0].suit is HEARTS is not other.cards[0].suit and is_beaten(view, better)
    ),
    hearts_maxims.DUCKS: lambda view, better, other: (
        better.cards[0].suit is view.trick[0].suit and is_beaten(view, better) and not is_beaten(view, other)
    ),
    hearts_maxims.EASIER_TO_BEAT: lambda view, better, other: (
        beaters(view, better) > beaters(view, other) and len(view.trick) < view.players - 1
    ),
    hearts_maxims.DUCKS_HIGH: lambda view, better, other: is_beaten(view, better) and keeps_lower(view, better, other),
    hearts_maxims.FREE_TRICK: lambda view, better, other: is_free(view, better) and keeps_lower(view, better, other),
    hearts_maxims.STAYS_ON_TOP: lambda view, better, other: (
        not is_beaten(view, better) and (is_beaten(view, other) or beaters(view, better) < beaters(view, other))
    ),
    hearts_maxims.KEEPS_POINTS: lambda view, better, other: (
        is_beaten(view, other) and [move.cards[0] in view.rules.penalties for move in (better, other)] == [False, True]
    ),
    hearts_maxims.KEEPS_WINNERS: lambda view, better, other: beaters(view, better) > beaters(view, other),
    hearts_maxims.DUCKS_LATER: lambda view, better, other: (
        keeps_lower(view, better, other) and is_beaten(view, other) and not is_beaten(view, better)
    ),
    hearts_maxims.KEEPS_LOW: keeps_lower,
    hearts_maxims.DRAWS_QUEEN: lambda view, better, other: (
        not view.trick
        and better.cards[0].suit is QUEEN.suit
        and not top_spades(view.hand)
        and QUEEN not in view.placed_cards()
    ),
    hearts_maxims.SHEDS_TOP_SPADE: lambda view, better, other: top_spades(better.cards) > top_spades(other.cards),
    hearts_maxims.STOPS_MOON: lambda view, better, other: len(scorers(view)) == 1 and view.seat not in scorers(view),
    hearts_maxims.SHEDS_HIGH: lambda view, better, other: ranks(better) > ranks(other),
    hearts_maxims.EMPTIES_SUIT: lambda view, better, other: (
        len({each.suit for each in kept(view, better)}) < len({each.suit for each in view.hand})
    ),
    palace.LOW_FIRST: lambda view, better, other: (
        better.cards[0].rank < other.cards[0].rank and not any(fits_anything(view, m.cards[0]) for m in (better, other))
    ),
    palace.KEEPS_ONE_BACK: lambda view, better, other: (
        len({each.rank for each in better.cards + other.cards}) == 1 and len(better.cards) < len(other.cards)
    ),
    palace.LAYS_A_SET: lambda view, better, other: (
        len(better.cards) > len(other.cards) and all(each.rank != better.cards[0].rank for each in kept(view, better))
    ),
    palace.BURNS: lambda view, better, other: view.pile and not imagined_after(view, [better]).pile,
    palace.PRESSES: presses,
    palace.SET_LAST: lambda view, better, other: [each.rank for each in better.cards] == [better.cards[0].rank] * 3,
    palace.STRONG_LAST: lambda view, better, other: view.setting_up and strength(view, better) > strength(view, other),
    switch.CALL_FIRST: lambda view, better, other: better == CALL and len(view.hand) - len(other.cards) == 1,
    switch.MUST_FIT: lambda view, better, other: view.rules.strict and other not in view.moves,
}


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_rule_of_thumb_is_true_of_the_cards(name):
    rng, seen = Random(name), set()
    for step in (step for _ in range(8) for step in one_hand(name, rng)[:80]):
        view = view_of(step.before, step.seat)
        moves = rng.sample(view.moves, min(3, len(view.moves)))
        pairs = [*pairwise(moves), *pairwise(reversed(moves))]
        if name == "palace" and view.setting_up:
            pairs += [(move, moves[0]) for move in view.moves]
        if name == "switch" and view.rules.strict:
            pairs.append((moves[0], PLAY[view.hand[0]]))
        for better, other in pairs:
            for maxim in (*coach(name).maxims(view, better, other), *coach(name).aim_maxims(view, better, other)):
                assert MAXIMS[maxim](view, better, other), maxim
                seen.add(maxim)
    assert seen == kinds(name, Maxim)


@pytest.mark.slow
def test_the_hearts_kernel_tells_of_the_same_outcomes_as_the_real_rules():
    game = new_game("hearts", 4, {"passing": False}, seed=2)
    while len(game.moves) < 36 or len(game.legal_moves(game.waiting_on[0])) < 2:
        game.play(game.waiting_on[0], robot("standard").choose(game.view(game.waiting_on[0])))
    view = game.view(game.waiting_on[0])
    if not has_kernel(view):
        pytest.skip("numba is not installed")

    def means(plan):
        deals = list(islice(coach("hearts").playouts(plan, view, view.moves[:2], Random(0)), 300))
        return [fmean(deal[move].outcomes[each] for deal in deals) for move in (0, 1) for each in deals[0][0].outcomes]

    assert means(strategy("hearts")) == pytest.approx(means(SMALL.strategy("hearts")), rel=0.25, abs=0.2)


def reason_given(monkeypatch, playout):
    """The reason for keeping an eight, if each playout were `playout(is_better, rng)`."""
    view, rng = positions.crazy8("8C 9H 4D | 2C 3C").view(0), Random(0)
    nothing = dict.fromkeys([common.OUT_SOON, common.RIVAL_TAKES, common.TAKE_NEXT, common.TAKEN_SOON], 0)

    def playouts(*_):
        while True:
            yield [Playout(value, nothing | seen) for value, seen in (playout(True, rng), playout(False, rng))]

    monkeypatch.setattr(coach("crazy8"), "playouts", playouts)
    reason = explain(Edge(view, view.moves[-1], view.moves[0], 0.3, 0.3, 0.01), SMALL)
    return reason.contrast and reason.contrast.outcome, reason.maxim


def test_a_difference_that_does_not_bring_the_gain_is_not_the_reason(monkeypatch):
    def playout(is_better, rng):
        idle, draws = (rng.random() < chance for chance in ((0.7, 0.2) if is_better else (0.3, 0.7)))
        return 0.6 * (not draws), {common.RIVAL_TAKES: idle, common.TAKE_NEXT: draws}

    assert reason_given(monkeypatch, playout) == (common.TAKE_NEXT, common.SAVES_STRONG_CARD)


def test_a_rule_of_thumb_is_not_quoted_when_the_gain_lies_elsewhere(monkeypatch):
    def playout(is_better, rng):
        stops_rival = rng.random() < (0.8 if is_better else 0.2)
        return 0.5 * stops_rival, {common.RIVAL_TAKES: stops_rival, common.TAKEN_SOON: not is_better}

    assert reason_given(monkeypatch, playout) == (common.RIVAL_TAKES, None)


def test_chance_differences_are_no_reason(monkeypatch):
    def playout(is_better, rng):
        return 0.3 * is_better, {common.OUT_SOON: rng.random() < 0.5, common.TAKE_NEXT: is_better}

    assert reason_given(monkeypatch, playout) == (None, None)


def test_a_strong_card_may_pay_later_than_is_watched_if_nothing_speaks_against_it(monkeypatch):
    def playout(is_better, rng):
        return 0.3 * is_better, {}

    assert reason_given(monkeypatch, playout) == (None, common.SAVES_STRONG_CARD)
