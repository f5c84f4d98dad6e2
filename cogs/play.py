"""`/hand`, and the buttons of a hand."""

import discord
from discord import app_commands

from bot.app import CardNight
from bot.blocks.voice import voice_at
from bot.delivery.request import Request
from bot.games import screens_for
from bot.language import translatable
from bot.refusals import RefusalCode, Refused
from bot.screens.hand import HandNotice
from bot.screens.refusals import refusal_sentence
from bot.tables.claims import Claim, check_current
from cogs.base import Cog, click
from engine.moves import IllegalMove


class Play(Cog):
    @app_commands.command(description=translatable("Bring up your cards, for your eyes only"))
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self.bot.router.answering(interaction) as request:
            await self.show_hand(request, await self.visit_own(request), anew=True)

    @click("hand")
    async def my_hand(self, request: Request, table_id: str) -> None:
        await self.show_hand(request, await self.visit(request, table_id), anew=True)

    @click("refresh")
    async def refresh(self, request: Request, table_id: str) -> None:
        await self.show_hand(request, await self.visit(request, table_id))

    @click("back")
    async def back(self, request: Request, table_id: str) -> None:
        await self.show_hand(request, await self.visit(request, table_id))

    @click("card")
    async def card(self, request: Request, table_id: str, deal: int, own: int, at: int, cost: int, move: str) -> None:
        await self._play(request, table_id, Claim(deal, own, at, cost), move, begins=True)

    @click("move")
    async def move(self, request: Request, table_id: str, deal: int, own: int, at: int, cost: int, move: str) -> None:
        await self._play(request, table_id, Claim(deal, own, at, cost), move)

    @click("choose")
    async def choose(self, request: Request, table_id: str, deal: int, own: int, at: int, cost: int, verb: str) -> None:
        cards = (value.rstrip("+") for value in request.values)
        await self._play(request, table_id, Claim(deal, own, at, cost), " ".join([verb, *cards]))

    async def _play(
        self, request: Request, table_id: str, claim: Claim, notation: str, *, begins: bool = False
    ) -> None:
        """Make the move, or ask the question that it raises. A refusal redraws the hand with its reason."""
        table, notice = await self.visit(request, table_id), None
        seat = self.bot.tables.dealt_seat(table, request.person)
        assert table.game
        game = screens_for(table.game.name)
        try:
            move = table.game.kind.parse_move(notation)
            check_current(table, seat, claim)
            options = game.options(table.game.view(seat), move) if begins and move.cards else []
            if len(options) > 1:
                notice = HandNotice(begun=move)
            else:
                await self.bot.tables.play(table, request.person, claim, options[0] if options else move)
                self.bot.router.clicks.forgive(request.person.id)
        except IllegalMove as illegal:
            say = voice_at(table.state, request.say, seat)
            notice = HandNotice.warning(game.refusal(table.game.view(seat), illegal.reason, say))
        except Refused as refused:
            if refused.code not in (RefusalCode.OUT_OF_DATE, RefusalCode.COST_CHANGED):
                raise
            notice = HandNotice.warning(refusal_sentence(refused, request.say))
        await self.hand_of(request, table).answer(request, notice, anew=False)


async def setup(bot: CardNight) -> None:
    await bot.add_cog(Play(bot))
