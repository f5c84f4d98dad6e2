"""One lobby or game, in memory exactly as the database has it."""

import asyncio
from collections import Counter
from typing import NamedTuple

from bot.clock import MINUTE, monotonic, wall_time
from bot.tables.state import Ending, Mover, TableState
from bot.tables.verdict import Progress, TurnCount, judge
from data.tables import StoredTable
from data.writers import MoveRow
from engine.deal import shared
from engine.events import Event, HandScored, SeatEvent
from engine.game import Game
from engine.games import game_of_version
from engine.moves import PASS, Move

# With no clock: when those who wait may put one on, when a staller is warned, and when the game may be replaced.
CLOCK_OFFERED_AFTER, WARN_AFTER, REPLACEABLE_AFTER = 5 * MINUTE, 10 * MINUTE, 15 * MINUTE
#: After this long, people are taken to have stopped watching a lobby.
QUIET_SPELL = 2 * MINUTE
_MAX_FORCED_EVENTS = 6


class PendingMove(NamedTuple):
    """A move that the engine has accepted, on a copy of the game, and that is yet to be committed."""

    game: Game
    row: MoveRow
    events: list[Event]

    @property
    def ends_turn(self) -> bool:
        return _ends_turn(self.game, self.row.seat)


def _ends_turn(game: Game, seat: int) -> bool:
    """Whether the move just made was the last of the seat's turn."""
    return seat not in game.waiting_on or not game.deal.mid_turn()


def deal(state: TableState) -> Game:
    setup = state.setup
    return game_of_version(setup.game, state.rules_version, len(state.seats), setup.rules, int(state.seed, 16))


