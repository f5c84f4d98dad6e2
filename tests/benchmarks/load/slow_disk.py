"""Runs `cardnight` against the loopback Discord as if its disk took 8 ms longer over each commit."""

import asyncio

from data.database import Database
from tests.loopback import launch

ADDED_SECONDS = 0.008
_commit = Database._commit


async def _slow_commit(database, batch):
    outcomes = await _commit(database, batch)
    await asyncio.sleep(ADDED_SECONDS)
    return outcomes


if __name__ == "__main__":
    Database._commit = _slow_commit
    launch.main()
