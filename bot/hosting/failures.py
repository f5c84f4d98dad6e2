"""What to tell a host when Discord refuses us or cannot be reached."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.faults import describe
from bot.hosting.errors import PORTAL, Mistake, Outage

_REFUSED = f"Discord refused the token. At {PORTAL}, choose Bot, then Reset Token, and set DISCORD_TOKEN in .env."
_CLOSE_CODES = {
    4004: _REFUSED,
    4010: "Discord refused the shards. Check --shard-count and --shard-ids.",
    4011: "Discord asks for more shards. Raise --shard-count, or leave it out.",
}


@contextmanager
def discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Mistake(_REFUSED) from None
    except discord.ConnectionClosed as closed:
        if closed.code in _CLOSE_CODES:
            raise Mistake(_CLOSE_CODES[closed.code]) from None
        raise Outage(f"Discord closed the connection with code {closed.code}. Start again.") from None
    except (discord.HTTPException, discord.RateLimited, discord.GatewayNotFound) as error:
        raise Outage(f"Discord answered with an error ({describe(error)}). Try again later.") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            remedy = "Check this machine's clock and its root certificates."
        else:
            remedy = "Check this machine's network, and try again."
        raise Outage(f"Cannot reach Discord ({describe(error)}). {remedy}") from None
