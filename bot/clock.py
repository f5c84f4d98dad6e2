"""The bot's one source of time."""

from discord.utils import utcnow

MINUTE, HOUR, DAY = 60, 3600, 86_400


def now() -> float:
    """Seconds since the epoch. Read through discord.py, so that SimCord's virtual time applies."""
    return utcnow().timestamp()
