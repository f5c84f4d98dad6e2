"""The one place where a table changes: under its lock, in the database first and in memory after."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.clock import monotonic
from bot.refusals import RefusalCode, Refused
from bot.tables.endings import conclude, ending_due
from bot.tables.owners import OwnerHooks
from bot.tables.seating import settle
from bot.tables.state import Ending, Mover, TableState
from bot.tables.table import PendingMove, Table, deal
from data.database import Database
from data.errors import StorageError
from data.tables import Status, add_move, load_table, update_table
from engine.events import HandScored

#: Robots and clocks wait this many robot delays after a hand is scored, so that people can read the score.
SCORE_PAUSE = 4


class Ledger:
    def __init__(
        self,
        database: Database,
        robot_delay: float,
        on_change: Callable[[Table], None],
        owners: Mapping[str, OwnerHooks],
    ) -> None:
        self._database, self._owners = database, owners
        self._score_pause = SCORE_PAUSE * robot_delay
        self._on_change = on_change

    @asynccontextmanager
    async def holding(self, table: Table) -> AsyncIterator[TableState]:
        """Hold a table that has not ended. Nothing in here may wait on Discord."""
        async with table.lock:
            if table.in_doubt:
                await self._reread(table)
            if table.state.outcome:
                raise Refused(RefusalCode.TABLE_OVER)
            yield table.state

    async def commit(
        self, table: Table, state: TableState, pending: PendingMove | None = None, ending: Ending | None = None
    ) -> None:
        """Store a held table's next state, with a move or an ending if there is one."""
        before, state = table.state, settle(table.state, state)
        if not pending and not ending and state == before:
            return
        game = pending.game if pending else table.game or (deal(state) if state.started else None)
        ending = ending or ending_due(state, game)
        if new_wait := _begins_new_wait(table, state):
            state = state.replace(waited=0)

        async def store(connection: AsyncConnection) -> TableState:
            movers = table.movers
            if pending:
                await add_move(connection, pending.row)
                movers = [*movers, Mover(pending.row.mover)]
            stored = state
            if ending:
                stored = await conclude(connection, state, game, movers, table.turns(pending), ending, self._owners)
            status = Status.ENDED if ending else Status.LIVE
            await update_table(connection, table.id, status=status, state=stored.model_dump_json())
            return stored

        try:
            if pending and not ending and (state is before or state == before):
                await self._database.append_move(pending.row)
            else:
                state = await self._database.write(store)
        except StorageError:
            if await self._went_through(table, state, pending, ending):
                return
            raise
        if state is not before:
            table.state = state
        table.game = game
        if new_wait:
            table.since, table.slept = monotonic(), False
        if pending:
            self._begin_wait(table, pending)
        self._on_change(table)

    async def _went_through(
        self, table: Table, state: TableState, pending: PendingMove | None, ending: Ending | None
    ) -> bool:
        """A commit can be stored although its answer is lost. If it is not found, it may still be on its way."""
        table.in_doubt = True
        with suppress(StorageError):
            await self._reread(table)
            if pending:
                table.in_doubt = table.move_total <= pending.row.number
            else:
                table.in_doubt = table.state.outcome is None if ending else table.state != state
        self._on_change(table)
        return not table.in_doubt

    def _begin_wait(self, table: Table, pending: PendingMove) -> None:
        table.note_move(pending.row, pending.events)
        # Those still choosing keep their deadline, and a move that the table does not hear must not show in it.
        if pending.events and not (pending.game.deal.choosing() and pending.game.deal.mid_turn()):
            table.since = monotonic() + (self._score_pause if isinstance(pending.events[-1], HandScored) else 0)

    async def _reread(self, table: Table) -> None:
        async with self._database.read() as connection:
            stored = await load_table(connection, table.id)
        if stored is None:
            raise Refused(RefusalCode.TABLE_OVER)
        # This also restarts the clock, as a player must not run out of time because their move could not be saved.
        table.restore(stored)
        self._on_change(table)


def _begins_new_wait(table: Table, state: TableState) -> bool:
    before = table.state
    if not before.started:
        return state.replace(waited=before.waited) != before
    return state is not before and (state.paused != before.paused or _clock_is_switched(table, state))


def _clock_is_switched(table: Table, state: TableState) -> bool:
    """Whoever is on turn then begins a new wait. Nobody gains time by leaving and coming back themselves."""
    is_switched = bool(state.clock) != bool(table.state.clock)
    return is_switched and any(state.seats[seat].is_present for seat in table.awaited_people())
