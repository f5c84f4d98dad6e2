"""Discord's rate limits, as its docs and its users report them."""

import time
from collections import Counter
from typing import NamedTuple


class Limit(NamedTuple):
    """A `hidden` limit sends no headers until it is broken."""

    name: str
    requests: int
    seconds: float
    hidden: bool = False


GLOBAL = Limit("global", 50, 1, hidden=True)
CHANNEL = Limit("channel", 5, 5)
TOKEN = Limit("token", 5, 2)
FOLLOW_UPS = Limit("follow-ups", 30, 60, hidden=True)


class Refusal(Exception):
    """An error answer, in Discord's form."""

    def __init__(self, status, code=0, message="Refused", headers=None, **more):
        super().__init__(message)
        self.status, self.headers = status, headers or {}
        self.body = {"message": message, "code": code, **more}


def too_many_requests(retry_after, *, is_global=False):
    # Without `Via`, discord.py takes a 429 for a ban.
    headers = {"Via": "1.1 loopback", "Retry-After": str(int(retry_after) + 1)}
    headers["X-RateLimit-Scope"] = "global" if is_global else "user"
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    return Refusal(429, 0, "You are being rate limited.", headers, retry_after=retry_after, **{"global": is_global})


class RateLimits:
    """A window opens with its first request. `refused` counts the 429s by the name of the limit."""

    def __init__(self, enforced):
        self.enforced = enforced
        self.refused = Counter()
        self._windows = {}

    def spend(self, limit, key=None):
        """Count a request and return its headers, or raise a 429."""
        if not self.enforced:
            return {}
        moment = time.monotonic()
        ends, used = self._windows.get((limit.name, key), (0, 0))
        if moment >= ends:
            ends, used = moment + limit.seconds, 0
        wait = round(ends - moment + 0.0005, 3)
        if used >= limit.requests:
            self.refused[limit.name] += 1
            raise too_many_requests(wait, is_global=limit is GLOBAL)
        self._windows[limit.name, key] = ends, used + 1
        if limit.hidden:
            return {}
        return {
            "X-RateLimit-Bucket": limit.name,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(limit.requests - used - 1),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": str(wait),
        }
