"""Logging errors without their secrets."""

import logging
import secrets
import traceback

import discord

from data.errors import StorageError

log = logging.getLogger("cardnight")


def describe(error: BaseException) -> str:
    """An error's own text may quote a token, a seed or a hand, so only that of known kinds is repeated."""
    kind = type(error).__name__
    if isinstance(error, discord.HTTPException):
        return f"{kind} {error.status}, code {error.code}"
    return f"{kind}: {error}" if isinstance(error, StorageError) else kind


def log_fault(doing: str, error: BaseException) -> str:
    """Log an unexpected error with its stack, and return a reference that a player can quote."""
    reference = secrets.token_hex(4)
    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("Error %s while %s: %s\n%s", reference, doing, describe(error), stack.rstrip())
    return reference
