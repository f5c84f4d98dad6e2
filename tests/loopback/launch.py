"""`python -m tests.loopback.launch ARGS` runs the real `cardnight ARGS` against the loopback Discord."""

import os
import sys

import discord
from yarl import URL

ADDRESS_VARIABLE = "LOOPBACK_DISCORD"


def point_at_loopback():
    address = URL(os.environ.get(ADDRESS_VARIABLE, ""))
    if (address.scheme, address.host) != ("http", "127.0.0.1"):
        sys.exit(f"{ADDRESS_VARIABLE} must be the address of a loopback Discord: http://127.0.0.1:PORT")
    discord.http.Route.BASE = str(address.with_path("/api/v10"))
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = address.with_scheme("ws").with_path("/")


def main():
    point_at_loopback()
    from bot.cli import main as cardnight

    cardnight()


if __name__ == "__main__":
    main()
