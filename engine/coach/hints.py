"""A hint: the judge's move for each step of a turn, and why."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from engine.advice import imagined_after
from engine.cards import Card
from engine.coach import coach
from engine.coach.effort import Effort
from engine.coach.judge import Edge, judge
from engine.coach.reasons import Reason, best_reason
from engine.events import HandEnding
from engine.levels import strategy
from engine.moves import Move
from engine.outcomes import LAID_NOW, Aim
from engine.robots.strategy import Unit
from engine.view import View

#: A search is precise if its error is within this many times the margin.
_PRECISE = 3
#: A game is as good as lost if no move has this chance of winning it.
_HOPELESS = 0.01


class Plain(Enum):
    """What a hint says when it compares no two moves."""

    GOES_OUT = auto()
    NO_CHOICE = auto()
    ALL_ALIKE = auto()
    LOST = auto()
    CLOSE = auto()
    UNCLEAR = auto()
    HURRIED = auto()


class Hint(NamedTuple):
    """`moves` finish the turn, in a game whose turns take several.

    If a reason's edge does not hold, its two moves are about equal, and it may give a rule of thumb to choose by.
    It may compare a later step of the turn, and then both ways begin by laying the `shared` cards.
    `aim` is the plan that the seat is on, and `last_aim` the one that it was on at its last hint.
    """

    moves: tuple[Move, ...]
    why: Reason | Plain
    shared: tuple[Card, ...] = ()
    aim: Aim | None = None
    last_aim: Aim | None = None

    def after(self, last: "Hint") -> "Hint":
        """This hint as the sequel of another in the same hand. One that weighed nothing changes no plan."""
        if self.why in (Plain.NO_CHOICE, Plain.ALL_ALIKE, Plain.HURRIED):
            return self._replace(aim=last.aim, last_aim=last.aim)
        return self._replace(last_aim=last.aim)


def hint(view: View, effort: Effort) -> Hint:
    """For a seat that owes a move. Unless time runs out, one view always gets one answer."""
    moves, edges = _best_turn(view, effort.part(0.65))
    if _goes_out(view, moves):
        return Hint(moves, Plain.GOES_OUT)
    if not edges:
        return Hint(moves, _without_choice(view))
    if strategy(view.game).unit is Unit.WIN_CHANCE and all(_is_hopeless(edge) for edge in edges):
        return Hint(moves, Plain.LOST)
    reason = best_reason(edges, effort)
    edge = reason.edge
    if not (edge.holds() or reason.explains):
        # Moves are called equal only if a gap that matters would have shown.
        if edge.error > _PRECISE * edge.margin:
            return Hint(moves, Plain.UNCLEAR)
        if len(coach(view.game).distinct(view, list(view.moves))) <= 1 + len(edges):
            return Hint(moves, Plain.CLOSE)
    shared = tuple(card for move in moves for card in move.cards)[: len(view.hand) - len(edge.view.hand)]
    if (laid := reason.contrast) and laid.outcome is LAID_NOW:
        whole_turn = laid._replace(better=laid.better + len(shared), other=laid.other + len(shared))
        reason = reason._replace(contrast=whole_turn)
    return Hint(moves, reason, shared, reason.aim)


def quick_hint(view: View) -> Hint:
    """The rules of thumb's turn, with no search. Unless it is `HURRIED`, no search could better it."""
    game_coach, game_strategy = coach(view.game), strategy(view.game)
    turn, has_choice = [], False
    step: View | None = view
    while step:
        turn.append(game_strategy.standard(step, Random(0)))
        has_choice = has_choice or len(game_strategy.candidates(step)) > 1
        step = game_coach.rest_of_turn(step, turn[-1])
    moves = game_coach.in_order(view, turn)
    if _goes_out(view, moves):
        return Hint(moves, Plain.GOES_OUT)
    return Hint(moves, Plain.HURRIED if has_choice else _without_choice(view))


def _is_hopeless(edge: Edge) -> bool:
    return edge.value + max(0, edge.gain) + edge.error < _HOPELESS


def _without_choice(view: View) -> Plain:
    are_alike = len(view.moves) > 1 and len(coach(view.game).distinct(view, list(view.moves))) == 1
    return Plain.ALL_ALIKE if are_alike else Plain.NO_CHOICE


def _best_turn(view: View, effort: Effort) -> tuple[tuple[Move, ...], list[Edge]]:
    """The judge's moves to the end of the turn, and their edges over others, step by step."""
    game_coach, turn, edges = coach(view.game), [], []
    step: View | None = view
    while step:
        may_go_on = any(game_coach.rest_of_turn(step, move) for move in step.moves)
        verdict = judge(step, effort.part(0.6) if may_go_on else effort)
        turn.append(verdict.move)
        edges += verdict.edges
        step = game_coach.rest_of_turn(step, verdict.move)
    return game_coach.in_order(view, turn), edges


def _goes_out(view: View, moves: Sequence[Move]) -> bool:
    """A card that is played unseen promises nothing."""
    if any(move.position is not None for move in moves):
        return False
    deal = imagined_after(view, moves)
    return deal.ending is HandEnding.WENT_OUT and deal.ended_by == view.seat
