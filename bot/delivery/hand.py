"""Keeping each player's private hand message up to date.

Only `Hand` writes to it, because an answer to a click and a push can reach Discord in either order.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.blocks.parts import Screen
from bot.clock import MINUTE, monotonic
from bot.delivery.appearance import Appearance
from bot.delivery.chatter import Chatter
from bot.delivery.errors import FAILURES, status_of
from bot.delivery.lanes import Lanes
from bot.delivery.notes import Note
from bot.delivery.private import PrivateMessage
from bot.delivery.request import Request
from bot.language import ENGLISH
from bot.limits import Allowance
from bot.screens.hand import HandNotice, hand_screen
from bot.screens.hand_controls import menu_key
from bot.tables.snapshot import snapshot
from bot.tables.table import Table
from bot.tasks import Tasks
from engine.moves import Move

#: How many messages push a hand off a phone's screen.
BURIED_UNDER = 5
#: Discord allows a channel about 30.
FOLLOW_UPS_A_MINUTE = 20
_NO_NOTICE = HandNotice()


@dataclass(frozen=True, slots=True)
class HandContext:
    """What the hands of one table share. `on_unreachable` is called when one of them can no longer be updated."""

    table: Table
    appearance: Appearance
    chatter: Chatter
    lanes: Lanes
    tasks: Tasks
    on_unreachable: Callable[[], None]
    follow_ups: Allowance = field(default_factory=lambda: Allowance(FOLLOW_UPS_A_MINUTE, MINUTE))


class Hand:
    """An answer is the reply to the player's own click. A push is an edit that someone else's move brings."""

    def __init__(self, context: HandContext, user_id: int) -> None:
        self._context, self._table, self._user_id = context, context.table, user_id
        self._message: PrivateMessage | None = None
        self.note = Note(context.table, context.tasks)
        self._language, self._text_mode = ENGLISH.code, False
        self._posted_at_chatter = 0
        self._notice = _NO_NOTICE
        self._notice_moves = 0
        # Hashes, as thousands of hands are open at once. None means that what the message shows is not known.
        self._shown: int | None = None
        self._menu: object = None
        self._drawn_from: object = None
        self._writes_begun = 0
        self._writes_in_flight = 0
        self._answers_in_flight = 0
        self._pushing = False
        self._needs_push = False
        self._placed_for_turn = self._unannounced_turn = -1

    @property
    def reachable(self) -> bool:
        return bool(self._answers_in_flight or (self._message and self._message.reachable))

    @property
    def tells_of_turn(self) -> bool:
        """Whether its owner can learn from it that their turn has come."""
        return self.reachable and self._unannounced_turn != self._table.turn_began

    @property
    def in_sight(self) -> bool:
        return self.reachable and not self._buried

    @property
    def begun(self) -> Move | None:
        """The move that the hand is asking its owner to finish."""
        return self._current_notice().begun

    @property
    def _buried(self) -> bool:
        return self._context.chatter.count - self._posted_at_chatter >= BURIED_UNDER

    async def answer(self, request: Request, notice: HandNotice | None = None, *, anew: bool) -> None:
        """Answer a click with this hand, as a new message or over the clicked one. It never waits for a push."""
        self._notice, self._notice_moves = notice or _NO_NOTICE, self._table.move_total
        self._language, self._text_mode = request.person.language, request.say.text_mode
        if self._text_mode and (self._notice.line or self._on_turn()):
            # A screen reader reads out a new message, and says nothing of an edit.
            anew, self._placed_for_turn = True, self._table.turn_began
        self.note.release(request.private_id)
        self.note.delete()
        self._answers_in_flight += 1
        self._needs_push = False
        self._context.lanes.remove(self._push)
        try:
            self._adopt(await self._write(request.send if anew else request.replace))
        finally:
            self._answers_in_flight -= 1
            if self._needs_push or self._shown is None or self._buried:
                self.refresh()

    def refresh(self) -> None:
        """Push the hand if it has changed. Changes that come meanwhile share the next push."""
        self.note.delete_if_out_of_date()
        if self._shown is not None and self._facts() == self._drawn_from and not self._should_move_down():
            return
        self._needs_push = True
        self._queue_push()

    def _adopt(self, message: PrivateMessage) -> None:
        old, self._message = self._message, message
        if old is None or old.id != message.id:
            self._posted_at_chatter = self._context.chatter.count
            if old:
                self._context.tasks.spawn(old.delete())

    def _facts(self) -> object:
        """All that the hand depends on, but for a notice, which only its owner's click brings."""
        table, position = self._table, None
        if table.game and (seat := table.state.seat_of(self._user_id)) is not None:
            deal = table.game.deal
            # Others' moves show only through their events, and not at all while this player is choosing cards.
            is_choosing = deal.choosing() and seat in deal.waiting_on()
            position = deal.number, table.moves_by[seat], None if is_choosing else len(deal.history or ())
        return table.state, position, table.since, self._context.appearance.faces

    def _current_notice(self) -> HandNotice:
        return self._notice if self._notice_moves == self._table.move_total else _NO_NOTICE

    def _render(self) -> Screen:
        self._drawn_from = self._facts()
        reader = self._context.appearance.reader(self._language, text_mode=self._text_mode)
        return hand_screen(snapshot(self._table, self._user_id), self._user_id, reader, self._current_notice())

    async def _write(
        self, send: Callable[[Screen], Awaitable[PrivateMessage]], screen: Screen | None = None
    ) -> PrivateMessage:
        screen = screen or self._render()
        self._writes_begun += 1
        number, alone = self._writes_begun, not self._writes_in_flight
        self._writes_in_flight += 1
        self._shown = self._menu = None
        try:
            try:
                message = await send(screen)
            except FAILURES as error:
                if status_of(error) != 400 or not self._context.appearance.drop_emojis():
                    raise
                message = await send(screen := self._render())
        finally:
            self._writes_in_flight -= 1
            self._table.forget_views()
        # Writes that overlap can land in either order, and then the hand is written once more.
        if alone and number == self._writes_begun:
            self._shown, self._menu = screen.fingerprint, menu_key(screen)
        else:
            self._needs_push = True
        return message

    def _message_to_push(self) -> PrivateMessage | None:
        may_push = self._needs_push and not self._pushing and not self._answers_in_flight
        return self._message if may_push and self._message and self._message.reachable else None

    def _queue_push(self) -> None:
        if self._message_to_push():
            self._context.lanes.add(self._push, urgent=self._on_turn())

    async def _push(self) -> None:
        if message := self._message_to_push():
            self._needs_push, self._pushing = False, True
            try:
                await self._bring_up_to_date(message)
            finally:
                self._pushing = False
            self._queue_push()

    async def _bring_up_to_date(self, message: PrivateMessage) -> None:
        if (number := self._table.state.seat_of(self._user_id)) is not None:
            seat = self._table.state.seats[number]
            self._language, self._text_mode = seat.language, seat.preferences.text_mode
        screen = self._render()
        # An edit would wipe what the player has ticked so far.
        choosing = self._menu is not None and self._menu == menu_key(screen)

        async def edit(screen: Screen) -> PrivateMessage:
            await message.edit(screen)
            return message

        try:
            if (not choosing or monotonic() < self._table.since) and self._should_move_down():
                # The table's hands share one allowance, so all count under the same id.
                if self._context.follow_ups.take(0) and await self._move_down(message, screen):
                    return
                self._stay_in_place()
            if not choosing and screen.fingerprint != self._shown:
                await self._write(edit, screen)
        except FAILURES as error:
            # Dismissed, expired or out of reach: the token is not tried again, and a reminder offers a new hand.
            if self._message is message and (status_of(error) in (401, 403, 404) or self._on_turn()):
                self._message = None
                self._context.on_unreachable()

    async def _move_down(self, old: PrivateMessage, screen: Screen) -> bool:
        """False if Discord would not take the follow-up. The hand can still be edited where it is."""
        self._placed_for_turn = self._table.turn_began
        try:
            moved = await self._write(old.follow_with, screen)
        except FAILURES as error:
            if status_of(error) in (401, 404):
                raise
            self._needs_push = True
            return False
        if self._message is old:
            self._adopt(moved)
        else:
            await moved.delete()  # the player has clicked meanwhile, and that hand stays
        return True

    def _stay_in_place(self) -> None:
        self._placed_for_turn = self._table.turn_began
        if self._text_mode:
            self._unannounced_turn = self._table.turn_began
            self._context.on_unreachable()

    def _on_turn(self) -> bool:
        return self._table.state.seat_of(self._user_id) in self._table.awaited_people()

    def _should_move_down(self) -> bool:
        """A hand moves to the bottom of the channel once, as its player's turn begins: if buried, or in text mode."""
        turn = self._table.turn_began
        if turn == self._placed_for_turn or turn != self._table.move_total:
            return False
        return (self._buried or self._text_mode) and self._on_turn()


class Hands:
    """The hands of one table. They need no public message, as they are written with their players' own tokens."""

    def __init__(self, context: HandContext) -> None:
        self._context = context
        self._hands: dict[int, Hand] = {}

    def of(self, user_id: int) -> Hand:
        if user_id not in self._hands:
            self._hands[user_id] = Hand(self._context, user_id)
        return self._hands[user_id]

    def can_reach(self, user_id: int) -> bool:
        return user_id in self._hands and self._hands[user_id].tells_of_turn

    def refresh(self) -> None:
        for hand in self._hands.values():
            hand.refresh()
