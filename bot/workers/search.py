"""What a worker runs for an expert robot, a hint or a review. It imports only the engine."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from engine import new_game
from engine.coach.decisions import HintGiven, decisions
from engine.coach.effort import Effort
from engine.coach.hints import Hint, hint
from engine.coach.review import Review, review
from engine.games import GAMES
from engine.levels import strategy
from engine.moves import Move
from engine.records import read_record
from engine.robots.search import Budget
from engine.view import View

#: The share of its time for which a search waits for a kernel. One that is already loaded needs a moment at most.
_LOADING_SHARE = 0.25
#: A review can afford to wait for as long as a kernel takes to load from the disk.
_REVIEW_LOADING_SHARE = 0.6
#: However late it starts, a review searches for this share of its time, as less would prove nothing.
_MIN_REVIEW_SHARE = 0.5
_MAX_KINDS_OF_TABLE = 256
_loaders: dict[object, threading.Thread] = {}


class StillCompiling(Exception):
    """A search that shares its process with the compiler proves nothing, so a review would judge no move."""


def expert_move(view: View, seconds: float) -> Move:
    effort = _effort(view, seconds)
    return effort.strategy(view.game).expert(view, Random(), Budget(stop=lambda: not effort.left, race=True))


def hint_for(view: View, seconds: float) -> Hint:
    return hint(view, _effort(view, seconds))


def review_seat(
    stored: str,
    seat: int,
    not_chosen: frozenset[int],
    hints: Sequence[HintGiven],
    most: Effort,
    seconds: float,
    due: float,
) -> Review:
    """Take about `seconds`, or less if `most` is reached or that would overrun `due`, which is a `time.time()`."""
    made = decisions(read_record(stored.encode()), seat, not_chosen, hints)
    if not made:
        return Review()
    least = _MIN_REVIEW_SHARE * seconds
    if not _is_compiled(made[0].view, _REVIEW_LOADING_SHARE * seconds):
        raise StillCompiling
    return review(made, replace(most, spent=_share_spent(min(seconds, max(least, due - time.time())))))


def warm_up(name: str) -> None:
    """Begin to load, and if need be compile, whatever this game's search uses."""
    for players in GAMES[name].seats[:3]:
        game = new_game(name, players, seed=0)
        _is_compiled(game.view(game.waiting_on[0]), 0)


def _effort(view: View, seconds: float) -> Effort:
    spent = _share_spent(seconds)
    compiled = _is_compiled(view, 0 if _kind_of(view) in _loaders else _LOADING_SHARE * seconds)
    return Effort(spent=spent, compiled=compiled)


def _share_spent(seconds: float) -> Callable[[], float]:
    began = time.perf_counter()
    return lambda: (time.perf_counter() - began) / seconds


def _is_compiled(view: View, patience: float) -> bool:
    """Whether the game's own search is ready for such a table. A thread makes it so, which can take many seconds."""
    kind = _kind_of(view)
    if kind not in _loaders:
        if len(_loaders) >= _MAX_KINDS_OF_TABLE:
            del _loaders[next(iter(_loaders))]
        trial = (view, view.moves[:1], Random(0), Budget(simulations=2))
        _loaders[kind] = threading.Thread(target=strategy(view.game).evaluate, args=trial, daemon=True)
        _loaders[kind].start()
    _loaders[kind].join(max(0, patience))
    return not _loaders[kind].is_alive()


def _kind_of(view: View) -> object:
    return view.game, view.players, view.rules
