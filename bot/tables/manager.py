"""Everything that a person can do at a table. Each call is committed when it returns, or raises `Refused`.

A call that takes a `consent` raises `NeedsConsent` if it would end a game or cost rating, until given its plan's key.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from bot.clock import MINUTE, monotonic
from bot.config.settings import Settings
from bot.limits import Allowance
from bot.refusals import RefusalCode, Refused
from bot.tables import exits, seating
from bot.tables.claims import Claim, try_claimed_move
from bot.tables.dealer import Dealer
from bot.tables.description import TableDescription
from bot.tables.exits import NeedsConsent, Plan
from bot.tables.invitations import Unanswered, with_invitations
from bot.tables.ledger import Ledger
from bot.tables.outages import Outages
from bot.tables.owners import OwnerHooks
from bot.tables.registry import Audience, Registry
from bot.tables.state import Ending, Pause, Person, TableState
from bot.tables.table import QUIET_SPELL, Table
from bot.tasks import Tasks
from bot.workers.robots import Robots
from data.blocking import Job
from data.database import Database
from data.tables import ids_naming
from engine.coach.decisions import HintGiven
from engine.moves import Move

Edit = Callable[[TableState], TableState]
START_PERIOD = 10 * MINUTE


class Manager:
    def __init__(
        self, settings: Settings, database: Database, audience: Audience, robots: Robots, tasks: Tasks
    ) -> None:
        self._database, self._audience, self._robots = database, audience, robots
        self._max_tables = settings.max_tables
        self._starts = Allowance(settings.max_starts, START_PERIOD)
        self._outages = Outages()
        self.unanswered = Unanswered()
        #: By `Owner.kind`. Each adds itself before the first table is loaded.
        self.owners: dict[str, OwnerHooks] = {}
        self._ledger = Ledger(database, settings.robot_delay, self._changed, self.owners)
        self.registry = Registry(database, audience, self._changed)
        self.dealer = Dealer(self._ledger, robots, tasks, settings.robot_delay)

    def _changed(self, table: Table) -> None:
        state = table.state
        if state.outcome:
            self.registry.release(table)
            if state.owner:
                self.owners[state.owner.kind].notice_ending(state)
            elif state.outcome.ending is Ending.PLAYED_OUT and state.host_id:
                self._starts.forgive(state.host_id)  # the limit is on tables that are opened and not played
        elif state.setup.difficulty == "expert" or (state.hints and table.game):
            self._robots.warm(state.setup.game)
        if self._outages.is_cut_off(state.guild_id):
            table.stop_clock()
        else:
            table.restart_clock()
        self.dealer.attend(table)
        self._audience.refresh(table)

    def note_shard(self, shard_id: int, shard_count: int, *, is_down: bool) -> None:
        self._outages.set_shard(shard_id, shard_count, is_down=is_down)
        self._follow_outages()

    def note_server(self, guild_id: int, *, is_down: bool) -> None:
        if self._outages.set_server(guild_id, is_down=is_down):
            self._follow_outages()

    def _follow_outages(self) -> None:
        for table in self.registry.loaded():
            is_stopped = table.clock_stopped_at is not None
            if is_stopped != self._outages.is_cut_off(table.state.guild_id):
                self._changed(table)

    async def open(self, state: TableState, consent: str | None = None) -> Table:
        """Open a lobby, in place of the channel's game if that has long stood still."""
        standing = await self.registry.find(state.channel_id)
        if standing and not standing.is_replaceable:
            raise Refused(RefusalCode.CHANNEL_BUSY)
        self.check_room(state.host_id or 0, freed=standing is not None)
        if standing:
            with suppress(Refused):  # if it has ended or moved meanwhile, the registry decides
                await self._carry_out(standing, lambda old: _replacement(standing, old), consent)
        self._starts.take(state.host_id or 0)
        return await self.registry.add(state)

    async def open_dealt(self, description: TableDescription, also: Job[Any] | None = None) -> Table:
        """Open a table with no lobby. `also` is committed with it, and stops it from opening by raising."""
        state = description.dealt()
        if not state.private and await self.registry.find(state.channel_id):
            raise Refused(RefusalCode.CHANNEL_BUSY)
        if not state.owner:
            self.check_room(description.people[0].id)
            self._starts.take(description.people[0].id)
        elif len(self.registry) >= self._max_tables:
            raise Refused(RefusalCode.TOO_MANY_TABLES)
        return await self.registry.add(state, also)

    def check_room(self, user_id: int, *, freed: bool = False) -> None:
        """Refuse if this person cannot open one more table. `freed` says that it would replace another."""
        if len(self.registry) - freed >= self._max_tables:
            raise Refused(RefusalCode.TOO_MANY_TABLES)
        if not self._starts.has_room(user_id):
            raise Refused(RefusalCode.TOO_MANY_STARTS)

    async def visit(self, channel_id: int, person: Person, table_id: str | None = None) -> Table:
        """A button's table, or else the channel's. It now knows that this person is here."""
        table = await (self.registry.find(channel_id) if table_id is None else self.registry.get(table_id))
        if table is None or not _is_within_reach(table.state, channel_id, person):
            raise Refused(RefusalCode.TABLE_OVER if table_id is not None else RefusalCode.NO_TABLE)
        if person.id == table.state.host_id:
            table.host_seen = monotonic()
        if table.in_doubt or seating.arrive(table.state, person) is not table.state:
            await self._change(table, lambda state: seating.arrive(state, person))
        return table

    async def arrange(self, table: Table, person: Person, edit: Edit) -> None:
        """Change a lobby as its host."""
        await self._change(table, lambda state: edit(self.check_host(table, person)))
        table.host_seen = monotonic()

    def check_host(self, table: Table, person: Person) -> TableState:
        """The lobby with this person as its host, if they are or may become so."""
        state = table.state
        if state.started:
            raise Refused(RefusalCode.ALREADY_STARTED)
        seating.own_seat(state, person.id)
        if state.host_id != person.id and monotonic() < table.host_seen + QUIET_SPELL:
            raise Refused(RefusalCode.HOST_ONLY, host=state.host_name)
        return state.replace(host_id=person.id)

    async def join(self, table: Table, person: Person) -> None:
        await self._change(table, lambda state: seating.join(state, person, is_quiet=table.is_quiet))
        for sender_id in table.state.playing:
            self.unanswered.remove(sender_id, person.id)

    async def note_invited(self, table: Table, guest_ids: list[int]) -> None:
        with suppress(Refused):
            await self._change(table, lambda state: state if state.started else with_invitations(state, guest_ids))

    async def leave(self, table: Table, person: Person, consent: str | None = None) -> None:
        await self._carry_out(table, lambda state: exits.leave(state, table.progress(), person.id), consent)

    async def kick(
        self, table: Table, person: Person, user_id: int, consent: str | None = None, *, is_moderator: bool
    ) -> None:
        await self._carry_out(
            table,
            lambda state: exits.kick(state, table.progress(), person.id, user_id, is_moderator=is_moderator),
            consent,
        )

    async def play(self, table: Table, person: Person, claim: Claim, move: Move) -> None:
        """Raises `IllegalMove` if the rules refuse it."""
        async with self._ledger.holding(table) as state:
            seat = self.dealt_seat(table, person)
            if table.is_out_of_time:
                raise Refused(RefusalCode.OUT_OF_DATE)
            pending = try_claimed_move(table, seat, claim, move)
            state = seating.make_move(seating.arrive(state, person), seat, ends_turn=pending.ends_turn)
            await self._ledger.commit(table, state, pending)

    async def note_hint(self, table: Table, given: HintGiven) -> None:
        await self._change(
            table, lambda state: state.replace(hints_given=tuple(dict.fromkeys((*state.hints_given, given))))
        )

    @staticmethod
    def dealt_seat(table: Table, person: Person) -> int:
        seat = seating.own_seat(table.state, person.id)
        if not table.game:
            raise Refused(RefusalCode.NOT_STARTED)
        return seat

    async def vote_to_pause(self, table: Table, person: Person) -> None:
        async with self._ledger.holding(table) as state:
            self.dealt_seat(table, person)
            exits.check_unowned(state)
            if not state.paused:
                await self._ledger.commit(table, state.replace(pause_votes=(*{*state.pause_votes, person.id},)))

    async def play_on(self, table: Table, person: Person) -> None:
        """End a break, and turn down any proposal to pause or to end."""
        async with self._ledger.holding(table) as state:
            self.dealt_seat(table, person)
            await self._ledger.commit(table, state.replace(paused=None, pause_votes=(), end_votes=()))

    async def start_clock(self, table: Table, person: Person) -> None:
        async with self._ledger.holding(table) as state:
            if self.dealt_seat(table, person) not in table.may_start_clock():
                raise Refused(RefusalCode.NOT_KEPT_WAITING)
            await self._ledger.commit(table, state.replace(clock_started_at=table.turn_began))

    async def end(self, table: Table, person: Person, consent: str | None = None, *, is_moderator: bool) -> None:
        await self._carry_out(
            table, lambda state: exits.end(state, table.progress(), person.id, is_moderator=is_moderator), consent
        )

    async def resign(self, table: Table, person: Person, consent: str | None = None, *, is_moderator: bool) -> None:
        await self._carry_out(
            table, lambda state: exits.resign(state, table.progress(), person.id, is_moderator=is_moderator), consent
        )

    async def suspend(self, table: Table, pause: Pause) -> None:
        """Stop play because the table cannot be shown. A lobby has no play to stop, and closes."""
        if table.state.owner:
            return
        with suppress(Refused):
            async with self._ledger.holding(table) as state:
                ending = None if state.started else Ending.CHANNEL_GONE
                await self._ledger.commit(table, state.replace(paused=pause), ending=ending)

    async def lose_channel(self, channel_id: int) -> None:
        if table := await self.registry.find(channel_id):
            await self.abandon(table)

    async def abandon(self, table: Table) -> None:
        """End a table that its players can no longer reach. One that has an owner is played out."""
        await (self.play_out(table) if table.state.owner else self._end_with(table, Ending.CHANNEL_GONE))

    async def play_out(self, table: Table) -> None:
        """Have robots make every move that is left, as they would at the deadline. The ending follows shortly."""
        with suppress(Refused):
            await self._change(table, lambda state: state.replace(playing_out=True))

    async def void(self, table: Table) -> None:
        """End a table with no result, on its owner's word."""
        await self._end_with(table, Ending.VOIDED)

    async def _end_with(self, table: Table, ending: Ending) -> None:
        with suppress(Refused):
            await self._carry_out(table, lambda state: Plan(state, ending))

    async def update_person(self, guild_id: int, person: Person) -> None:
        """Bring a person's name up to date at their tables in one server, and their preferences at all."""

        def updated(state: TableState) -> TableState:
            seat = state.seat_of(person.id)
            if state.guild_id == guild_id:
                return seating.update_person(state, person)
            return state if seat is None else seating.update_person(state, person.replace(name=state.seats[seat].name))

        for table in self.registry.loaded():
            if person.id in table.user_ids and updated(table.state) is not table.state:
                with suppress(Refused):
                    await self._change(table, updated)

    async def forget(self, user_id: int) -> None:
        """Take a person out of every table that this process runs."""
        for table in await self.naming(user_id):
            with suppress(Refused):
                await self._change(table, lambda state: seating.forget(state, user_id))

    async def naming(self, user_id: int) -> list[Table]:
        """This process's live tables that may hold this person, in a seat or otherwise."""
        async with self._database.read() as connection:
            table_ids = await ids_naming(connection, user_id)
        return [table for table_id in table_ids if (table := await self.registry.get(table_id))]

    async def _change(self, table: Table, edit: Edit) -> None:
        async with self._ledger.holding(table) as state:
            await self._ledger.commit(table, edit(state))

    async def _carry_out(
        self, table: Table, plan_for: Callable[[TableState], Plan], consent: str | None = None
    ) -> None:
        async with self._ledger.holding(table) as state:
            plan = plan_for(state)
            if plan.question and consent != plan.key:
                raise NeedsConsent(plan, is_again=bool(consent))
            await self._ledger.commit(table, plan.state, ending=plan.ending)


def _is_within_reach(state: TableState, channel_id: int, person: Person) -> bool:
    """A private table follows its players from channel to channel. To anyone else it does not exist."""
    return state.seat_of(person.id) is not None if state.private else state.channel_id == channel_id


def _replacement(table: Table, state: TableState) -> Plan:
    if not table.is_replaceable:
        raise Refused(RefusalCode.CHANNEL_BUSY)
    return exits.ending_plan(state, table.progress(), Ending.REPLACED)
