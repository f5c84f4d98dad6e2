"""The link that adds the bot to a server."""

from base64 import urlsafe_b64decode
from contextlib import suppress

from discord.utils import oauth_url

from bot.hosting.errors import PORTAL, Mistake
from bot.permissions import INVITE_PERMISSIONS


def invite_link(application_id: int) -> str:
    return oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def application_id_in(token: str) -> int:
    """A token begins with its bot's id, in base 64, so a link needs no network."""
    with suppress(ValueError):
        identity, _time, _signature = token.split(".")
        return int(urlsafe_b64decode(identity + "=="))
    raise Mistake(f"DISCORD_TOKEN is not a bot's token, which has two dots. It is at {PORTAL}, under Bot.")
