"""The Hint button on a hand, and the Review button on a result."""

import asyncio
from contextlib import suppress

from bot.app import CardNight
from bot.blocks.voice import voice_at
from bot.delivery.request import Request
from bot.events.daily.tries import load_daily_result
from bot.games import screens_for
from bot.refusals import RefusalCode, Refused
from bot.screens.coach.hint import hint_notice
from bot.screens.coach.review import review_screen
from bot.screens.hand import HandNotice
from bot.tables.setup import ServerSettings
from bot.tables.table import Table
from bot.workers.hints import Hints
from bot.workers.reviews import Reviews
from bot.workers.workers import Unavailable
from cogs.base import Cog, click
from data.errors import StorageError
from data.results import load_result
from data.reviews import store_good_moves
from engine.coach.decisions import HintGiven
from engine.coach.hints import Plain
from engine.moves import Move


class Coach(Cog):
    def __init__(self, bot: CardNight) -> None:
        super().__init__(bot)
        self.hints, self.reviews = Hints(bot.robots), Reviews(bot.settings.robot_think)

    async def cog_unload(self) -> None:
        self.reviews.workers.close()

    @click("hint")
    async def hint(self, request: Request, table_id: str) -> None:
        table = await self.visit(request, table_id)
        seat = self.bot.tables.dealt_seat(table, request.person)
        if not table.state.hints:
            raise Refused(RefusalCode.HINTS_OFF)
        hand = self.bot.displays.of(table).hand(request.person.id)
        await hand.answer(request, await self._hint_notice(request, table, seat, hand.begun), anew=False)

    async def _hint_notice(self, request: Request, table: Table, seat: int, begun: Move | None) -> HandNotice:
        """Empty if the player has moved meanwhile, as a hint must be of the position that it is shown on."""
        assert table.game
        view, made = table.game.view(seat), table.moves_by[seat]
        hint = await self.hints.of((table.id, seat), made, view) if view.moves else None
        if hint and hint.why not in (Plain.NO_CHOICE, Plain.ALL_ALIKE):
            await self.bot.tables.note_hint(table, HintGiven(seat, made, tuple(map(str, hint.moves))))
        if table.moves_by[seat] != made:
            return HandNotice()
        # A question such as "Play how many?" stays open if the hint answers it.
        is_answered = hint and begun and hint.moves[0] in screens_for(view.game).options(view, begun)
        line = hint_notice(view, hint, voice_at(table.state, request.say, seat))
        return HandNotice(line, begun if is_answered else None)

    @click("review")
    async def review(self, request: Request, result_id: str) -> None:
        await request.defer()
        async with self.bot.database.read() as connection:
            result = await load_result(connection, request.guild_id, result_id)
            result = result or await load_daily_result(connection, request.guild_id, result_id)
        if result is None:
            raise Refused(RefusalCode.NO_REVIEW)
        user_id = request.person.id
        seat = next((each.seat for each in result.seats if each.user_id == user_id), None)
        if seat is None:
            raise Refused(RefusalCode.DID_NOT_PLAY)
        try:
            review = await self.reviews.of(result, seat)
        except Unavailable:
            raise Refused(RefusalCode.COACH_BUSY) from None
        pictures = (await ServerSettings.load(self.bot.database, request.guild_id)).pictures
        await request.send(await asyncio.to_thread(review_screen, result, seat, review, request.say, pictures=pictures))
        if (percent := review.percent_good) is not None:
            with suppress(StorageError):  # the player has their review, and asking again stores it
                await self.bot.database.write(lambda db: store_good_moves(db, result.id, user_id, percent))


async def setup(bot: CardNight) -> None:
    await bot.add_cog(Coach(bot))