class Table:
    """`state` and `game` are replaced after a commit and never changed in place, so readers need no lock."""

    def __init__(self, stored: StoredTable) -> None:
        self.lock = asyncio.Lock()
        #: Set while the table's players cannot reach the bot.
        self.clock_stopped_at: float | None = None
        #: Whether the table was stored by an earlier run of the bot, and has stood still since.
        self.slept = False
        self.restore(stored)

    def restore(self, stored: StoredTable) -> None:
        self.state = state = TableState.model_validate_json(stored.state)
        # Raises if the stored house rules are invalid, which a lobby would otherwise not notice here.
        state.setup.house_rules()
        self.game = deal(state) if state.started else None
        #: After a failed commit, which may yet have gone through, the table is read again before its next change.
        self.in_doubt = False
        self.moves_by: Counter[int] = Counter()
        self.movers: list[Mover] = []
        self._turns: dict[int, TurnCount] = {}
        #: By seat, what forced moves have done in this hand since its last move of any other kind.
        self.forced_events: dict[int, tuple[Event, ...]] = {}
        #: How many moves had been made when this turn began.
        self.turn_began = 0
        for number, row in enumerate(stored.moves):
            if self.game is None or row.number != number:
                raise ValueError("the stored moves do not belong to this game")
            self.note_move(row, self.game.play(row.seat, row.move))
        #: The turn that was under way when the table was read from the database.
        self.restored_turn = self.turn_began if self.game else None
        self.host_seen = monotonic()
        #: The owner's deadline, on the monotonic clock.
        self.play_out_at = monotonic() + state.owner.deadline - wall_time() if state.owner else None
        #: When the present wait began. Time for which the bot was down is not part of it.
        self.since = monotonic() - self.noted_wait

    @property
    def state(self) -> TableState:
        return self._state

    @state.setter
    def state(self, state: TableState) -> None:
        self._state = state
        #: All that a screen may know of it.
        self.public_state = state.replace(seed="", barred_markers=())
        self._clock = state.clock
        #: Everyone who has a seat, or waits for one.
        self.user_ids = (*(seat.user_id for seat in state.seats), *(person.id for person in state.next_up))

    @property
    def id(self) -> str:
        return self.state.id

    @property
    def move_total(self) -> int:
        return len(self.game.moves) if self.game else 0

    @property
    def noted_wait(self) -> float:
        """How much of the present wait is on record."""
        return self.state.waited if self.state.waited_at == self.move_total else 0

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.state.paused and not self.state.outcome

    @property
    def deadline(self) -> float | None:
        return self.since + self._clock if self._clock and self.in_play else None

    @property
    def is_out_of_time(self) -> bool:
        return self.state.playing_out or (self.play_out_at is not None and monotonic() >= self.play_out_at)

    @property
    def is_quiet(self) -> bool:
        return self.slept or monotonic() >= self.since + QUIET_SPELL

    @property
    def is_replaceable(self) -> bool:
        state = self.state
        stands_still = not state.owner and (bool(state.paused) or not state.clock) if self.game else not state.in_thread
        return stands_still and self.clock_stopped_at is None and monotonic() >= self.since + REPLACEABLE_AFTER

    def stop_clock(self) -> None:
        if self.clock_stopped_at is None:
            self.clock_stopped_at = monotonic()

    def restart_clock(self) -> None:
        """Go on from where `stop_clock` left the wait."""
        if self.clock_stopped_at is not None:
            self.since += max(0, monotonic() - max(self.clock_stopped_at, self.since))
            self.clock_stopped_at = None

    def may_start_clock(self) -> list[int]:
        """The seats whose people have been kept waiting for long enough, in a game with no clock."""
        if self.noted_wait < CLOCK_OFFERED_AFTER or self.state.clock or not (awaited := self.awaited_people()):
            return []
        return [number for number, seat in enumerate(self.state.seats) if seat.is_present and number not in awaited]

    def would_forfeit_by_stalling(self) -> tuple[int, ...]:
        progress = self.progress()
        return judge(self.state, progress, Ending.IDLE).forfeits if progress else ()

    def progress(self) -> Progress | None:
        return Progress(self.turns(), self.game.waiting_on, self.game.places) if self.game else None

    def turns(self, pending: PendingMove | None = None) -> tuple[TurnCount, ...]:
        """By seat, with the `pending` move if there is one."""
        counts = self._turns | self._turn_finished_by(pending.game, pending.row) if pending else self._turns
        return tuple(counts.get(seat, TurnCount()) for seat in range(len(self.state.seats)))

    def _turn_finished_by(self, game: Game, row: MoveRow) -> dict[int, TurnCount]:
        """The seat's new count, if this move finishes a turn that had a choice in it."""
        mover = Mover(row.mover)
        if mover is Mover.FORCED and self.turn_began < row.number:
            mover = self.movers[-1]
        if mover in (Mover.FORCED, Mover.DEADLINE) or not _ends_turn(game, row.seat):
            return {}
        by_person, by_robots = self._turns.get(row.seat, TurnCount())
        if mover is Mover.PERSON:
            return {row.seat: TurnCount(by_person + 1, by_robots)}
        return {row.seat: TurnCount(by_person, by_robots + 1)}

    def awaited_people(self) -> list[int]:
        """The seats whose people owe a move now."""
        if not self.game or not self.in_play or self.state.playing_out:
            return []
        return [seat for seat in self.game.waiting_on if self.state.seats[seat].is_present]

    def forced_move(self, seat: int) -> Move | None:
        """The move that is about to be made for a seat's person. A forced pass is made whatever they prefer."""
        assert self.game
        if len(self.game.deal.moves(seat)) > 1:
            return None  # this is asked before every answer, and a view costs far more
        move = self.game.view(seat).forced_move()
        return move if move == PASS or self.state.wants_forced_moves(seat) else None

    def try_move(self, seat: int, move: Move, mover: Mover) -> PendingMove:
        assert self.game
        game = self.game.copy()
        events = game.play(seat, move)
        return PendingMove(game, MoveRow(self.id, self.move_total, seat, str(move), mover), events)

    def forget_views(self) -> None:
        """A game keeps the views that it has built, which are a third of a waiting table's memory."""
        if self.game:
            self.game.forget_views()

    def note_move(self, row: MoveRow, events: list[Event]) -> None:
        """Bring the counts of moves and turns up to date with the move that `game` has just played."""
        assert self.game
        self.game.moves[-1] = shared(self.game.moves[-1])
        self.moves_by[row.seat] += 1
        self._turns |= self._turn_finished_by(self.game, row)
        self.movers.append(Mover(row.mover))
        earlier = self.forced_events.pop(row.seat, ())
        if events and isinstance(events[-1], HandScored):
            self.forced_events.clear()  # beside a new deal, the old one's cards would mislead
        elif self.movers[-1] is Mover.FORCED:
            own = (event for event in events if isinstance(event, SeatEvent) and event.seat == row.seat)
            self.forced_events[row.seat] = (*earlier, *own)[-_MAX_FORCED_EVENTS:]
        if not self.game.deal.mid_turn():
            self.turn_began = row.number + 1
