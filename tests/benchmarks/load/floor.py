"""The floor: a bare discord.py bot that answers each click with a ready-made hand, and does nothing else."""

import asyncio
import os

import discord
from discord import ui

from tests.loopback.launch import point_at_loopback

CARDS = ("3♣", "9♣", "4♦", "Q♦", "8♥", "5♠", "K♠")
EMOJI = "<:card:900000000000000003>"
SEATS = "\n".join(f"`{seat}` Player 100{seat} · 7 cards · 0 pts" for seat in range(1, 5))
MOVES = "\n".join(f"-# Player 100{seat} played {EMOJI}" for seat in range(1, 4))


def ready_made_hand():
    """A new deal of Crazy Eights, laid out as Card Night does it."""
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(ui.TextDisplay(f"### Your turn\n{SEATS}\n{MOVES}\n{EMOJI} Follow **clubs**")))
    cards = [ui.Button(label=card, emoji=EMOJI, custom_id=f"floor:0123456789ab:1:0:0:0:play {card}") for card in CARDS]
    for start in range(0, len(cards), 3):
        view.add_item(ui.ActionRow(*cards[start : start + 3]))
    view.add_item(ui.ActionRow(*(ui.Button(label=label, custom_id=label) for label in ("Draw", "Refresh"))))
    view.stop()
    return view


async def main():
    point_at_loopback()
    client, hand = discord.Client(intents=discord.Intents(guilds=True), max_messages=None), ready_made_hand()

    @client.event
    async def on_interaction(interaction):
        if interaction.message:
            await interaction.response.edit_message(view=hand)
        else:
            await interaction.response.send_message(view=hand, ephemeral=True)

    await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
