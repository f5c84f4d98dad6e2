"""The log: INFO and above on standard error, and never a token."""

import logging
import re
import traceback
from typing import Any

import aiohttp
import discord

from bot.faults import describe

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+")


class DiscreetFormatter(logging.Formatter):
    """Other libraries' errors and warnings may quote a request's address, and with it an interaction's token."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record = logging.makeLogRecord(vars(record) | {"exc_text": None})
        error = record.exc_info[1] if record.exc_info else None
        # discord.py logs a stack at each attempt to reconnect, though an outage is no bug.
        if record.name.startswith("discord.") and isinstance(error, OSError | aiohttp.ClientError):
            record.msg, record.args, record.exc_info = f"{record.getMessage()} ({describe(error)})", None, None
        return _INTERACTION_TOKEN.sub(r"\1***", super().format(record)).replace(self._token, "***")

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return "".join(traceback.format_tb(ei[2])) + describe(ei[1])


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    # At DEBUG, discord.py logs tokens and whole hands.
    logging.getLogger("discord").setLevel(logging.INFO)
    for chatty in ("alembic", "discord.client"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
