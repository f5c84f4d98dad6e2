"""A table's lasting public messages: the lobby or table itself, the score sheet, and the result."""

from collections.abc import Callable

from bot.blocks.parts import Screen
from bot.blocks.reader import Reader
from bot.clock import MINUTE, monotonic, wall_time
from bot.delivery.appearance import Appearance
from bot.delivery.channel import Channel
from bot.delivery.chatter import Chatter
from bot.delivery.errors import FAILURES, Code, code_of
from bot.language import load_language
from bot.metrics import Metrics
from bot.screens.pings import next_game_ping, result_ping
from bot.screens.results import result_screen, score_sheet
from bot.screens.table import table_screen
from bot.tables.snapshot import snapshot
from bot.tables.state import Pause
from bot.tables.table import Table

#: A table is posted again once it lies under this many messages, and is this many seconds old.
BURIED_UNDER, BURIED_AFTER = 10, 30
#: Discord limits edits of a message that is over an hour old.
TOO_OLD = 55 * MINUTE
_NEEDS_POSTING = (Code.TOO_MANY_OLD_EDITS, Code.THREAD_ARCHIVED)


class PublicMessages:
    """`on_posted` is called when the table has become a new message."""

    def __init__(
        self,
        table: Table,
        channel: Channel,
        appearance: Appearance,
        chatter: Chatter,
        metrics: Metrics,
        on_posted: Callable[[], None],
    ) -> None:
        self._table, self._channel, self._appearance, self._chatter = table, channel, appearance, chatter
        self._metrics, self._on_posted = metrics, on_posted
        #: Someone wants the table gone. It is not posted again until the publisher has paused the game.
        self.deleted_twice = False
        #: When the oldest change that is not yet shown was made.
        self.changed_at: float | None = None
        self._shown_facts: object = None
        self._shown_screen: int | None = None
        self._shown_turn = self._table.turn_began
        self._posted_at = monotonic() - max(0, wall_time() - self._channel.posts.posted_at)
        self._posted_at_chatter = 0
        self._deleted_at = float("-inf")
        self._repost = False
        self._post_in_doubt = self._table.game is not None

    def notice_change(self) -> None:
        if self.changed_at is None and self._facts() != self._shown_facts:
            self.changed_at = monotonic()

    async def load_language(self) -> None:
        await load_language(self._table.state.language)

    def bring_down(self) -> None:
        self._repost = True

    def notice_deletion(self) -> None:
        self._channel.posts = self._channel.posts.replace(table=None)
        self.deleted_twice, self._deleted_at = monotonic() - self._deleted_at < MINUTE, monotonic()

    async def show(self) -> bool:
        """Edit or post the table if it needs it, and say whether it did."""
        table, message_id = self._table, self._channel.posts.table
        unwanted = self.deleted_twice or (table.state.paused is Pause.TABLE_DELETED and not self._repost)
        if message_id is None and (unwanted or table.state.outcome):
            return False
        if table.game and table.state.outcome:
            return False  # the result takes its place
        if message_id and not self._repost and self._facts() == self._shown_facts:
            return False
        try:
            if message_id is None or self._needs_posting():
                await self._post()
            else:
                await self._channel.edit(message_id, self._draw_if_changed)
        except Exception as error:
            self._shown_facts = self._shown_screen = None
            code = code_of(error)
            if code == Code.UNKNOWN_MESSAGE and message_id and message_id == self._channel.posts.table:
                self.notice_deletion()
            elif code in _NEEDS_POSTING and message_id and not self._repost:
                self._repost = True
            elif code != Code.UNKNOWN_MESSAGE or message_id is None:
                raise
            return await self.show()
        return True

    async def show_scores(self) -> None:
        """Edit the one score sheet. The last hand's is posted anew, so that it stands beside the result."""
        table, channel = self._table, self._channel
        if not table.game or table.game.kind.single_deal or len(table.game.scored_hands) == channel.posts.scores:
            return
        hands, old = len(table.game.scored_hands), channel.posts.sheet
        if old and not table.state.outcome and await self._edit_sheet(old):
            await channel.note(scores=hands)
            return
        sheet = await channel.send(self._draw_sheet, f"s{hands}")
        await channel.note(sheet=sheet, scores=hands, stale=self._stale_with(old))
        # It is tall enough to push the table and the hands off a phone's screen.
        self._repost = self._repost or channel.has_room_to_tidy
        self._chatter.count += BURIED_UNDER

    async def post_result(self) -> None:
        """Each post is noted, so that a later failure does not repeat it."""
        table, channel = self._table, self._channel
        if table.game and not channel.posts.result:
            await channel.send(lambda: result_screen(snapshot(table), self._reader()), "end")
            await channel.note(result=True, table=None, stale=self._stale_with(channel.posts.table))
        if table.game and table.state.is_slow and table.state.playing and not channel.posts.result_ping:
            await channel.ping(result_ping(table.state, self._reader()), "over")
            await channel.note(result_ping=True)
        if table.state.next_up and not channel.posts.next_game:
            await channel.ping(next_game_ping(table.state, self._reader()), "next")
            await channel.note(next_game=True)

    async def _edit_sheet(self, message_id: int) -> bool:
        """False if it must be posted anew."""
        try:
            await self._channel.edit(message_id, self._draw_sheet)
        except FAILURES as error:
            if code_of(error) not in (Code.UNKNOWN_MESSAGE, *_NEEDS_POSTING):
                raise
            return False
        return True

    def _draw_sheet(self) -> Screen:
        return score_sheet(snapshot(self._table), self._reader(), pictures=self._appearance.pictures)

    def _reader(self) -> Reader:
        return self._appearance.reader(self._table.state.language)

    def _stale_with(self, message_id: int | None) -> tuple[int, ...]:
        stale = self._channel.posts.stale
        return (*stale, message_id) if message_id else stale

    def _facts(self) -> object:
        """All that the table's message depends on."""
        table = self._table
        # A move shows only through its events, so a secret call changes nothing here.
        position = table.game and (table.game.deal.number, len(table.game.deal.history or ()))
        state = (
            table.state.replace(waited=0, waited_at=0) if table.state.waited or table.state.waited_at else table.state
        )
        return state, position, table.deadline, table.may_start_clock(), self._appearance.faces

    def _needs_posting(self) -> bool:
        age = monotonic() - self._posted_at
        buried = self._chatter.count - self._posted_at_chatter >= BURIED_UNDER and age >= BURIED_AFTER
        new_turn = self._table.turn_began != self._shown_turn or not self._table.game
        moves_down = buried and new_turn and self._channel.has_room_to_tidy
        return self._repost or (not self._table.state.outcome and (age >= TOO_OLD or moves_down))

    def _draw(self) -> Screen:
        screen = table_screen(snapshot(self._table), self._reader(), pictures=self._appearance.pictures)
        if self.changed_at is not None:
            self._metrics.table_lag_seconds.observe(monotonic() - self.changed_at)
        self.changed_at, self._shown_facts, self._shown_turn = None, self._facts(), self._table.turn_began
        self._shown_screen = screen.fingerprint
        return screen

    def _draw_if_changed(self) -> Screen | None:
        shown, screen = self._shown_screen, self._draw()
        return screen if self._shown_screen != shown else None

    async def _post(self) -> None:
        channel = self._channel
        may_repeat, self._post_in_doubt = self._post_in_doubt, True
        message_id = await channel.send(self._draw, f"t{channel.posts.serial}")
        self._post_in_doubt = False
        if may_repeat:
            # Discord may have answered the nonce with an earlier try's message, which shows an earlier position.
            self._shown_facts = self._shown_screen = None
        posts = channel.posts
        self._repost, self._posted_at, self._posted_at_chatter = False, monotonic(), self._chatter.count
        stale = self._stale_with(posts.table)
        await channel.note(table=message_id, posted_at=wall_time(), serial=posts.serial + 1, stale=stale)
        self._on_posted()
