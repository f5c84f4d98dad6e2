"""OpenSpiel's ISMCTS as a Hearts player. It follows a hand in OpenSpiel's own rules, which must agree with ours."""

import pyspiel

from engine import robot
from engine.cards import SUITS
from engine.events import Played

SIMULATIONS = 1000
#: About 0.4 of the range of a hand's points, which is what OpenSpiel's rewards are measured in.
EXPLORATION = 10.0
GAME = pyspiel.load_game("hearts(qs_breaks_hearts=False)")


def action(card):
    return 4 * (card.rank - 2) + SUITS.index(card.suit)


def mirror(dealt, deal):
    """OpenSpiel's state for a deal whose passes are done. `dealt` is the hands before them."""
    cards = [card for turn in zip(*dealt, strict=True) for card in turn]
    cards += [card for three in deal.passed for card in three]
    cards += [event.cards[0] for event in deal.history if isinstance(event, Played)]
    state = GAME.new_initial_state()
    for each in (deal.pass_offset, *map(action, cards)):
        state.apply_action(each)
    return state


def searcher(seed):
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    return pyspiel.ISMCTSBot(seed, rollouts, EXPLORATION, SIMULATIONS, final_policy_type=most_visited)


def choose(dealt, deal, view, seed):
    """ISMCTS crashes while passing, so it gets the standard robot's pass."""
    if view.passing or len(view.moves) == 1:
        return robot("standard").choose(view)
    state = mirror(dealt, deal)
    moves = {action(move.cards[0]): move for move in view.moves}
    assert (state.current_player(), state.legal_actions()) == (view.seat, sorted(moves)), "the rules differ"
    return moves[searcher(seed).step(state)]


def peeks(dealt, deal, seed):
    """Whether ISMCTS's guess at the hands changes, for one seed, once the cards that it cannot see are dealt afresh.

    None if they fell as they were, which shows nothing.
    """
    state = mirror(dealt, deal)
    seat = state.current_player()
    other = state.resample_from_infostate(seat, pyspiel.UniformProbabilitySampler(seed, 0.0, 1.0))
    if str(state) == str(other):
        return None
    guesses = [
        each.resample_from_infostate(seat, pyspiel.UniformProbabilitySampler(seed + 1, 0.0, 1.0)).history()
        for each in (state, other)
    ]
    return guesses[0] != guesses[1]
