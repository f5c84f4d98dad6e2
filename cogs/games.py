"""`/<game> start` and `/<game> rules` for every game, and the other ways to open a table."""

from typing import Any

import discord
from discord import app_commands

from bot.app import CardNight
from bot.delivery.opening import Opener, Order
from bot.delivery.request import Request
from bot.games import guide
from bot.games.named_sets import named_sets
from bot.refusals import RefusalCode, Refused
from bot.screens import commands
from bot.screens.guide import SUMMARY, guide_screen
from bot.tables.endings import TableSpec
from bot.tables.setup import ServerSettings, Setup
from cogs.base import Cog, click
from cogs.choices import one_of
from cogs.invitations import inviter_for
from cogs.options import chosen_setup, declare_options, names_rules
from data.results import load_result
from data.rule_sets import load_last_rules
from engine.games import GAMES


class Games(Cog):
    def __init__(self, bot: CardNight) -> None:
        super().__init__(bot)
        self.opener = Opener(bot.tables, bot.displays, bot.database, bot.pacer, inviter_for(bot))
        for game in GAMES:
            bot.tree.add_command(self._group(game))

    def _group(self, game: str) -> app_commands.Group:
        async def start(interaction: discord.Interaction, /, **options: Any) -> None:
            async with self.bot.router.answering(interaction) as request:
                server = await ServerSettings.load(self.bot.database, request.guild_id)
                spec = TableSpec(setup=chosen_setup(server.setup(game), options), robots=options["robots"] or 0)
                guests = [options["invite"]] if options["invite"] else []
                last_rules = None if names_rules(options) else await self._last_rules(request, spec.setup)
                await self.opener.open(request, Order(spec, guests, last_rules), server)

        async def rules(interaction: discord.Interaction) -> None:
            async with self.bot.router.answering(interaction) as request:
                await request.send(guide_screen(game, SUMMARY, await self._setup_here(request), request.say))

        about = guide(game)
        declare_options(game, start)
        group = app_commands.Group(name=game, description=about.pitch)
        group.command(name="start", description=commands.START)(start)
        group.command(name="rules", description=commands.RULES)(rules)
        return group

    @click("guide")
    async def turn_page(self, request: Request, game: str, page: str) -> None:
        await request.replace(guide_screen(game, page, await self._setup_here(request), request.say))

    @click("guide_choose")
    async def choose_set(self, request: Request, game: str) -> None:
        await self.turn_page_of_set(request, game, one_of(named_sets(one_of(GAMES, [game])), request.values), SUMMARY)

    @click("guide_set")
    async def turn_page_of_set(self, request: Request, game: str, named_set: str, page: str) -> None:
        await request.replace(guide_screen(game, page, None, request.say, named_set))

    @click("thread")
    async def open_in_thread(self, request: Request, offer: str) -> None:
        await self.opener.accept_thread(request, offer)

    @click("private")
    async def play_in_private(self, request: Request, offer: str) -> None:
        await self.opener.accept_private_game(request, offer)

    @click("replace")
    async def replace_game(self, request: Request, offer: str, consent: str) -> None:
        await self.opener.accept_replacement(request, offer, consent)

    @click("rematch")
    async def rematch(self, request: Request, result_id: str) -> None:
        async with self.bot.database.read() as connection:
            result = await load_result(connection, request.guild_id, result_id)
        if result is None:
            raise Refused(RefusalCode.TABLE_OVER)
        spec = TableSpec.model_validate_json(result.setup)
        stayed = [seat.user_id for seat in result.seats if seat.user_id and not seat.forfeited]
        if spec.private:
            await self.show_hand(request, await self.opener.private_game(request, spec))
        elif result.channel_id != request.channel_id:
            raise Refused(RefusalCode.TABLE_OVER)
        elif spec.setup.is_slow and request.person.id in stayed:
            others = [discord.Object(user_id) for user_id in stayed if user_id != request.person.id]
            await self.opener.rematch(request, Order(spec, others))
        else:
            await self.opener.rematch(request, Order(spec))

    async def _last_rules(self, request: Request, setup: Setup) -> dict[str, Any] | None:
        rules = await self.bot.database.fetch(
            lambda connection: load_last_rules(connection, setup.game, request.person.id)
        )
        return None if rules == setup.rules else rules

    async def _setup_here(self, request: Request) -> Setup | None:
        table = await self.bot.tables.registry.find(request.channel_id)
        return table.state.setup if table else None


async def setup(bot: CardNight) -> None:
    await bot.add_cog(Games(bot))
